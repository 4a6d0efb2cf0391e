use insta::assert_snapshot;
use tablekeep::unstable::discord::permissions::Permissions;

use super::{table, thread};
use crate::support::Chat;

const NOTICE: &str = "#table: The GM is rolling dice in secret\n";

#[tokio::test]
async fn the_active_table_is_told_of_every_roll_that_it_cannot_see() {
    let (chat, gina, _) = table().await;
    let aside = thread(&chat, "aside");
    chat.discord.change(|world| world.channels.get_mut(&aside).unwrap().kind = 12);
    let (lobby, far) = (chat.add_channel("lobby"), chat.add_channel_elsewhere("far"));
    for gina in [gina.in_dm(), gina.at(lobby), gina.at(far), gina.at(aside)] {
        gina.run("/roll d20 # the trap").await;
        assert_eq!(chat.posts().to_string(), NOTICE);
    }
    gina.run("/roll d20 visibility:private").await;
    assert_eq!(chat.posts().to_string(), NOTICE);
}

#[tokio::test]
async fn no_other_roll_causes_a_notice() {
    let (chat, gina, bob) = table().await;
    gina.run("/roll d20").await;
    gina.at(thread(&chat, "cave")).run("/roll d20").await;
    gina.in_dm().run("/roll 2d6 d4").await;
    gina.in_dm().run("/roll d6/0").await;
    gina.in_dm().run("/roll d20 visibility:blind").await.assert_refused("no GM");
    bob.in_dm().run("/roll d20").await;
    bob.run("/roll d20 visibility:private").await;
    gina.run("/gm deactivate").await;
    gina.in_dm().run("/roll d20").await;
    assert_eq!(chat.posts().to_string(), "");
}

#[tokio::test]
async fn a_table_gets_ten_notices_a_minute() {
    let (chat, gina, _) = table().await;
    let gina = gina.in_dm();
    for (wait, rolls, notices) in [("0s", 11, 10), ("59s", 1, 0), ("1s", 1, 1)] {
        chat.advance(wait);
        for _ in 0..rolls {
            gina.run("/roll d20").await.assert_says("= **");
        }
        assert_eq!(chat.posts().len(), notices);
    }
}

#[tokio::test]
async fn the_notice_speaks_the_tables_language() {
    let (chat, gina, _) = table().await;
    chat.admin("Ada").run("/settings language:de").await;
    gina.in_dm().run("/roll d20").await;
    assert_snapshot!(chat.posts(), @"#table: Die Spielleitung würfelt verdeckt");
}

#[tokio::test]
async fn promise_7_a_roll_for_the_gm_is_seen_by_the_roller_and_the_gm() {
    let (chat, _, bob) = table().await;
    chat.dice([13]);
    assert!(bob.run("/roll d20 visibility:gm").await.assert_says("= **13**").is_private());
    let mut posts = Vec::from_iter(chat.posts().iter().map(|it| format!("{}: {it}", it.place)));
    posts.sort();
    assert_snapshot!(posts.join("\n"), @r"
    #table: 🎲 **Bob** rolled for the GM.
    DM to Gina: 🎲 **Bob** rolled for you:
    `1d20`  [13] = **13**
    -# #table
    ");
}

#[tokio::test]
async fn promise_7_a_blind_roll_is_seen_by_the_gm_alone_without_a_sound() {
    let (chat, _, bob) = table().await;
    chat.dice([13]);
    assert_snapshot!(bob.run("/roll d20 visibility:blind").await, @"🎲 **Bob** rolled for the GM.");
    let [whisper] = &chat.posts()[..] else { panic!("expected one whisper") };
    assert_eq!(whisper.assert_says("= **13**").place, "DM to Gina");
    assert_eq!(whisper.message.body["flags"], 4096);
}

#[tokio::test]
async fn a_roll_for_the_gm_needs_one() {
    let chat = Chat::new().await;
    for line in ["/roll d20 visibility:gm", "/roll d20 visibility:blind"] {
        chat.member("Bob").run(line).await.assert_refused("no GM");
    }
}

#[tokio::test]
async fn a_gm_reveals_their_private_roll_once() {
    let (chat, gina, bob) = table().await;
    assert!(bob.run("/roll d20 visibility:private").await.button("Reveal").is_none());
    chat.dice([19]);
    let secret = gina.run("/roll d20 visibility:private").await;
    assert_eq!(chat.posts().to_string(), NOTICE);
    bob.click_on(&secret, "Reveal").await.assert_refused("aren't the GM");
    assert_snapshot!(gina.click("Reveal").await, @"
    (private)
    `1d20`  [19] = **19**
    (Revealed)
    ");
    assert_eq!(
        chat.posts().to_string(),
        "#table: -# **Gina** reveals a secret roll\n`1d20`  [19] = **19**\n"
    );
    gina.click_on(&secret, "Reveal").await.assert_refused("revealed already");
}

#[tokio::test]
async fn a_gm_is_told_once_that_their_notices_fail() {
    let (chat, gina, _) = table().await;
    chat.discord.change(|world| {
        world.channels.get_mut(&chat.channel).unwrap().app_permissions = Permissions::VIEW_CHANNEL;
    });
    for _ in 0..2 {
        gina.in_dm().run("/roll d20").await;
        chat.deliver().await;
    }
    assert_snapshot!(chat.posts(), @r"
    DM to Gina: ⚠️ I couldn't tell your table that you rolled in secret: I may not post in the channel (in a private thread, mention me to let me in).
    -# #table
    ");
}

#[tokio::test]
async fn a_table_whose_channel_is_gone_is_freed() {
    let (chat, gina, _) = table().await;
    chat.discord.change(|world| world.channels.remove(&chat.channel));
    gina.in_dm().run("/roll d20").await;
    assert_eq!(chat.count("gm_tables").await, 0);
}
