//! The games that bring their own dice, at a table.

use insta::assert_snapshot;

use crate::sheet::play;
use crate::support::Chat;

#[tokio::test]
async fn an_investigator_pushes_a_roll_or_spends_luck_but_never_both() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Harvey", "cthulhu", "Listen 50\nLuck 20\nSanity 60").await;
    chat.dice([7, 5, 7, 5, 9, 7]);
    let failed = alice.run("/r listen bonus").await;
    assert_snapshot!(failed, @"");
    let pushed = alice.click("Push").await;
    assert!(pushed.assert_says("**57**").button("Push").is_none());
    alice.click_on(&failed, "Succeed for 7 Luck").await.assert_refused("used");
}

#[tokio::test]
async fn luck_buys_a_success_point_for_point() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Harvey", "cthulhu", "Listen 50\nLuck 20").await;
    chat.dice([5, 7, 1, 4]);
    alice.run("/r listen").await;
    assert_snapshot!(alice.click("Succeed for 7 Luck").await, @"");
    alice.run("/r luck").await.assert_says("CC<=13").assert_says("Failure");
}

#[tokio::test]
async fn a_vampire_rouses_the_blood_and_rerolls_with_willpower() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Nadia", "vampire", "Strength ●●●○○\nBrawl 3\nDrive ○○○○○\nWillpower 1\nHunger 1")
        .await;
    chat.dice([2, 10, 3, 4, 2, 1, 7, 10, 6, 1]);
    alice.run("/r rouse").await.assert_says("Hunger 1 → 2/5");
    assert_snapshot!(alice.run("/r strength + brawl vs 4").await, @"");
    assert_snapshot!(alice.click("Willpower: reroll failures").await, @"");
}

#[tokio::test]
async fn bennies_keep_the_better_total_until_they_run_out() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Red", "savage", "Shooting d8\nWounds 1\nBennies 2").await;
    chat.dice([4, 2, 2, 3, 8, 3, 1]);
    alice.run("/r shooting").await.assert_says("Failure");
    alice.click("Benny").await.assert_says("**3**");
    assert_snapshot!(alice.click("Benny").await, @"");
}

#[tokio::test]
async fn every_game_has_its_check_and_its_odds() {
    let chat = Chat::new().await;
    let (alice, mut replies) = (chat.member("Alice"), Vec::new());
    chat.dice([3, 1, 4, 10, 6, 10, 1, 1, 9, 4, 2]);
    for line in [
        "/check cthulhu skill:70 bonus:-1 task:hard",
        "/check vampire pool:3 hunger:1 difficulty:2",
        "/check savage die:d6 extra:true",
        "/check daggerheart modifier:2 difficulty:15 advantage:disadvantage",
        "/odds sw8",
        "/odds dheart+2 >= 15",
    ] {
        replies.push(alice.run(line).await.to_string());
    }
    assert_snapshot!(replies.join("\n\n"), @"");
}

#[tokio::test]
async fn a_fudge_decides_each_games_roll_and_the_recap_counts_it() {
    let (chat, gina, bob) = crate::gm::table().await;
    gina.run("/gm whispers off").await;
    for (roll, faces, verdict) in [
        ("CC<=50", vec![9, 9, 10, 1], "Critical success"),
        ("vtm2h1 >= 2", vec![2, 1, 7, 7], "Success"),
        ("sw8", vec![1, 1, 5, 2], "Success"),
        ("dheart >= 15", vec![1, 2, 8, 9], "Success with Fear"),
    ] {
        gina.run("/fudge add pass player:@Bob").await;
        chat.dice(faces);
        bob.run(&format!("/r {roll}")).await.assert_says(verdict);
    }
    assert_snapshot!(bob.run("/recap").await, @"");
}

#[tokio::test]
async fn the_gm_asks_investigators_for_a_hard_roll() {
    let (chat, gina, bob) = crate::gm::table().await;
    play(&bob, "Harvey", "cthulhu", "Listen 50").await;
    let asked = gina.run("/gm ask Listen hard").await;
    chat.dice([3, 3]);
    bob.click_on(&asked, "Roll").await.assert_says("CC<=50h").assert_says("0 of 1");
}

#[tokio::test]
async fn their_fights_roll_an_attack_and_leave_its_verdict_to_the_table() {
    let (chat, gina, bob) = crate::gm::table().await;
    play(&bob, "Harvey", "cthulhu", "DEX 60\nHP 11\nKnife attack 50\nKnife damage 1d4").await;
    gina.run("/init start system:cthulhu").await;
    gina.run("/init add Cultist initiative:55 health:11 attack:40 damage:1d4").await;
    let list = || gina.sees().into_iter().rfind(|it| it.button("Join").is_some()).unwrap();
    bob.click_on(&list(), "Join").await;
    gina.click_on(&list(), "Next").await;
    bob.click_on(&list(), "Attack").await;
    chat.dice([2, 2]);
    assert_snapshot!(bob.click("Cultist").await, @"");
    chat.posts();
}
