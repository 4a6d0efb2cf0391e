//! Every control of every screen is tapped, and at once again: in the same place, and on each button
//! of the screen that comes next, since any of them may lie under the finger.

use std::collections::BTreeSet;

use serde_json::Value;

use super::secrecy::with_sketches;
use super::war::{BETWEEN_TAPS, War};
use crate::support::{Chat, Seen, User};

#[tokio::test]
async fn no_second_tap_spends_among_few_targets_and_with_a_last_heart() {
    let tapped = double_tap_everything("ap:16 range:3 hearts:1").await;
    assert_eq!(
        tapped,
        "aim.gift aim.push aim.shoot ballot choose.gift choose.push clear-vote give-ap give-heart \
         heal move push refresh sacrifice shoot upgrade vote"
    );
}

#[tokio::test]
async fn no_second_tap_spends_among_many_targets_and_after_a_hit() {
    let tapped = double_tap_everything("ap:16 range:10 bots:2").await;
    assert_eq!(
        tapped,
        "again aim.gift aim.push aim.shoot ask-upgrade ballot clear-vote give-ap give-heart heal \
         move pick.gift pick.push pick.shoot push refresh upgrade vote"
    );
}

#[tokio::test]
async fn a_double_tap_on_a_name_gives_nothing_and_leaves_the_question_open() {
    let (war, [alice, _]) = War::start("ap:17").await;
    alice.tap("↘️").await;
    alice.aim("Gift", "Bob").await;
    let again = alice.click("All 16 AP").await;
    again.assert_says("a double tap").assert_says("**16 AP**").assert_says("What do you give");
    alice.tap_on(&again, "All 16 AP").await.assert_says("**0 AP**");
    war.posts();
}

#[tokio::test]
async fn neither_the_controls_button_nor_the_last_shot_brings_up_a_button_that_acts_at_once() {
    let (war, [alice, _]) = War::start("ap:9 hearts:1").await;
    alice.click("Controls").await;
    alice.click("Heal").await.assert_says("a double tap").assert_says("**9 AP**");
    alice.tap("↘️").await;
    let standings = alice.aim("Shoot", "Bob").await;
    assert_eq!(standings.assert_says("Standings").message.components().count(), 0);
    war.posts();
}

/// Returns the kinds of tap that it came across.
async fn double_tap_everything(options: &str) -> String {
    let chat = Chat::with(|setup| setup.features = with_sketches).await;
    let (war, [alice, ..]) = War::start_in::<5>(chat, options).await;
    war.hold_outbox();
    let db = war.database().await;
    let stage =
        async || db.query_one("SELECT stage FROM battles", &[]).await.unwrap().get::<_, Value>(0);
    let mut screens = vec![(alice.run("/c").await, stage().await)];
    let mut known = BTreeSet::from([kinds(&screens[0].0)]);
    while let Some((screen, before)) = screens.pop() {
        for first in enabled(&screen) {
            db.execute("UPDATE battles SET stage = $1", &[&before]).await.unwrap();
            war.advance(BETWEEN_TAPS);
            let next = press(&war, &alice, &screen, first).await;
            let after = stage().await;
            war.advance("399ms");
            // A single tap only opens a menu.
            for second in enabled(&next).filter(|it| it["type"] == 2).chain([first]) {
                press(&war, &alice, &next, second).await;
                let is_unchanged = stage().await["started"]["game"] == after["started"]["game"];
                assert!(is_unchanged, "{} spent after {}", second["custom_id"], first["custom_id"]);
            }
            if known.insert(kinds(&next)) {
                screens.push((next, after));
            }
        }
    }
    Vec::from_iter(BTreeSet::from_iter(known.into_iter().flatten())).join(" ")
}

fn enabled(screen: &Seen) -> impl Iterator<Item = &Value> {
    screen.message.components().filter(|it| it["custom_id"].is_string() && it["disabled"] != true)
}

/// What tells one screen from another: the kinds of tap that it offers.
fn kinds(screen: &Seen) -> BTreeSet<String> {
    let kind = |control: &Value| {
        let tap = control["custom_id"].as_str()?.rsplit(':').next()?;
        let words = Vec::from_iter(tap.split(['.', '~']));
        let names_its_aim = ["aim", "choose", "pick"].contains(&words[0]);
        Some(words[..=usize::from(names_its_aim)].join("."))
    };
    enabled(screen).filter_map(kind).collect()
}

async fn press(war: &War, user: &User, screen: &Seen, control: &Value) -> Seen {
    let (id, value) =
        (control["custom_id"].as_str().unwrap(), control["options"][0]["value"].as_str());
    user.send(&war.discord.press(&user.actor, screen.message.id, id, value).unwrap()).await
}
