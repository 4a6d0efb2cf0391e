use super::{Party, ROGUE};
use crate::support::Chat;

#[tokio::test]
async fn a_fudge_for_everyone_takes_four_taps_and_is_spent_apart() {
    let party = Party::of_two().await;
    let (gina, alice, bob) = (&party.gina, &party.players[0], &party.players[1]);
    gina.run("/fudge panel").await;
    gina.click("Add").await;
    gina.pick("Every player").await;
    gina.click("High").await.assert_says("each of **Alice**, **Bob**");
    party.dice([3, 17, 4, 5, 16]);
    alice.run("/r d20").await.assert_says("**17**");
    alice.run("/r d20").await.assert_says("**4**");
    bob.run("/r d20").await.assert_says("**16**");
}

#[tokio::test]
async fn arming_warns_of_a_total_that_the_usual_roll_cannot_reach() {
    let party = Party::of_two().await;
    party.players[0].run("/r d20+9").await;
    party.players[1].run("/r d20").await;
    let armed = party.gina.run("/fudge add < 8").await;
    assert!(!armed.assert_says("**Alice** usually rolls `1d20 + 9`").says("**Bob** usually"));
}

#[tokio::test]
async fn karma_leaves_out_helps_a_low_roll_and_pushes_the_gms_own_down() {
    let party = Party::of_two().await;
    let (gina, alice, bob) = (&party.gina, &party.players[0], &party.players[1]);
    gina.run("/karma average history:1 low_is_good:true").await;
    gina.run("/karma simple history:1 direction:down")
        .await
        .assert_says("over 13, the next is below 9");
    gina.run("/karma panel").await;
    gina.pick("Leave out Bob").await.assert_says("Left out: **Bob**");
    party.dice([19, 14]);
    alice.run("/r d20<=10").await;
    alice.run("/r d20<=10").await.assert_says("[9]");
    party.dice([18, 19, 17, 16, 3, 12]);
    alice.run("/r dsa5 12/12/12 4").await;
    alice.run("/r dsa5 12/12/12 4").await.assert_says("11").assert_says("7");
    party.dice([2, 2, 19, 15, 11, 8]);
    bob.run("/r d20").await;
    bob.run("/r d20").await.assert_says("**2**");
    gina.run("/r d20").await;
    gina.run("/r d20").await.assert_says("**8**");
    gina.run("/karma panel").await;
    assert!(!gina.pick("Take Bob in again").await.says("Left out"));
}

/// Each roll meets its fudge by itself, so that both tables have the same dice.
#[tokio::test]
async fn two_tables_that_differ_only_in_influence_show_players_the_same_in_as_many_round_trips() {
    let mut seen = Vec::new();
    for is_influenced in [false, true] {
        let (chat, relay) = Chat::behind_a_relay().await;
        let party = Party::of(chat, "dnd5e", ROGUE, &[("Alice", "Vex"), ("Bob", "Tor")]).await;
        let (gina, alice) = (&party.gina, &party.players[0]);
        if is_influenced {
            gina.run("/fudge add >5 persistent:true").await;
            gina.run("/karma average low_is_good:true").await;
            gina.run("/karma panel").await;
            gina.pick("Leave out Bob").await;
        }
        party.lend("Tor", "Alice").await;
        let (asked, panel) =
            (gina.run("/gm ask Stealth").await, party.press(&party.players[1], "Rolls").await);
        party.hold_outbox();
        party.dice([11, 12, 13]);
        let mut trips = Vec::new();
        for (message, label) in [(&asked, "Roll"), (&asked, "Roll"), (&panel, "Stealth")] {
            let before = relay.round_trips();
            alice.send(&alice.clicking(message, label)).await;
            trips.push(relay.round_trips() - before);
        }
        party.deliver().await;
        seen.push((trips, Vec::from_iter(alice.sees().iter().map(ToString::to_string))));
    }
    assert_eq!(seen[0], seen[1]);
}
