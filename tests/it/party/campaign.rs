use insta::assert_snapshot;

use super::{Party, ROGUE};
use crate::support::Chat;

#[tokio::test]
async fn two_evenings_a_week_apart_need_no_typing_but_the_party_command() {
    let party = Party::of_two().await;
    let (gina, alice) = (&party.gina, &party.players[0]);
    gina.run("/foes").await;
    gina.click("New").await;
    gina.submit(&[
        ("name", "Orc"),
        ("text", "system: dnd5e\nHP 9\nAC 10\nInitiative +0\nAxe +4 1d8"),
    ])
    .await;
    gina.click("New encounter").await;
    gina.submit(&[("name", "Ford"), ("text", "2 Orc")]).await;
    party.manage("Tor").await;
    gina.click("Track").await;
    gina.click("−1").await.assert_says("19/20");

    party.advance("168h");
    party.tick().await;
    gina.run("/party").await;
    party.lend("Tor", "Alice").await;
    assert_snapshot!(party.message(), @"
    │ The party
    │ **Vex** · Alice
    │ HP 20/20
    │ **Tor** · Alice for Bob
    │ HP 19/20
    [Rolls] [Join] [Leave]
    [Ask] [Fight] [Rest] [Manage]
    ");

    party.press(gina, "Ask").await;
    gina.pick("Difficulty 12").await;
    let asked = gina.pick("Stealth").await;
    party.dice([3, 17]);
    alice.click_on(&asked, "Roll").await;
    assert_snapshot!(alice.click_on(&asked, "Roll").await, @"
    🎲 Everyone, roll **Stealth** (12)
    │ **Vex** `1d20 + 4 >= 12`  [3] + 4 = **7** vs 12 · ❌ Failure (5 under)
    │ **Tor** `1d20 + 4 >= 12`  [17] + 4 = **21** vs 12 · ✅ Success (9 over) · rolled by Alice
    │ 1 of 2 passed
    [🎲 Roll]
    ");
    alice.click_on(&asked, "Roll").await.assert_refused("already");

    party.press(gina, "Rest").await;
    let rest = gina.click("Long rest").await;
    assert_snapshot!(rest, @"
    🛏️ Long rest
    │ **Vex**: nothing has changed.
    │ **Tor**: HP 19 → 20/20
    [Undo]
    ");
    assert!(!party.message().says("19/20"));
    gina.click_on(&rest, "Undo").await.assert_says("taken the rest back");
    party.message().assert_says("19/20");
    gina.click_on(&rest, "Undo").await.assert_refused("once");

    party.dice([5, 18, 1, 1]);
    let started = party.press(gina, "Fight").await;
    gina.click_on(&started, "Add foes").await;
    gina.pick("⚔️ Ford").await;
    let list = || {
        gina.sees().into_iter().rfind(|it| !it.is_private() && it.button("Next").is_some()).unwrap()
    };
    gina.click_on(&list(), "Next").await;
    assert_snapshot!(list(), @"
    ⚔️ Round 1: **Tor** · @Alice
    │ `20` ▶ **Tor** · 19/20
    │ ` 7` Vex · 20/20
    │ ` 1` Orc 1
    │ ` 1` Orc 2
    [Next] [⚔️ Attack] [Hit / heal]
    [Join] [Rolls] [Undo]
    (pings @Alice)
    ");
    alice.click_on(&list(), "Attack").await;
    party.dice([15, 3]);
    alice.click("Orc 1").await.assert_says("Tor → Orc 1");
    party.press(gina, "Rest").await;
    gina.click("Long rest").await.assert_refused("in a fight");

    party.advance("17h");
    party.tick().await;
    assert!(!party.message().says("Alice for Bob"));
}

#[tokio::test]
async fn the_message_follows_a_hero_from_anywhere_through_a_handover_and_ends_with_a_release() {
    let party = Party::of_two().await;
    let (gina, alice, bob, hugo) =
        (&party.gina, &party.players[0], &party.players[1], party.member("Hugo"));
    alice.in_dm().run("/sheet track name:HP value:-7").await;
    party.message().assert_says("13/20");
    bob.run("/forget").await;
    bob.click("Delete my data").await;
    assert!(!party.message().says("Tor"));

    gina.run("/gm handover @Hugo").await;
    hugo.click("Accept").await;
    party.press(&hugo, "Manage").await.assert_says("Vex");
    party.press(gina, "Manage").await.assert_refused("Only this table's GM");
    hugo.run("/gm release").await;
    assert!(gina.sees().iter().any(|it| it.says("This party has ended")));
    assert_eq!(party.count("party_members").await, 0);
}

#[tokio::test]
async fn with_twelve_heroes_no_tap_takes_more_than_three_round_trips_and_a_thirteenth_is_refused() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let names = Vec::from_iter((1..=12).map(|it| (format!("P{it}"), format!("Hero {it}"))));
    let names = Vec::from_iter(names.iter().map(|it| (it.0.as_str(), it.1.as_str())));
    let party = Party::of(chat, "dnd5e", ROGUE, &names).await;
    let (gina, late, message) = (&party.gina, party.member("Late"), party.message());
    crate::sheet::play(&late, "Late", "dnd5e", ROGUE).await;
    party.press(&late, "Join").await.assert_refused("holds 12");
    let mut before = relay.round_trips();
    let mut count = |what: &str| {
        let trips = relay.round_trips() - std::mem::replace(&mut before, relay.round_trips());
        assert!((1..=3).contains(&trips), "{what}: {trips}");
    };
    for (opens, then) in [
        ("Rest", "Long rest"),
        ("Ask", "Make it blind"),
        ("Manage", "Fudge"),
        ("Fight", "Add foes"),
    ] {
        let opened = gina.click_on(&message, opens).await;
        count(opens);
        gina.click_on(&opened, then).await;
        count(then);
    }
    let asked = gina.run("/gm ask Stealth").await;
    count("/gm ask");
    party.players[0].send(&party.players[0].clicking(&asked, "Roll")).await;
    count("Roll");
    party.deliver().await;
}
