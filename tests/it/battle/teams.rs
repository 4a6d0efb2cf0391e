//! Teams, crates and the shrinking board, as players meet them.

use insta::assert_snapshot;

use super::war::War;
use crate::support::Chat;

#[tokio::test]
async fn a_team_is_picked_with_one_tap_and_the_rest_are_dealt_at_the_start() {
    let chat = Chat::new().await;
    let (mona, [alice, bob]) = (chat.admin("Mona"), ["Alice", "Bob"].map(|name| chat.member(name)));
    let three = mona.run("/new teams:3").await;
    alice.click("Triangle").await;
    bob.click("Square").await.assert_says("🔺 **Alice**\n│ 🟩 **Bob**");
    mona.click("Start").await.assert_refused("Each team needs a tank");
    mona.click("Settings").await;
    for option in ["Teams", "2 teams", "🤖 2 computer tanks"] {
        mona.pick(option).await;
    }
    bob.click_on(&three, "Square").await.assert_refused("does not have that team");
    let lobby = alice.click("Circle").await;
    lobby.assert_says("Only your team sees your AP").assert_says("at the start: **Bob**, 🤖");
    let started = mona.click("Start").await;
    started.assert_says("🟡 **Alice**, 🤖\u{a0}Orion\n│ 🔺 **Bob**, 🤖\u{a0}Midas");
    chat.posts();
}

#[tokio::test]
async fn the_last_team_wins_with_its_dead_also_in_the_record() {
    let (war, [alice, bob, carol, _]) = War::start("teams:2 range:10 hearts:1 ap:9").await;
    let targets = alice.tap("Shoot").await;
    targets.assert_says("Your team: `CA`\u{a0}Carol\u{a0}⚡9");
    assert!(targets.message.components().all(|it| !it["label"].to_string().contains("Carol")));
    bob.aim("Shoot", "Carol").await;
    alice.aim("Shoot", "Bob").await;
    war.posts();
    alice.aim("Shoot", "Dave").await;
    war.posts()[1].assert_says("One team is left. Team 🟡 Circle wins: @Alice, @Carol!");
    assert_snapshot!(carol.run("/battle record").await, @r"
    (private)
    │ The record of this server
    │ 1\. **Alice** · 1 win in 1 game · 2 kills
    │ 2\. **Carol** · 1 win in 1 game · 0 kills
    │ 3\. **Bob** · 0 wins in 1 game · 1 kill
    │ 4\. **Dave** · 0 wins in 1 game · 0 kills
    │ From 1 finished battle of the past year
    ");
    war.assert_history_gives_state().await;
}

#[tokio::test]
async fn a_crate_is_announced_turns_its_arrow_green_and_is_picked_up() {
    let (war, [alice, _]) = War::start("crates:True").await;
    war.dice([1, 1]);
    war.advance("24h");
    war.tick().await;
    war.posts()[0].assert_says("📦 A crate with 3 AP dropped onto B1.");
    assert_eq!(alice.run("/c").await.button("➡️").unwrap()["style"], 3);
    alice.click("➡️").await.assert_says("You picked up 3 AP").assert_says("**4 AP**");
    war.posts()[1].assert_says("**Alice** picked up 3 AP");
}

#[tokio::test]
async fn the_ring_warns_those_in_it_and_then_burns_those_who_stay() {
    let (war, [alice, bob, _, _, _]) = War::start("shrink_after:1 hearts:1").await;
    let next_day = async || {
        war.advance("24h");
        war.tick().await;
        war.posts().to_string()
    };
    let warning = next_day().await;
    assert!(warning.contains("only B2 to F6 is safe. @Alice @Bob @Carol @Dave: move"), "{warning}");
    assert!(warning.contains("(pings @Dave)") && !warning.contains("(pings @Erin)"));
    let controls = alice.run("/c").await;
    controls.assert_says("Your square burns next");
    assert_eq!(["➡️", "↘️"].map(|it| controls.button(it).unwrap()["style"].clone()), [4, 2]);
    alice.click("↘️").await;
    assert!(next_day().await.contains("│ 💀 The fire destroyed **Bob**, **Carol**, **Dave**."));
    bob.run("/c").await.assert_says("The fire destroyed you").assert_says("**3 AP**");
    war.assert_history_gives_state().await;
}
