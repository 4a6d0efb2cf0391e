//! What one person can make the host keep. Each limit is reached by copying one real row.

use crate::sheet::play;
use crate::support::Chat;

/// Brings the table from its one row to `count`, each in a channel and with an id of its own.
async fn multiply(chat: &Chat, table: &str, count: u32) {
    let sql = format!(
        "INSERT INTO {table} OVERRIDING SYSTEM VALUE
         SELECT (jsonb_populate_record(one, jsonb_build_object('id', -n, 'channel_id', n))).*
         FROM {table} AS one, generate_series(2, {count}) AS n"
    );
    chat.database().await.run_script(&sql).await.unwrap();
}

#[tokio::test]
async fn tables_fights_and_clocks_are_limited_for_each_person_until_one_is_ended() {
    for (table, limit, start, end) in [
        ("gm_tables", 100, "/gm register", "/gm release"),
        ("fights", 100, "/init start system:ilaris", "/init end"),
        ("clocks", 500, "/clock name:Alarm", "Delete"),
    ] {
        let chat = Chat::new().await;
        let (gina, elsewhere) = (chat.member("Gina"), chat.add_channel("other"));
        gina.run(start).await;
        multiply(&chat, table, limit).await;
        let before = chat.state().await;
        let refusal = gina.at(elsewhere).run(start).await;
        refusal
            .assert_refused(&limit.to_string())
            .assert_says(end)
            .assert_says(&format!("<#{limit}>"));
        assert_eq!(chat.state().await, before);
        assert!(!chat.member("Bob").at(chat.add_channel("own")).run(start).await.says("oldest"));

        if end.starts_with('/') {
            gina.run(end).await
        } else {
            gina.click(end).await
        };
        assert!(!gina.at(elsewhere).run(start).await.says("oldest"));
        chat.posts();
    }
}

#[tokio::test]
async fn fights_count_against_whoever_started_them_and_not_against_the_gm() {
    let (chat, gina, bob) = crate::gm::table().await;
    bob.run("/init start system:ilaris").await;
    multiply(&chat, "fights", 100).await;
    let elsewhere = chat.add_channel("other");
    bob.at(elsewhere).run("/init start system:ilaris").await.assert_refused("100");
    gina.at(elsewhere).run("/init start system:ilaris").await.assert_says("The fight is open");
    chat.posts();
}

#[tokio::test]
async fn the_oldest_long_rolls_and_choices_of_a_character_give_way() {
    let chat = Chat::new().await;
    let (alice, long_roll) = (chat.member("Alice"), format!("/roll d4 # {}", "long ".repeat(30)));
    alice.run(&long_roll).await;
    play(&alice, "Alrik", "ilaris", "Klettern 8").await;
    for table in ["long_rolls", "character_choices"] {
        multiply(&chat, table, 1_000).await;
    }
    let alice = alice.at(chat.add_channel("other"));
    alice.run(&long_roll).await;
    alice.run("/sheet use Alrik").await;
    assert_eq!([chat.count("long_rolls").await, chat.count("character_choices").await], [1_000; 2]);
    alice.click("Roll again").await.assert_says("`1d4`");
}

#[tokio::test]
async fn one_persons_commands_and_taps_are_limited_for_a_day() {
    let chat = Chat::with(|it| it.deadlines.interactions_a_day = 2).await;
    let alice = chat.member("Alice");
    alice.run("/roll d20").await;
    alice.click("Roll again").await;
    let before = chat.state().await;
    alice.click("Roll again").await.assert_refused("2 commands and taps a day");
    assert_eq!(chat.state().await, before);
    chat.member("Bob").run("/roll d20").await.assert_says("= **");
    chat.advance("24h");
    alice.run("/roll d20").await.assert_says("= **");
}
