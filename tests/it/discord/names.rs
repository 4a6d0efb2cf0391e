//! A mention that does not ping may show as a number, so whispers and panels print the name.

use crate::support::Chat;

#[tokio::test]
async fn whispers_the_log_and_the_panels_print_the_name_as_text() {
    let chat = Chat::new().await;
    let (gina, bob) = (chat.member("Gina"), chat.member("_Bob_"));
    for line in ["/gm register", "/karma simple", "/fudge add player:@_Bob_ formula:>0"] {
        gina.run(line).await;
    }
    bob.run("/roll d20 visibility:blind").await;
    bob.run("/roll d20").await;
    let mut shown = chat.posts().to_vec();
    assert_eq!(shown.len(), 2);
    for line in ["/gm log", "/fudge panel", "/karma panel"] {
        shown.push(gina.run(line).await);
    }
    for message in shown {
        assert!(!message.assert_says(r"**\_Bob\_**").says("@"), "{message}");
    }
}

#[tokio::test]
async fn karma_that_was_stored_without_a_name_learns_it_from_the_next_roll() {
    let chat = Chat::new().await;
    let (gina, bob) = (chat.member("Gina"), chat.member("Bob"));
    gina.run("/gm register").await;
    gina.run("/karma simple").await;
    chat.dice([20, 19]);
    bob.run("/roll d20").await;
    chat.database().await.run_script("UPDATE karma_luck SET user_name = NULL").await.unwrap();
    gina.run("/karma panel").await.assert_says("@Bob");
    assert_eq!(chat.discord.change(|world| std::mem::take(&mut world.breaches)).len(), 1);

    bob.run("/roll d20").await;
    gina.run("/karma panel").await.assert_says("**Bob**");
}

#[tokio::test]
async fn a_gm_in_their_dm_is_told_a_players_name() {
    let chat = Chat::new().await;
    let (gina, _) = (chat.member("Gina"), chat.member("Bob"));
    gina.run("/gm register").await;
    for line in ["/fudge add player:@Bob formula:>15", "/karma reset player:@Bob"] {
        gina.in_dm().run(line).await.assert_says("**Bob**");
    }
}

#[tokio::test]
async fn a_server_knows_people_by_their_nicknames() {
    let chat = Chat::new().await;
    let (gina, bob) = (chat.member("Gina"), chat.member("Bob"));
    chat.discord.change(|it| it.people.get_mut(&bob.id).unwrap().nickname = Some("Alrik".into()));
    gina.run("/gm register").await;
    gina.run("/fudge add player:@Bob formula:>15 die:12").await.assert_says("**Alrik**");
    bob.run("/roll d20 visibility:blind").await;
    chat.posts()[0].assert_says("**Alrik**");
}

#[tokio::test]
async fn a_roll_by_button_names_its_roller() {
    let chat = Chat::new().await;
    chat.member("Gina").run("/roll d20").await;
    chat.member("_Bob_").click("Roll again").await.assert_says(r"-# **\_Bob\_** rolls again");
}
