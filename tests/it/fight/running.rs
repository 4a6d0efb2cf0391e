//! A fight's commands and buttons, without characters.

use insta::assert_snapshot;

use super::Skirmish;
use crate::support::Chat;

#[tokio::test]
async fn a_new_turn_moves_the_list_down_with_a_ping_and_other_changes_edit_it() {
    let fight = Skirmish::start("dnd5e").await;
    fight.dice([12, 9, 18]);
    let alice = fight.join("Alice", "3", "24").await;
    fight.gina.run("/init add Goblin initiative:+2 health:7 count:2").await;
    let first = fight.list();
    assert_snapshot!(first, @r"
    ⚔️ **A fight** (D&D 5e). Tap **Join**. @Gina begins it with **Next**.
    │ `20` Goblin 2
    │ `15` Alice · 24/24
    │ `11` Goblin 1
    [Next] [⚔️ Attack] [Hit / heal]
    [Join] [Rolls] [Undo]
    ");
    fight.gina.click("Next").await;
    assert!(!fight.list().says("pings"), "the GM has just tapped");
    fight.gina.click("Next").await;
    let second = fight.list();
    assert_eq!(alice.sees().last().unwrap().message.id, second.message.id);
    alice.run("/init hit goblin 1 amount:4").await;
    alice.run("/init set Alice note:blessed rounds:2").await;
    assert_eq!((fight.list().message.id, fight.list().message.edits), (second.message.id, 2));
    assert_snapshot!(fight.list(), @r"
    ⚔️ Round 1: **Alice** · @Alice
    │ `20` Goblin 2
    │ `15` ▶ **Alice** · 24/24 · blessed (until round 3)
    │ `11` Goblin 1 · badly hurt
    [Next] [⚔️ Attack] [Hit / heal]
    [Join] [Rolls] [Undo]
    (pings @Alice)
    ");
    alice.click("Next").await;
    fight.list().assert_says("**Goblin 1** · @Gina").assert_says("(pings @Gina)");
    fight.gina.run("/init end").await.assert_says("The fight is over");
    assert_snapshot!(alice.sees().into_iter().rev().nth(1).unwrap(), @r"
    ⚔️ The fight ended in round 1.
    │ `20` Goblin 2
    │ `15` Alice · 24/24 · blessed (until round 3)
    │ `11` Goblin 1 · badly hurt
    ");
}

#[tokio::test]
async fn strangers_stale_buttons_and_bad_input_get_a_reason_and_change_nothing() {
    let fight = Skirmish::start("dnd5e").await;
    let (gina, eve) = (&fight.gina, fight.member("Eve"));
    fight.dice([20, 10]);
    let (alice, bob) = (fight.join("Alice", "0", "9").await, fight.join("Bob", "0", "9").await);
    gina.run("/init add Goblin initiative:5 count:2").await;
    gina.click("Attack").await;
    let choice = gina.submit(&[("attack", "4"), ("damage", "3")]).await;
    gina.click("Next").await;
    let (list, before) = (fight.list(), fight.state().await);
    for (refused, reason) in [
        (eve.click_on(&list, "Next").await, "isn't your turn"),
        (bob.click_on(&list, "Next").await, "isn't your turn"),
        (bob.click_on(&list, "Attack").await, "Only @Alice rolls for Alice"),
        (gina.click_on(&list, "Attack").await, "Only @Alice rolls for Alice"),
        (alice.click_on(&list, "Undo").await, "Only whoever leads"),
        (alice.click_on(&list, "Join").await, "in the fight already"),
        (eve.click_on(&list, "Hit").await, "Tap **Join** first"),
        (eve.run("/init hit Goblin 1 amount:3").await, "Tap **Join** first"),
        (alice.click_on(&choice, "Alice").await, "Only whoever leads"),
        (alice.run("/init hit Bob amount:3").await, "change your own hero"),
        (alice.run("/init hit Goblin 1 amount:3 kind:heal").await, "change your own hero"),
        (alice.run("/init set Goblin 1 health:1").await, "change your own hero"),
        (alice.run("/init remove Bob").await, "change your own hero"),
        (alice.run("/init add Rat initiative:1").await, "Only whoever leads"),
        (alice.run("/init end").await, "Only whoever leads"),
        (alice.run("/init start").await, "a fight already, led by @Gina"),
        (gina.run("/init hit Gob amount:3").await, "could be Goblin 1, Goblin 2"),
        (gina.run("/init hit Troll amount:3").await, "Nobody in this fight has that name"),
        (gina.run("/init hit Bob amount:-3").await, "choose the kind `heal`"),
        (gina.run("/init hit Bob amount:100000").await, "from 0 to 99999"),
        (gina.run("/init hit Bob amount:lots").await, "lots"),
        (gina.run("/init hit Bob amount:d6;d6").await, "single roll"),
        (gina.run("/init hit Bob amount:d6>3").await, "single roll"),
        (gina.run("/init hit Bob amount:3 kind:wounds").await, "only in Ilaris"),
        (gina.run("/init set Bob").await, "Say what to change"),
        (gina.run("/init set Bob rounds:2").await, "give one too"),
        (gina.run("/init set Bob note:-prone").await, "no such note"),
        (gina.run("/init set Bob hidden:true").await, "Only foes"),
        (gina.run("/init set Bob initiative:1000").await, "between −999 and 999"),
        (gina.run("/init add Rat initiative:1 count:37").await, "holds 40"),
        (gina.run("/init add Rat initiative:101d6").await, "at most 100 dice"),
        (gina.at(fight.add_channel("other")).run("/init show").await, "no fight in this channel"),
    ] {
        refused.assert_refused(reason);
    }
    assert_eq!(fight.state().await, before);

    let (stale_next, stale_join) = (alice.clicking(&list, "Next"), eve.clicking(&list, "Join"));
    alice.click("Next").await;
    alice.send(&stale_next).await.assert_refused("That turn is over");
    gina.run("/init end").await;
    gina.run("/init start system:dnd5e").await;
    eve.send(&stale_join).await.assert_refused("That fight is over");
}

#[tokio::test]
async fn the_hit_button_asks_for_target_amount_and_kind() {
    let fight = Skirmish::start("ilaris").await;
    let alice = fight.join("Alice", "6", "5").await;
    fight.gina.run("/init add Orc initiative:4 health:7 ws:4").await;
    assert_snapshot!(alice.click("Hit").await, @r"
    (modal) Hit / heal
    Who takes it?: <Alice | Orc>
    How much? A number or a roll:
    Kind: <*Damage | Healing | SP (ignores armour) | Wounds | Exhaustion>
    ");
    fight.dice([6, 6]);
    assert_snapshot!(alice.submit(&[("target", "Alice"), ("amount", "2d6+14")]).await, @"
    `2d6 + 14`  [6, 6] + 14 = **26**
    💥 **Alice** takes 26 damage: 5 wounds, −6, staggering
    That calls for a check: Wundschmerz 32 (KO), Staying up 12 (Zähigkeit). Roll it yourselves, and note what follows.
    ");
    let armour_ignored = fight.gina.run("/init hit Orc amount:9 kind:sp").await;
    assert!(armour_ignored.assert_says("takes 9 SP: 2 wounds").is_private());
    alice.run("/init hit Alice amount:2 kind:heal").await.assert_says("3 wounds, −2");
}

#[tokio::test]
async fn undo_takes_back_twenty_changes_one_at_a_time() {
    let fight = Skirmish::start("other").await;
    let gina = &fight.gina;
    let mut lists = Vec::new();
    for step in 0..20 {
        lists.push(gina.run("/init show").await.to_string());
        match step % 4 {
            0 => gina.run(&format!("/init add Rat{step}x initiative:{step} health:9")).await,
            1 => gina.run("/init hit Rat0x amount:1").await,
            2 => gina.run(&format!("/init set Rat0x note:n{step} rounds:1")).await,
            _ => gina.click("Next").await,
        };
    }
    while let Some(earlier) = lists.pop() {
        gina.click("Undo").await.assert_says("Taken back");
        fight.advance("1s");
        assert_eq!(gina.run("/init show").await.to_string(), earlier);
    }
    gina.click("Undo").await.assert_refused("nothing left");
}

#[tokio::test]
async fn shadowrun_counts_passes_and_rolls_the_heroes_anew_in_public() {
    let fight = Skirmish::start("shadowrun").await;
    fight.dice([3, 3, 2]);
    let kim = fight.join("Kim", "9+2d6", "10").await;
    fight.gina.run("/init add Guard initiative:+6").await;
    for _ in 0..3 {
        fight.gina.click("Next").await;
    }
    fight.list().assert_says("Round 1, pass 2: **Kim**").assert_says("` 5` ▶ **Kim**");
    fight.posts();
    fight.dice([6, 1, 1]);
    kim.click("Next").await;
    assert_snapshot!(fight.posts(), @r"
    #table: **Initiative: Kim**
    `9 + 2d6`  9 + [1, 1] = **11**
    #table: ⚔️ Round 2, pass 1: **Guard** · @Gina
    │ `12` ▶ **Guard**
    │ `11` Kim · Boxes 0/10
    [Next] [⚔️ Attack] [Hit / heal]
    [Join] [Rolls] [Undo]
    (pings @Gina)
    ");
}

#[tokio::test]
async fn a_signed_initiative_is_a_change_and_delaying_passes_the_turn() {
    let fight = Skirmish::start("ilaris").await;
    let alice = fight.join("Alice", "8", "").await;
    fight.gina.run("/init add Orc initiative:6").await;
    fight.gina.click("Next").await;
    alice.run("/init set Alice initiative:-4").await;
    fight.list().assert_says("` 6` ▶ **Orc**\n│ ` 4` Alice");
    alice.run("/init hit Orc amount:9").await.assert_refused("wound threshold of Orc");
    fight.gina.run("/init remove orc").await.assert_says("Orc has left");
    fight.list().assert_says("Round 1: **Alice**");
}

#[tokio::test]
async fn forty_combatants_with_long_names_and_notes_all_show() {
    let fight = Skirmish::start("ilaris").await;
    let (gina, name) = (&fight.gina, "*".repeat(32));
    gina.run(&format!("/init add {name} initiative:999 health:1 count:40")).await;
    gina.run("/init add Shade initiative:1 health:1 count:40 hidden:true").await;
    for number in 1..=40 {
        for note in ["_", "~"].map(|it| it.repeat(40)) {
            gina.run(&format!("/init set {name} {number} note:{note} rounds:9")).await;
        }
    }
    assert_eq!(fight.list().to_string().matches("`999`").count(), 40);
    let copy = gina.run("/init show").await.to_string();
    assert_eq!((copy.matches("`999`").count(), copy.matches("` 1` Shade").count()), (40, 40));
    gina.click("Hit").await.assert_says("Who takes it?");
}

#[tokio::test]
async fn without_a_gm_its_opener_leads_and_a_moderator_can_end_it() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.member("Alice").speaking("de"), chat.member("Bob"));
    alice.run("/init start").await.assert_says("Nach welchen Regeln");
    alice.pick("DSA 5").await;
    bob.click("Mitkämpfen").await;
    chat.dice([4]);
    bob.submit(&[("initiative", "12")]).await.assert_says("**16**");
    bob.click("Weiter").await.assert_refused("The leader begins it");
    alice.click("Weiter").await;
    bob.click("Weiter").await;
    chat.posts().last().unwrap().assert_says("Runde 2: **Bob**");
    chat.admin("Mo").run("/init end").await;
    assert_eq!(chat.count("fights").await, 0);
}

#[tokio::test]
async fn a_fight_that_nobody_touches_ends_after_30_days() {
    let fight = Skirmish::start("ilaris").await;
    fight.advance("719h");
    fight.tick().await;
    fight.list();
    fight.advance("2h");
    fight.tick().await;
    fight.gina.sees().iter().rfind(|it| !it.is_private()).unwrap().assert_says("called off");
    fight.gina.run("/init show").await.assert_refused("no fight");
}

#[tokio::test]
async fn forget_takes_a_hero_out_for_good_and_a_fight_goes_with_its_leader() {
    let fight = Skirmish::start("ilaris").await;
    let leaver = fight.join("Zacharias", "9", "5").await;
    fight.join("Bob", "5", "5").await;
    fight.gina.click("Next").await;
    leaver.run("/clock name:Debt").await;
    for user in [&leaver, &fight.gina] {
        fight.list();
        user.run("/forget").await;
        user.click("Delete my data").await;
        let stored = fight.state().await.concat();
        assert!(
            !stored.contains(&user.id.to_string()) && !stored.contains("Zacharias"),
            "{stored}"
        );
    }
    assert_eq!(fight.count("fights").await, 0);
}

#[tokio::test]
async fn neither_initiative_nor_an_amount_is_influenced_but_an_attack_is() {
    let fight = Skirmish::start("dnd5e").await;
    let gina = &fight.gina;
    gina.run("/fudge add player:@Gina formula:=20 persistent:true").await;
    fight.dice([3, 4, 5, 20]);
    gina.run("/init add Goblin initiative:d20 health:50 attack:0").await.assert_says("` 3` Goblin");
    gina.run("/init hit Goblin amount:d20").await.assert_says("46/50");
    assert!(!fight.posts().to_string().contains("secret"));
    gina.click("Attack").await;
    gina.click("No target").await.assert_says("**20**");
}
