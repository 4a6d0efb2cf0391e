use insta::assert_snapshot;

use super::war::{BETWEEN_TAPS, War};

#[tokio::test]
async fn every_action_has_its_line_and_pings_only_whom_it_was_done_to() {
    let (war, [alice, bob]) = War::start("").await;
    war.wait_days(10).await;
    alice.tap("↘️").await;
    alice.tap("Heal").await;
    alice.tap("Upgrade").await;
    assert_snapshot!(alice.tap("Push").await, @r"
    (private)
    Next AP <2027-01-15 12:00 R>.
    `AL` Alice · `BO` Bob
    │ `AL` **Alice** · ⚡ **4 AP**
    │ B2 · ❤️ 4 · range 3
    │ 🎯 Can hit you: `BO` **Bob**
    │ Push whom, for 1 AP?
    🖼 board.png
    [Back] [BO · Bob ❤️ 3]
    ");
    assert_snapshot!(alice.click("BO · Bob").await, @r"
    (private)
    Next AP <2027-01-15 12:00 R>.
    `AL` Alice · `BO` Bob
    │ `AL` **Alice** · ⚡ **4 AP**
    │ B2 · ❤️ 4 · range 3
    │ 🎯 Can hit you: `BO` **Bob**
    │ Which way do you push **Bob**?
    🖼 board.png
    (↖️) (⬆️) (↗️)
    [⬅️] (1 AP) [➡️]
    [↙️] [⬇️] [↘️]
    [Back]
    ");
    war.advance(BETWEEN_TAPS);
    alice.click("➡️").await;
    alice.aim("Shoot", "Bob").await;
    alice.give("Bob", "1 heart").await;
    alice.give("Bob", "1 AP").await.assert_says("You secretly gave **Bob** 1 AP");
    assert_snapshot!(war.posts(), @r"
    #table: 🧭 **Alice** moved from A1 to B2.
    #table: 🔧 **Alice** healed. (❤️ 4)
    #table: 📡 **Alice** upgraded to range 3.
    #table: 💨 **Alice** pushed @Bob to E1.
    (pings @Bob)
    #table: 💥 **Alice** shot @Bob. (❤️ 2)
    (pings @Bob)
    #table: 🎁 **Alice** gave @Bob a heart.
    (pings @Bob)
    ");
    assert_snapshot!(bob.run("/c").await, @r"
    (private)
    Next AP <2027-01-15 12:00 R>.
    `AL` Alice · `BO` Bob
    Since you last looked:
    ⚡ You were paid 10 AP.
    💨 **Alice** pushed you.
    💥 **Alice** shot you.
    🎁 **Alice** gave you a heart.
    │ 🤫 **Alice** secretly gave you 1 AP.
    │ `BO` **Bob** · ⚡ **12 AP**
    │ E1 · ❤️ 3 · range 2
    │ 🎯 Can hit you: `AL` **Alice**
    🖼 board.png
    (↖️) (⬆️) (↗️) (Shoot)
    [⬅️] [🔄] [➡️] (Push)
    [↙️] [⬇️] [↘️] (Gift)
    [Heal · 3 AP] [Upgrade · 3 AP]
    ");

    alice.assert_has_ap(1).await;
    war.assert_history_gives_state().await;
}

#[tokio::test]
async fn lines_that_wait_together_go_out_as_one_message() {
    let (war, [alice, bob]) = War::start("ap:4").await;
    alice.tap("↘️").await;
    war.posts();
    war.hold_outbox();
    alice.tap("Heal").await;
    bob.push("Alice", "⬇️").await;
    war.deliver().await;
    assert_snapshot!(war.posts(), @r"
    #table: 🔧 **Alice** healed. (❤️ 4)
    💨 **Bob** pushed @Alice to B3.
    (pings @Alice)
    ");
}

#[tokio::test]
async fn a_second_tap_spends_nothing_and_refreshes_the_panel() {
    let (war, [alice, _]) = War::start("").await;
    war.wait_days(5).await;
    let (panel, older_panel) = (alice.run("/c").await, alice.run("/c").await);
    assert_eq!(alice.click_on(&panel, "⬇️").await.response["type"], 7);
    war.posts();
    let before = war.state().await;
    for (stale, button) in [(&panel, "⬇️"), (&older_panel, "Heal"), (&older_panel, "Shoot")] {
        alice.click_on(stale, button).await.assert_says("it spent nothing").assert_says("A2");
    }
    assert_eq!(war.state().await, before);
}

#[tokio::test]
async fn a_rivals_action_leaves_a_panel_fresh_but_the_rules_are_checked_again() {
    let (war, [alice, bob]) = War::start("").await;
    war.wait_days(2).await;
    alice.tap("↘️").await;
    let (panel, targets) = (alice.run("/c").await, alice.tap("Shoot").await);
    bob.tap("➡️").await;
    alice.choose(&targets, "Bob").await.assert_says("**Bob** is out of your range");
    alice.click_on(&panel, "Shoot").await.assert_says("Nobody in your range");
    alice.assert_has_ap(2).await;
    alice.click_on(&panel, "➡️").await.assert_says("You moved to C2");
    assert_eq!(war.posts().len(), 3);
}

#[tokio::test]
async fn what_the_rules_refuse_is_explained_and_changes_nothing() {
    let (war, [alice, bob]) = War::start("").await;
    let (panel, before) = (alice.run("/c").await, war.state().await);
    alice.click_on(&panel, "⬆️").await.assert_says("The board ends there");
    alice.click_on(&panel, "Heal").await.assert_says("costs 3 AP, and you have 1");
    bob.click_on(&panel, "⬇️").await.assert_refused("another player's controls");
    let stranger = war.member("Stranger");
    stranger.click("Controls").await.assert_refused("not in this battle");
    stranger.click_on(&panel, "⬇️").await.assert_refused("not in this battle");
    for command in
        ["/c", "/ap", "/vote", "/showrange", "/battle truce", "/battle notify", "/battle forfeit"]
    {
        stranger.run(command).await.assert_refused("not in this battle");
    }
    alice.run("/vote @Alice").await.assert_refused("other than yourself");
    alice.run("/vote @Stranger").await.assert_refused("That person is not in this battle");
    assert_eq!(war.state().await, before);
}

#[tokio::test]
async fn a_button_that_names_nothing_real_changes_nothing() {
    let (war, [alice, _]) = War::start("").await;
    let (panel, before) = (alice.run("/c").await, war.state().await);
    for (id, picked, reason) in [
        ("battle-panel:1:0:0:shoot.200", None, "not in this battle"),
        ("battle-panel:1:0:0:pick.gift", Some("200"), "not in this battle"),
        ("battle-panel:1:0:0:pick.shoot", Some("Bob"), "no longer works"),
        ("battle-panel:1:0:0:vote", None, "no longer works"),
        ("battle-panel:1:0:0:fly", None, "no longer works"),
        ("battle-panel:99:0:0:heal", None, "no longer exists"),
        ("battle-log:1:4294967295:later", None, "page 1 of 1"),
    ] {
        let press = war.discord.press(&alice.actor, panel.message.id, id, picked).unwrap();
        assert!(alice.send(&press).await.assert_says(reason).is_private());
    }
    let elsewhere = alice.at(war.add_channel("other"));
    elsewhere.click_on(&panel, "⬇️").await.assert_refused("no longer exists");
    assert_eq!(war.state().await, before);
}

#[tokio::test]
async fn an_old_games_controls_do_nothing_to_the_new_one() {
    let (war, [alice, bob]) = War::start("").await;
    let old = alice.run("/c").await;
    war.finish().await;
    war.open(&war.mona, &[alice.clone(), bob], "").await;
    let before = war.state().await;
    assert!(alice.click_on(&old, "⬇️").await.assert_says("This battle is over").is_private());
    assert_eq!(war.state().await, before);
}

#[tokio::test]
async fn the_dead_sit_on_the_jury_until_a_heart_revives_them() {
    let (war, [alice, bob, carol]) = War::start("jury:haunt").await;
    war.wait_days(3).await;
    let while_alive = bob.run("/c").await;
    alice.tap("↘️").await;
    war.posts();
    alice.destroy("Bob").await.assert_says("You took 4 AP from **Bob**");
    assert_snapshot!(war.posts(), @r"
    #table: 💥 **Alice** shot @Bob 3 times.
    (pings @Bob)
    #table: 💀 **Alice** destroyed **Bob**.
    ");

    bob.run("/c").await.assert_says("**Alice** shot you 3 times");
    let before = war.state().await;
    bob.click_on(&while_alive, "⬇️").await.assert_says("You are dead, and cannot act");
    bob.run("/battle truce").await.assert_refused("You are dead");
    carol.run("/vote @Bob").await.assert_refused("**Bob** is dead");
    assert_eq!(war.state().await, before);
    assert_snapshot!(bob.pick("Carol").await, @r"
    (private)
    Next AP <2027-01-08 12:00 R>.
    `AL` Alice · `CA` Carol
    Wrecks: `BO` Bob
    Since you last looked:
    ⚡ You were paid 3 AP.
    💥 **Alice** shot you 3 times.
    │ 💀 **Alice** destroyed you, and your AP is gone.
    │ `BO` **Bob** · ⚡ **0 AP**
    │ D1 · 💀 wreck
    │ You are dead. A gifted heart brings you back.
    │ The jury
    │ 👻 The dead vote: the player with most votes gets no AP.
    │ You vote for **Carol**.
    │ The votes of the dead:
    │ - `CA` **Carol**: 1 vote
    🖼 board.png
    <Vote for whom?: AL · Alice | CA · Carol>
    [Clear vote] [Refresh]
    ");
    assert_snapshot!(carol.run("/list").await, @r"
    (private)
    │ __Alive (2)__
    │ `AL` **Alice** · B2 · ❤️ 3 · range 2
    │ `CA` **Carol** · G1 · ❤️ 3 · range 2
    │
    │ __Dead (1)__
    │ `BO` **Bob** · D1 · 💀 wreck
    ");

    alice.give("Bob", "1 AP").await;
    bob.run("/ap").await.assert_says("Your wreck holds **1 AP**");
    alice.give("Bob", "1 heart").await;
    war.posts()[0].assert_says("**Bob** is back in the battle");
    assert!(bob.run("/c").await.assert_says("You came back to life").is_enabled("Shoot"));
}

#[tokio::test]
async fn giving_the_last_heart_is_asked_twice_and_leaves_the_ap_on_the_wreck() {
    let (war, [alice, _, _]) = War::start("").await;
    war.wait_days(1).await;
    alice.tap("↘️").await;
    alice.give("Bob", "1 heart").await;
    alice.give("Bob", "1 heart").await;
    war.posts();
    alice.give("Bob", "1 heart").await.assert_says("This is your last heart");
    alice.click("Keep my last heart").await.assert_says("❤️\u{a0}1");
    assert!(war.posts().is_empty());
    alice.give("Bob", "1 heart").await;
    war.advance("1s");
    alice.click("Confirm").await.assert_says("You are dead");
    war.posts()[0].assert_says("the last heart: **Alice** is dead");
    alice.assert_has_ap(1).await;
}

#[tokio::test]
async fn a_vote_is_cast_in_advance_shown_and_cleared() {
    let (_war, [alice, _, _]) = War::start("jury:haunt").await;
    alice.run("/vote").await.assert_says("You have not voted");
    assert_snapshot!(alice.run("/vote @Bob").await, @r"
    (private)
    Next AP <2027-01-05 12:00 R>.
    `AL` Alice · `BO` Bob · `CA` Carol
    │ `AL` **Alice** · ⚡ **1 AP**
    │ A1 · ❤️ 3 · range 2
    │ 🛡️ Nobody can hit you. 👣 One step away: `BO` **Bob**
    │ The jury
    │ 👻 The dead vote: the player with most votes gets no AP.
    │ You vote for **Bob**.
    │ Your vote is secret, and counts once you are dead.
    🖼 board.png
    <Vote for whom?: BO · Bob | CA · Carol>
    [Clear vote] [Back]
    ");
    let ballot = alice.aim("Vote", "Carol").await;
    ballot.assert_says("You vote for **Carol**");
    alice.tap_on(&ballot, "Clear vote").await.assert_says("You have not voted");
    assert!(alice.click("Back").await.is_enabled("⬇️"));
}

#[tokio::test]
async fn three_jurors_earn_a_bonus_and_a_vote_for_the_dead_lies_dormant() {
    let (war, [alice, bob, carol, dave, erin]) = War::start("").await;
    war.wait_days(3).await;
    dave.run("/vote @Erin").await;
    alice.tap("↘️").await;
    for victim in ["Bob", "Dave", "Erin"] {
        alice.destroy(victim).await;
    }
    dave.run("/c").await.assert_says("Your vote for **Erin** lies dormant");
    for juror in [&bob, &dave, &erin] {
        juror.run("/vote @Carol").await;
    }
    bob.run("/c").await.assert_says("**Carol**: 3 votes");
    war.wait_days(2).await;
    carol.run("/c").await.assert_says("The jury added 2 AP").assert_says("**8 AP**");
}

#[tokio::test]
async fn a_haunted_player_is_paid_nothing_and_told_so() {
    let (war, [alice, bob, carol]) = War::start("jury:haunt").await;
    war.wait_days(3).await;
    alice.tap("↘️").await;
    alice.destroy("Bob").await;
    bob.run("/vote @Alice").await;
    war.wait_days(1).await;
    alice.run("/c").await.assert_says("The jury haunted you").assert_says("**4 AP**");
    carol.assert_has_ap(5).await;
}

#[tokio::test]
async fn without_a_jury_there_is_no_vote() {
    let (war, [alice, bob, _]) = War::start("jury:off").await;
    war.wait_days(3).await;
    assert!(alice.tap("↘️").await.button("Vote").is_none());
    alice.destroy("Bob").await;
    bob.run("/vote @Alice").await.assert_refused("no jury");
    assert!(bob.run("/c").await.assert_says("You are dead").option("Alice").is_none());
    war.posts();
}

#[tokio::test]
async fn a_dropped_heart_turns_its_arrow_green_and_is_picked_up() {
    let (war, [alice, _]) = War::start("heart_drops:True").await;
    war.dice([1]);
    war.advance("72h");
    war.tick().await;
    assert_snapshot!(war.posts(), @r"
    #table: ⚡ AP has been paid 3 times. Next AP: <2027-01-08 12:00 f>.
    💝 A heart dropped onto B1.
    │ Alive (2): `AL` Alice · `BO` Bob
    🖼 board.png
    [🎮 Controls]
    ");
    let panel = alice.run("/c").await;
    assert_eq!(["➡️", "⬇️"].map(|arrow| panel.button(arrow).unwrap()["style"].clone()), [3, 2]);
    alice.click("➡️").await.assert_says("❤️\u{a0}4");
    war.posts()[1].assert_says("**Alice** picked up a heart");
}
