//! A GM with two tables, an old button or a manager in a hurry loses nothing and tells no secret.

use insta::assert_snapshot;
use tablekeep::unstable::discord::permissions::Permissions;

use super::table;
use crate::support::{Chat, User};

/// Gina runs `#table` and `#other`, which is her active one.
async fn two_tables() -> (Chat, User, User) {
    let (chat, gina, _) = table().await;
    let other = gina.at(chat.add_channel("other"));
    other.run("/gm register").await.assert_says("**Gina**'s active table, in place of #table.");
    (chat, gina, other)
}

#[tokio::test]
async fn a_manager_is_asked_before_freeing_another_gms_table() {
    let (chat, gina, bob) = table().await;
    gina.run("/fudge add player:@Bob formula:>15").await;
    let (ada, before) = (chat.admin("Ada"), chat.state().await);
    let question = ada.run("/gm release").await;
    assert_snapshot!(question, @"
    (private)
    ⚠️ **Free #table, which @Gina runs?**
    That deletes their log with its blind rolls, their unrevealed rolls, and any fudges and karma. It can't be undone, and the table is told.
    [Free the table] [Cancel]
    ");
    bob.click_on(&question, "Free").await.assert_refused("Only @Gina");
    assert_eq!(chat.state().await, before);
    ada.click("Free").await.assert_says("#table is free");
    chat.posts()[0].assert_says("**Ada** has freed #table. @Gina is no longer its GM.");
    bob.run("/gm register").await;
    ada.click_on(&question, "Free").await.assert_refused("has changed hands");
}

#[tokio::test]
async fn a_manager_is_asked_before_taking_a_table_and_learns_nothing_from_the_question() {
    let (chat, gina, _) = table().await;
    let ada = chat.admin("Ada");
    let plain = ada.run("/gm register").await;
    assert_snapshot!(plain, @"
    (private)
    ⚠️ **Take #table over from @Gina?**
    That deletes their log with its blind rolls, their unrevealed rolls, and any fudges and karma. It can't be undone, and the table is told.
    [Take over] [Cancel]
    ");
    gina.run("/fudge add player:@Bob formula:>15").await;
    let before = chat.state().await;
    assert_eq!(ada.run("/gm register").await.to_string(), plain.to_string());
    ada.click("Cancel").await.assert_says("Nothing has changed");
    chat.discord.change(|world| {
        world.people.get_mut(&ada.id).unwrap().permissions = Permissions::SEND_MESSAGES
    });
    ada.click_on(&plain, "Take over").await.assert_refused("is the GM here");
    assert_eq!(chat.state().await, before);

    let max = chat.admin("Max");
    let (stale, question) = (max.run("/gm register").await, max.run("/gm register").await);
    assert_snapshot!(max.click_on(&question, "Take over").await, @"
    (private)
    You are now the GM of #table, and it is your active table.
    ");
    assert_snapshot!(chat.posts(), @r"
    #table: 🎭 **Max** takes over #table from @Gina.
    -# It is now **Max**'s active table.
    -# Public rolls here are kept for 30 days, for `/recap`.
    (pings @Gina)
    ");
    assert_eq!(chat.count("fudges").await, 0);
    max.click_on(&stale, "Take over").await.assert_refused("has changed hands");
}

#[tokio::test]
async fn a_secret_roll_at_an_inactive_table_is_announced_there() {
    let (chat, gina, _) = two_tables().await;
    let aside = chat.discord.change(|world| world.add_private_thread(chat.channel, "aside"));
    gina.run("/roll d20 visibility:private").await;
    gina.at(aside).run("/roll d20").await;
    assert_eq!(chat.posts().to_string(), "#table: The GM is rolling dice in secret\n".repeat(2));
}

#[tokio::test]
async fn a_public_roll_at_an_inactive_table_keeps_its_notice_and_the_gm_is_told_once() {
    let (chat, gina, other) = two_tables().await;
    let places = || {
        let mut places = Vec::from_iter(chat.posts().iter().map(|post| post.place.clone()));
        places.sort();
        places
    };
    gina.run("/roll d20").await;
    gina.run("/roll d20").await;
    assert_eq!(places(), ["#other", "#other", "DM to Gina"]);
    assert_snapshot!(gina.in_dm().sees()[0], @"
    🎭 You rolled at #table, but your active table is #other, which is told of such rolls as secret ones. Are you playing at #table now?
    -# #table
    [Activate]
    ");
    gina.in_dm()
        .click("Activate")
        .await
        .assert_says("#table is now your active table, in place of #other");
    gina.run("/roll d20").await;
    assert!(places().is_empty());
    other.run("/gm activate").await.assert_says("in place of #table");
    gina.run("/roll d20").await;
    assert_eq!(places(), ["#other", "DM to Gina"]);
}

#[tokio::test]
async fn every_reply_that_moves_the_active_table_says_so() {
    let (chat, gina, other) = two_tables().await;
    let hugo = chat.member("Hugo").at(chat.add_channel("third"));
    hugo.run("/gm register").await.assert_says("It is now **Hugo**'s active table.");
    gina.run("/gm register").await.assert_says("in place of #other");
    other.run("/gm handover @Hugo").await;
    hugo.at(other.actor.channel)
        .click("Accept")
        .await
        .assert_says("**Hugo**'s active table, in place of #third");
    assert!(!hugo.at(chat.add_channel_elsewhere("far")).run("/gm register").await.says("#other"));
    gina.run("/gm release").await.assert_says("**Gina** has no active table now");
}

#[tokio::test]
async fn whispers_leave_a_channel_that_becomes_a_table_and_its_threads() {
    for (is_thread, opener) in [(false, "Gina"), (true, "Gina"), (false, "Hugo")] {
        let (chat, gina, bob) = table().await;
        let backstage = chat.add_channel("backstage");
        let notes = chat.discord.change(|world| world.add_thread(backstage, "notes"));
        gina.at(if is_thread { notes } else { backstage }).run("/gm whispers here").await;
        let route = format!("Whispers go to {}", chat.posts()[0].place);
        for line in ["/fudge panel", "/karma panel", "/gm log", "/gm show"] {
            gina.run(line).await.assert_says(&route);
        }
        assert!(!bob.run("/gm show").await.says("Whispers"));

        let opener = if opener == "Gina" { gina.clone() } else { chat.member(opener) };
        opener.at(backstage).run("/gm register").await;
        bob.run("/roll d20 visibility:blind").await;
        let posts = chat.posts();
        assert_eq!(Vec::from_iter(posts.iter().map(|post| &post.place)), ["DM to Gina"; 2]);
        posts[0].assert_says("#backstage is a table now");
        gina.run("/fudge panel").await.assert_says("Whispers go to your DMs");
    }
}

#[tokio::test]
async fn wiping_from_someone_elses_table_asks_first_and_names_the_table() {
    let (chat, gina, other) = two_tables().await;
    let bob = chat.member("Bo");
    other.run("/fudge add player:@Gina formula:>15").await;
    other.run("/karma simple").await;
    for player in [bob.clone(), chat.member("Cleo")] {
        player.at(other.actor.channel).run("/roll d20").await;
    }
    gina.run("/gm handover @Bo").await;
    bob.click("Accept").await;

    let before = chat.state().await;
    assert_snapshot!(gina.run("/fudge clear").await, @"
    (private)
    ⚠️ Someone else runs this table, so that would act on your active one.
    **Delete all fudges at #other?**
    [Delete] [Keep]
    ");
    gina.click("Keep").await.assert_says("Nothing was deleted");
    let questions = [
        gina.run("/fudge clear").await,
        gina.run("/karma reset player:@Bo").await,
        gina.run("/karma reset").await,
    ];
    bob.click_on(&questions[0], "Delete").await.assert_refused("aren't the GM of that table");
    assert_eq!(chat.state().await, before);
    for (question, left) in questions.iter().zip([2, 1, 0]) {
        gina.click_on(question.assert_says("#other"), "Delete").await.assert_says("#other");
        assert_eq!((chat.count("fudges").await, chat.count("karma_luck").await), (0, left));
    }
}

#[tokio::test]
async fn the_dm_where_whispers_arrive_reaches_the_active_table() {
    let (chat, gina, _) = two_tables().await;
    let dm = gina.in_dm();
    for line in [
        "/gm log",
        "/gm show",
        "/fudge add player:@Gina formula:>15",
        "/karma simple",
        "/fudge panel",
    ] {
        dm.run(line).await.assert_says("#other");
    }
    dm.click("Disable").await.assert_says("disabled");
    dm.run("/gm whispers here").await.assert_says("your DMs");
    assert_eq!(chat.posts()[0].place, "DM to Gina");
    dm.run("/gm deactivate").await;
    dm.run("/fudge panel").await.assert_refused("Only a GM can do that");
}

#[tokio::test]
async fn a_reveal_that_the_app_may_not_post_goes_out_as_the_reply() {
    let (chat, gina, _) = table().await;
    chat.dice([17]);
    let secret = gina.run("/roll d20 visibility:private").await;
    chat.posts();
    chat.discord.change(|world| {
        world.channels.get_mut(&chat.channel).unwrap().app_permissions = Permissions::VIEW_CHANNEL;
    });
    assert!(!gina.click_on(&secret, "Reveal").await.assert_says("**17**").is_private());
}

#[tokio::test]
async fn an_offer_lapses_after_seven_days() {
    let (chat, gina, bob) = table().await;
    gina.run("/gm handover @Bob").await.assert_says("7 days");
    chat.advance("169h");
    bob.click("Accept").await.assert_refused("no longer stands");
    for standing in [1, 0] {
        assert_eq!(chat.count("gm_tables WHERE offered_to IS NOT NULL").await, standing);
        chat.tick().await;
    }
}

#[tokio::test]
async fn forget_says_that_fudges_and_blind_rolls_go_too() {
    let chat = Chat::new().await;
    chat.member("Bob").run("/forget").await.assert_says("fudges").assert_says("blind rolls");
}
