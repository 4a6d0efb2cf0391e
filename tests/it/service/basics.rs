use insta::assert_snapshot;
use tablekeep::unstable::standin::list;

use crate::support::Chat;

#[tokio::test]
async fn ping_gets_pong() {
    let chat = Chat::new().await;
    assert_snapshot!(chat.member("Alice").run("/ping").await, @r"
    (private)
    pong
    ");
}

#[tokio::test]
async fn help_says_that_a_gm_can_influence_rolls() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    assert!(alice.run("/help").await.assert_says("A GM can influence the rolls").is_private());
    alice.speaking("de").run("/help").await.assert_says("kann Würfe am eigenen Tisch beeinflussen");
}

#[tokio::test]
async fn help_lists_every_command_and_cuts_nothing_off() {
    let chat = Chat::new().await;
    for locale in ["en-US", "de"] {
        let alice = chat.member("Alice").speaking(locale);
        let mut all = alice.run("/help").await.to_string();
        for topic in ["dice", "characters", "gm", "fight", "battle"] {
            all += &alice.read_on(alice.run(&format!("/help {topic}")).await).await;
            all += &alice
                .read_on(alice.click(if locale == "de" { "Befehle" } else { "List" }).await)
                .await;
        }
        assert!(!all.contains("…\n["), "{all}");
        for command in list(&chat.discord.world().commands) {
            let name = command["name_localizations"][locale]
                .as_str()
                .or(command["name"].as_str())
                .unwrap();
            assert!(
                [format!("`/{name}"), format!("`{name}`")].iter().any(|it| all.contains(it)),
                "{name}"
            );
        }
    }
}
