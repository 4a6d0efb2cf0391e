//! A tank goes to someone else, or loses its player's name.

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
