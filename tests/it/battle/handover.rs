//! A tank goes to someone else, or loses its player's name.

use insta::assert_snapshot;

use super::war::War;

#[tokio::test]
async fn neither_a_handover_nor_a_forgotten_name_changes_another_tanks_label() {
    let (war, [_, _]) = War::start("").await;
    war.finish().await;
    let players = ["Alma", "Alberich", "Bodo", "Boris"].map(|name| war.member(name));
    war.open(&war.mona, &players, "").await;
    war.member("Dan");
    war.mona.run("/battle replace @Dan").await;
    war.mona.pick("Alma").await;
    players[2].run("/forget").await;
    players[2].click("Delete").await;
    war.posts();
    let board = war.mona.run("/board").await;
    board.assert_says("`AB`\u{a0}Alberich · `BR`\u{a0}Boris · `DA`\u{a0}Dan");
    assert!(
        !war.state().await.iter().any(|row| row.starts_with("battles") && row.contains("\"BO\""))
    );
}

#[tokio::test]
async fn the_log_names_a_latecomer_only_from_their_handover_on() {
    let (war, [alice, _]) = War::start("ap:5").await;
    alice.tap("↘️").await;
    let [_, zoe] = ["Yan", "Zoe"].map(|name| war.member(name));
    for (from, to) in [("Alice", "Yan"), ("Yan", "Zoe")] {
        war.mona.run(&format!("/battle replace @{to}")).await;
        war.mona.pick(from).await;
    }
    zoe.tap("⬇️").await;
    war.posts();
    let log = zoe.run("/battle log").await;
    log.assert_says("**Tank ZO** moved").assert_says("gave **A former player** a tank");
    log.assert_says("gave **Zoe** a tank").assert_says("**Zoe** moved");
}

#[tokio::test]
async fn kills_and_games_stay_with_whoever_made_them() {
    let (war, [alice, _, _, _]) = War::start("ap:9 hearts:1").await;
    let [yan, zoe] = ["Yan", "Zoe"].map(|name| war.member(name));
    alice.tap("↘️").await;
    alice.aim("Shoot", "Bob").await;
    for (from, to) in [("Alice", "Zoe"), ("Bob", "Yan")] {
        war.mona.run(&format!("/battle replace @{to}")).await;
        war.mona.pick(from).await;
    }
    zoe.aim("Shoot", "Dave").await;
    war.finish().await;
    assert_snapshot!(yan.run("/battle record").await, @r"
    (private)
    │ The record of this server
    │ 1\. **Zoe** · 1 win in 1 game · 1 kill
    │ 2\. **Carol** · 1 win in 1 game · 0 kills
    │ 3\. **Alice** · 0 wins in 1 game · 1 kill
    │ 4\. **Bob** · 0 wins in 1 game · 0 kills
    │ 5\. **Dave** · 0 wins in 1 game · 0 kills
    │ From 1 finished battle of the past year
    ");
    alice.run("/forget").await;
    alice.click("Delete my data").await;
    let id = alice.id.to_string();
    let holds_her = |row: &String| row.contains("Alice") || row.contains(&id);
    assert!(!war.state().await.iter().any(|row| row.starts_with("battle") && holds_her(row)));
}

#[tokio::test]
async fn a_game_that_began_alone_is_not_in_the_record_after_a_handover_either() {
    let (war, [alice]) = War::start("bots:2 ap:9 hearts:1 range:10").await;
    war.member("Zoe");
    alice.aim("Shoot", "🤖\u{a0}Orion").await;
    war.mona.run("/battle replace @Zoe").await;
    war.mona.pick("Orion").await;
    alice.aim("Shoot", "🤖\u{a0}Midas").await.assert_says("Standings");
    alice.run("/battle record").await.assert_says("No battle of two or more people");
    war.posts();
}
