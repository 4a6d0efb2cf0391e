//! Foes that are prepared once. The blocks are invented, in the books' layouts.

use tablekeep::unstable::games::import;
use tablekeep::unstable::games::sheet::lines;

use super::Skirmish;
use crate::support::{Chat, User};

const MIRELING: &str = "Mireling\nSmall fey, neutral\nArmor Class 13 (reeds)\nHit Points 22 (5d6 + 5)\n\
    STR DEX CON INT WIS CHA\n8 (−1) 16 (+3) 12 (+1) 10 (+0) 13 (+1) 7 (−2)\nSaving Throws Dex +5\n\
    Skills Stealth +7\nDamage Resistances cold; slashing from nonmagical attacks\nChallenge 1\nActions\n\
    Reed Dart. Ranged Weapon Attack: +5 to hit, range 20/60 ft.,\none target. Hit: 5 (1d4 + 3) pierc-\n\
    ing damage plus 3 (1d6) poison damage.\n\
    Bog Breath (Recharge 6). Each creature must make a DC 11 Constitution saving throw, taking 7 (2d6) \
    poison damage on a failed save, or half as much damage on a successful one.";

const BLOCKS: [(&str, &[&str]); 6] = [
    (
        MIRELING,
        &[
            "system: dnd5e",
            "initiative: 1d20 + 3",
            "AC: 13",
            "HP: 22",
            "resistance: cold, slashing sometimes",
            "Reed Dart attack: 1d20 + 5 (ranged)",
            "Reed Dart damage: 1d4 + 3 + 1d6 (piercing, poison)",
            "Bog Breath DC: 11 (constitution, half)",
            "STR save: 1d20 - 1",
            "DEX save: 1d20 + 5",
            "Stealth: 1d20 + 7",
        ],
    ),
    (
        "Ash Warden\nMedium Construct, Unaligned\nAC 16 Initiative +4 (14)\nHP 30 (4d8 + 12)\n\
         Str 16 +3 +5 Dex 14 +2 +2 Con 16 +3 +3\nInt 3 −4 −4 Wis 10 +0 +0 Cha 1 −5 −5\nCR 2\nActions\n\
         Cinder Fist. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Fire damage.",
        &["initiative: 1d20 + 4", "STR save: 1d20 + 5", "Cinder Fist damage: 1d8 + 3 (fire)"],
    ),
    (
        "Quarry Hound Creature 2\nPerception +8\nSkills Athletics +7\nAC 18; Fort +9, Ref +8, Will +5\n\
         HP 32; Weaknesses cold 3\nMelee jaws +10 (agile), Damage 1d8+3 piercing",
        &["system: pf2e", "AC: 18", "HP: 32", "Jaws attack: 1d20 + 10 (agile)", "Will: 1d20 + 5"],
    ),
    (
        "Moorschrat\nWundschwelle 6/8, Magieresistenz 5, Geschwindigkeit 4, Initiative 3\n\
         Knüppel: RW 1, VT 9, AT 11, TP 2W6+1",
        &["system: ilaris", "WS: 6", "WS*: 8", "Knüppel AT: 1i + 11", "Knüppel TP: 2d6 + 1"],
    ),
    (
        "Torfstecher\nMU 12 KL 10 IN 11 CH 9\nFF 11 GE 12 KO 13 KK 14\nLeP 31 AsP - KaP - INI 12+1W6\n\
         AW 6 SK 0 ZK 2 GS 8\nSpaten: AT 11 PA 5 TP 1W6+3 RW mittel\nRS/BE 1/0",
        &["system: dsa5", "LeP: 31", "initiative: 1d6 + 12", "Spaten PA: 1d20 <= 5"],
    ),
    (
        "Sumpfkeiler\nINI 8+1W6 PA 5 LeP 28 RS 2 KO 14\nHauer: DK H AT 11 TP 1W6+3\nGS 9 AuP 40 MR 2 GW 6",
        &["system: dsa4", "LeP: 28", "RS: 2", "Hauer AT: 1d20 <= 11", "Hauer TP: 1d6 + 3"],
    ),
];

