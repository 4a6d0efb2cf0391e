//! The buttons that follow from a roll, and that none of them is a tell.

use futures_util::future::join_all;
use insta::assert_snapshot;

use super::{SEPHRASTO, import, play, with_alrik};
use crate::gm::{set_dms_open, table};
use crate::support::{Chat, Seen};

#[tokio::test]
async fn damage_is_for_the_roller_only_and_once_however_often_it_is_pressed() {
    let (chat, alice) = with_alrik().await;
    let attack = alice.run("/skill Schwert AT").await;
    chat.member("Bob").click("Damage").await.assert_refused("for @Alice");
    let other = alice.via(&chat.replica().await);
    let presses =
        join_all([&alice, &other, &alice, &other].map(|it| it.click_on(&attack, "Damage"))).await;
    let saying = |words| presses.iter().filter(|it| it.says(words)).count();
    assert_eq!([saying("`2d6 + 3`"), saying("used already")], [1, 3]);
    chat.advance("25h");
    chat.tick().await;
    alice.click_on(&attack, "Fate point").await.assert_refused("more than a day old");
    assert!(alice.run("/skill Schwert AT difficulty:99").await.button("Damage").is_none());
}

#[tokio::test]
async fn a_critical_hit_doubles_the_dice_in_dnd_and_the_total_in_pathfinder() {
    let chat = Chat::new().await;
    let (alice, lines) = (chat.member("Alice"), "Axe attack +5\nAxe damage 1d12+3");
    play(&alice, "Vex", "dnd5e", lines).await;
    chat.dice([20]);
    assert!(alice.run("/r axe attack").await.button("Damage").is_none());
    alice.click("Critical damage").await.assert_says("`2d12 + 3`");
    play(&alice, "Fenn", "pf2e", lines).await;
    chat.dice([19, 7]);
    alice.run("/r axe attack vs 14").await;
    alice.click("Critical damage").await.assert_says("= **20**");
    // Without an armour class, the table decides.
    let open = alice.run("/r axe attack").await;
    alice.click_on(&open, "Damage").await.assert_says("`1d12 + 3`");
    alice.click_on(&open, "Critical damage").await.assert_refused("used already");
}

#[tokio::test]
async fn a_fate_point_repeats_the_check_once_and_as_privately() {
    let (chat, alice) = with_alrik().await;
    alice.run("/skill Klettern modifier:-2 difficulty:24 visibility:private").await;
    chat.dice([15, 16, 17]);
    assert_snapshot!(alice.click("Fate point").await, @r"
    (private)
    **Alrik · Klettern -2 · repeated for a fate point and a fitting trait**
    -# Ilaris · check
    `3i + 10 >= 24`  [~~15~~, **16**, ~~17~~] + 10 = **26** vs 24
    ✅ Success (2 over)
    -# SchiP 5 → 4/5
    ");
}

#[tokio::test]
async fn second_chance_keeps_the_hits_the_glitch_and_the_limit() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Zip", "shadowrun", "Hacking 5s@3").await;
    chat.dice([1, 1, 1, 5, 2, 6, 6, 5, 1]);
    alice.run("/skill Hacking difficulty:3").await;
    assert_snapshot!(alice.click("Second Chance").await, @r"
    -# **Alice** rolls again
    **Zip · Hacking · Second Chance, the glitch stands**
    `min(4d6t5 + 1, 3) >= 3`  min([**6**, **6**, **5**, 1] + 1, 3) = **3** vs 3  ✅ Success (exactly)
    ");
    assert!(alice.run("/skill Hacking boost:edge").await.button("Second Chance").is_none());
}

#[tokio::test]
async fn resisting_is_a_new_roll_of_an_attribute_and_marks_its_stress() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Vex", "blades", "Prowl 3\nWreck 1").await;
    chat.dice([6, 1, 1, 2, 4]);
    alice.run("/skill Prowl").await;
    alice.click("Resist: Prowess").await.assert_says("`2b`").assert_says("Stress 0 → 2/9");
}

/// The response without the id of its own interaction, which Discord chose.
fn without_its_id(reply: &Seen) -> String {
    let id = reply
        .button("Fate point")
        .map(|it| it["custom_id"].as_str().unwrap().split(':').nth(2).unwrap());
    reply.response.to_string().replace(id.unwrap_or("none"), "")
}

#[tokio::test]
async fn promise_7_a_characters_fudged_roll_has_the_reply_and_buttons_of_a_natural_one() {
    let (chat, gina, bob) = table().await;
    set_dms_open(&chat, &gina, false);
    import(&bob, SEPHRASTO).await;
    for visibility in ["public", "gm", "blind"] {
        let attack = async || {
            let reply =
                bob.run(&format!("/skill Schwert AT difficulty:25 visibility:{visibility}")).await;
            let damage = match reply.button("Damage") {
                Some(_) => bob.click_on(&reply, "Damage").await.response,
                None => bob.run("/r 2d6").await.response,
            };
            assert_eq!(
                (reply.button("Damage").is_some(), chat.unused_dice()),
                (visibility != "blind", 0)
            );
            (without_its_id(&reply), damage, chat.posts().to_string())
        };
        chat.dice([20, 3, 4]);
        let natural = attack().await;
        gina.run("/fudge add player:@Bob formula:=20 type:raw").await;
        chat.dice([2, 9, 20, 3, 4]);
        assert_eq!(attack().await, natural);
    }
}
