//! A fudge or karma touches the roll that was meant, in the way that was meant.

use insta::assert_snapshot;

use super::{armed, quiet_table};
use crate::gm::table;

#[tokio::test]
async fn a_kind_waits_for_a_roll_that_leads_with_a_d20() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/fudge add player:@Bob formula:>=20 type:attack").await;
    bob.run("/roll 3d6 # sneak attack damage").await;
    bob.run("/roll 3d6 kind:attack").await;
    assert_eq!(armed(&chat).await, 1);
    gina.run("/fudge clear").await;
    gina.run("/fudge add player:@Bob formula:>=20 type:attack persistent:true").await;
    chat.dice([2, 1, 1, 16]);
    bob.run("/roll 1d20+5; 2d6+3 # attack").await.assert_says("**21**").assert_says("**5**");
}

#[tokio::test]
async fn a_kind_that_is_given_wins_over_the_name_of_a_characters_roll() {
    let (chat, gina, bob) = quiet_table().await;
    crate::sheet::play(&bob, "Vex", "dnd5e", "Shove +5").await;
    gina.run("/fudge add player:@Bob formula:>=20 type:attack").await;
    bob.run("/r shove").await;
    assert_eq!(armed(&chat).await, 1);
    bob.run("/r shove kind:attack").await;
    assert_eq!(armed(&chat).await, 0);
}

#[tokio::test]
async fn fail_and_pass_wait_for_a_check_and_decide_it_by_its_games_rules() {
    let (chat, gina, bob) = quiet_table().await;
    assert_snapshot!(gina.run("/fudge add player:@Bob formula:fail").await, @"
    (private)
    🟢 Armed for **Bob**'s next roll at #table: d20 check `fail`
    -# `/fudge panel` takes it back.
    -# It waits for a roll that passes or fails, such as `3i+8 >= 16`.
    ");
    bob.run("/roll 1i+10").await;
    assert_eq!(armed(&chat).await, 1);
    // No die of Bob's could lose against the opponent's first.
    chat.dice([15, 2, 3, 18]);
    bob.run("/roll 1i+10 >= 1i+2").await.assert_says("❌");

    gina.run("/fudge add player:@Bob formula:Erfolg persistent:true").await.assert_says("`pass`");
    chat.dice([19, 19, 19, 5, 5, 5, 1, 12, 18, 4]);
    for line in
        ["/check dsa5 12/13/14 skill:3", "/check dnd5e attack modifier:30 dc:10", "/roll d20 <= 10"]
    {
        bob.run(line).await.assert_says("✅");
    }
    assert_eq!(chat.unused_dice(), 0);
    bob.run("/roll d20 > 30").await;
    gina.run("/gm log").await.assert_says("no try ended that way");
}

#[tokio::test]
async fn no_crits_spares_a_hero_without_a_fumble() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/fudge add player:@Bob formula:<14 no_crits:true persistent:true")
        .await
        .assert_says("no crits");
    for (line, faces) in [("/roll 1i+10", [17, 1, 3]), ("/roll 1d20+10", [1, 9, 3])] {
        chat.dice(faces);
        bob.run(line).await.assert_says("**13**");
    }
    chat.dice([9, 1]);
    bob.run("/roll 1i+12").await.assert_says("**13**");
    gina.run("/gm log").await.assert_says("Only a critical result came that close");
}

#[tokio::test]
async fn karma_leaves_subtracted_dice_alone() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/karma simple history:1").await;
    chat.dice([2]);
    bob.run("/roll d20").await;
    for line in ["20-1d20", "-1d20", "5 + (3 - 1d20)", "1d20 * -1", "100 / 1d20"] {
        chat.dice([2]);
        bob.run(&format!("/roll {line}")).await.assert_says("[2]");
    }
    chat.dice([2, 15]);
    bob.run("/roll 1d20 - 3").await.assert_says("[15]");
}

#[tokio::test]
async fn a_mean_just_below_the_threshold_does_not_read_as_the_threshold() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/karma average history:30").await;
    chat.dice([7; 29].into_iter().chain([6]));
    for _ in 0..3 {
        bob.run("/roll 10(d20)").await;
    }
    gina.run("/karma panel").await.assert_says("due: +5").assert_says("mean of 30: 6.9");
}

#[tokio::test]
async fn giving_up_is_summed_up_and_a_die_with_one_side_gets_a_warning() {
    let (chat, gina, bob) = table().await;
    gina.run("/fudge add player:@Bob formula:>30").await;
    bob.run("/roll d20").await;
    assert_snapshot!(chat.posts(), @"
    DM to Gina: 🎭 **Bob** rolled `1d20`
    Gave up on d20 total `> 30`. The closest, **20**, stands.
    -# Rejected: 150 tries from 1 to 20, first 17
    -# The fudge is spent.
    -# #table
    ");
    gina.run("/fudge add player:@Bob formula:=1 die:1").await.assert_says("a d1 always shows 1");
}

#[tokio::test]
async fn a_german_gm_reads_an_aim_in_german() {
    let (_chat, gina, _) = table().await;
    let gina = gina.speaking("de");
    gina.run("/fudge neu person:@Bob bedingung:Erfolg").await.assert_says("W20-Probe `Erfolg`");
    gina.run("/fudge neu person:@Bob bedingung:fail art:Angriff").await;
    let panel = gina.run("/fudge übersicht").await;
    panel.assert_says("Angriff `Misserfolg`").assert_says("Bob: W20-Probe Erfolg");
}