#[test]
fn each_layout_gives_its_numbers_however_the_text_is_saved() {
    for (block, expected) in BLOCKS {
        let read = import::read(block.as_bytes(), "foe.txt").unwrap();
        let written = lines::write(&read.sheet);
        for line in expected {
            assert!(written.lines().any(|it| it == *line), "{line}\n{written}");
        }
        assert_eq!(import::read(written.as_bytes(), "foe.txt").unwrap().sheet, read.sheet);
        let on_windows = format!("\u{feff}{}\r\n", block.replace('\n', " \r\n"));
        let in_utf16 = on_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let from_a_page = block.replace(' ', "\u{a0}").replace('\n', "\n\n");
        for saved in [on_windows.into_bytes(), in_utf16, from_a_page.into_bytes()] {
            assert_eq!(import::read(&saved, "foe.txt").unwrap(), read);
        }
    }
}

async fn prepare(gm: &User) {
    gm.run("/foes").await;
    gm.click("New").await;
    gm.submit(&[("text", MIRELING)]).await.assert_says("Reed Dart attack");
    gm.click("New encounter").await;
    let groups = "3 Mirelings\n1d4 mireling hidden";
    gm.submit(&[("name", "Ford ambush"), ("text", groups)]).await.assert_says("Saved");
}

#[tokio::test]
async fn an_encounter_from_the_dm_is_in_a_fight_a_week_later_in_three_taps() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let fight = Skirmish::start_in(chat, "dnd5e").await;
    prepare(&fight.gina.in_dm()).await;
    fight.gina.run("/init end").await;
    fight.advance("168h");
    fight.tick().await;
    fight.gina.run("/init start system:dnd5e").await;

    let before = relay.round_trips();
    assert_eq!(fight.gina.suggestions("/init add name:ford").await, ["Ford ambush"]);
    assert!(relay.round_trips() - before <= 2);
    fight.deliver().await;
    fight.gina.click("Add foes").await;
    fight.hold_outbox();
    fight.dice([2]);
    let before = relay.round_trips();
    fight.gina.pick("⚔️ Ford ambush").await.assert_says("Mireling 5");
    assert_eq!(relay.round_trips() - before, 3);
    fight.deliver().await;
    assert!(!fight.list().assert_says("Mireling 3").says("Mireling 4"));
}

#[tokio::test]
async fn a_player_sees_nothing_of_them_and_a_fight_keeps_its_copy() {
    let fight = Skirmish::start("dnd5e").await;
    prepare(&fight.gina).await;
    let (alice, hers) = (fight.member("Alice"), fight.gina.run("/foes").await);
    alice.run("/foes").await.assert_says("no foes yet");
    assert_eq!(alice.suggestions("/init add name:m").await, [""; 0]);
    let (known, unknown) = (alice.run("/init add Mireling").await, alice.run("/init add X").await);
    assert_eq!(known.to_string(), unknown.to_string());
    assert!(alice.sees().iter().all(|it| !it.says("Reed Dart") && !it.says("Ford")));

    fight.dice([9]);
    fight.gina.run("/init add mireling count:2 health:30 together:true").await.assert_says("30");
    assert_eq!(fight.unused_dice(), 0);
    fight.gina.pick_on(&hers, "Mireling").await.assert_says("HP: 22");
    fight.gina.click("Delete").await;
    fight.gina.click("Delete for good").await;
    fight.list().assert_says("Mireling 2");
    fight.gina.run("/init add Ford ambush").await.assert_refused("deleted");
}

#[tokio::test]
async fn a_text_that_is_no_block_is_named_as_such_and_stays_in_the_form() {
    let chat = Chat::new().await;
    let gina = chat.member("Gina");
    gina.run("/foes").await;
    gina.click("New").await;
    gina.submit(&[("text", "Once upon a time")]).await.assert_says("no stat block");
    gina.click("Correct it").await.assert_says("Once upon a time");
    assert_eq!(chat.count("foes").await, 0);
}

#[test]
fn a_list_of_immunities_ends_where_the_actions_begin() {
    let block = "Slug\nAC 12 Initiative +0 (10)\nHP 9 (2d8)\nImmunities Poison; Poisoned\nActions\n\
        Bite. Melee Attack Roll: +3, reach 5 ft. Hit: 4 (1d6 + 1) Piercing damage.";
    let sheet = import::from_text(block, "dnd5e".parse().ok()).unwrap().sheet;
    assert_eq!(sheet.values.lists["immunity"], ["poison"]);
}
