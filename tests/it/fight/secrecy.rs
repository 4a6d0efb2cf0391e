//! What players can learn of foes.

use insta::assert_snapshot;
use serde_json::Value;

use super::Skirmish;

/// All that Alice can see or find out, with the ids of buttons and menus, and the count of edits.
async fn seen_by_a_player(health: u32, has_lurkers: bool) -> Vec<String> {
    let fight = Skirmish::start("dnd5e").await;
    let (gina, mut seen) = (&fight.gina, Vec::new());
    let secretly = async |line: &str| {
        if has_lurkers {
            assert!(!gina.run(line).await.says("Nobody"), "{line}");
        }
    };
    secretly("/init add Orc initiative:14 count:3 hidden:true").await;
    secretly("/init add Assassin initiative:30 health:5 hidden:true").await;
    fight.dice([15]);
    let alice = fight.join("Alice", "0", "20").await;
    gina.run(&format!("/init add Orc initiative:9 count:2 health:{health} defence:{health}")).await;
    gina.click_on(&fight.list(), "Next").await;
    secretly("/init hit Assassin amount:2").await;
    secretly("/init set Assassin note:lurking").await;
    secretly("/init add Bat initiative:1 count:36 hidden:true").await;
    alice.click("Attack").await;
    fight.dice([20, 1, 2]);
    alice.submit(&[("attack", "2"), ("damage", "1d4")]).await;
    alice.click("Orc 1").await;
    seen.push(alice.click("Correct").await.to_string());
    alice.submit(&[("amount", "1")]).await;
    alice.run("/r damage").await;
    for line in [
        "/init show",
        "/init hit Assassin amount:1",
        "/init hit Orc 3 amount:1",
        "/init remove Bat",
        "/init hit Orc amount:1",
    ] {
        alice.run(line).await;
    }
    for line in ["/init hit a", "/init hit o", "/init set a", "/init remove a"] {
        seen.extend(alice.suggestions(line).await);
    }
    seen.push(alice.click("Hit").await.to_string());
    for presser in [&alice, gina, gina, &alice] {
        seen.push(format!("{} {}", fight.list(), fight.list().message.edits));
        presser.click_on(&fight.list(), "Next").await;
    }
    let controls = |message: &Value| message["components"].to_string();
    seen.extend(
        alice
            .sees()
            .iter()
            .map(|it| format!("{it} {} {}", it.message.edits, controls(&it.message.body))),
    );
    // Discord's own ids count every message in the world, the leader's private ones too.
    let is_short = |word: &&str| word.len() < 15;
    seen.iter()
        .map(|it| {
            it.split_inclusive([':', '"'])
                .filter(|word| is_short(word) || word.contains(' '))
                .collect()
        })
        .collect()
}

#[tokio::test]
async fn fights_that_differ_only_in_hidden_foes_and_foes_numbers_look_the_same_to_a_player() {
    let (plain, haunted) = (seen_by_a_player(13, false).await, seen_by_a_player(77, true).await);
    assert!(
        plain.concat().contains("Orc 1 · hurt") && plain.concat().contains("init-act"),
        "{plain:#?}"
    );
    assert_eq!(plain, haunted);
}

#[tokio::test]
async fn the_leader_learns_when_a_hidden_foe_is_due_and_can_roll_for_it_and_reveal_it() {
    let fight = Skirmish::start("ilaris").await;
    let (gina, alice) = (&fight.gina, fight.join("Alice", "8", "6").await);
    gina.run("/init add Orc initiative:4 health:7").await;
    gina.run("/init add Assassin initiative:6 health:5 attack:12 damage:2d6 hidden:true").await;
    gina.click("Next").await;
    fight.posts();
    alice.click("Next").await;
    assert!(fight.posts().to_string().contains("DM to Gina: 🙈 Due now: **Assassin**"));
    let panel = gina.click("Rolls").await;
    assert_snapshot!(panel, @r"
    (private)
    ⚔️ Round 1: **Orc** · @Gina
    🙈 Due now: **Assassin**
    -# Assassin: Attack `1i + 12` · Damage `2d6`
    │ ` 8` Alice · WS\* 6
    │ ` 6` Assassin · 🙈 · WS\* 5
    │ ` 4` ▶ **Orc** · WS\* 7
    <Roll for…: Assassin | Orc>
    <One of its rolls …: Attack | Damage>
    [⚔️ Attack] [Reveal] [Add foes] [My rolls]
    ");
    for label in ["Attack", "Reveal"] {
        assert!(!alice.click_on(&panel, label).await.assert_refused("").says("Assassin"));
    }
    alice.pick_on(&panel, "Orc").await.assert_refused("Only whoever leads");
    assert!(gina.click("Attack").await.button("Alice").is_none());
    assert!(gina.click("No target").await.assert_says("Assassin").is_private());
    gina.click("Reveal").await;
    fight.list().assert_says("Round 1: **Assassin**");
}
