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
    assert_snapshot!(failed, @"
    **Harvey · Listen · Bonus die**
    `CC1<=50`  [~~70~~, 50] [7] = **57** vs 50
    ❌ Failure
    [Push] [Succeed for 7 Luck] [Roll again]
    ");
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
    assert_snapshot!(alice.click("Succeed for 7 Luck").await, @"
    **Harvey**: Luck 20 → 13/99
    Listen · Succeed for 7 Luck
    ");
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
    assert_snapshot!(alice.run("/r strength + brawl vs 4").await, @"
    **Nadia · Strength +3 · Brawl**
    `vtm6h2 >= 4`  [**10**, 3, 4, 2] 🩸[1, **7**] = **2** vs 4
    🐺 Bestial failure
    [Willpower: reroll failures] [Roll again]
    ");
    assert_snapshot!(alice.click("Willpower: reroll failures").await, @"
    -# **Alice** rolls again
    **Nadia · Strength · Willpower: reroll failures**
    `vtm6h2 kept 10/1,7 >= 4`  [**10**, **10**, **6**, 1] 🩸[1, **7**] (3 kept from before) = **6** vs 4
    🌟 Critical win  (margin 2)
    -# Willpower 1 → 0/1
    ");
}

#[tokio::test]
async fn bennies_keep_the_better_total_until_they_run_out() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Red", "savage", "Shooting d8\nWounds 1\nBennies 2").await;
    chat.dice([4, 2, 2, 3, 8, 3, 1]);
    alice.run("/r shooting").await.assert_says("Failure");
    alice.click("Benny").await.assert_says("**3**");
    assert_snapshot!(alice.click("Benny").await, @"
    -# **Alice** rolls again
    **Red · Shooting · Benny**
    `sw8-1 best 3`  [8!+3] wild [~~1~~] - 1, or 3 from before = **10** vs 4
    🌟 Success with a raise
    -# Bennies 1 → 0
    ");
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
    assert_snapshot!(replies.join("\n\n"), @"
    `CC-1<=70h`  [30, ~~10~~] [4] = **34** vs 35
    ✅ Hard success
    [Roll again]

    `vtm3h1 >= 2`  [**10**, **6**] 🩸[**10**] = **5** vs 2
    🩸 Messy critical  (margin 3)
    [Roll again]

    `e6`  [1] (then [1]) = **1** vs 4
    💀 Critical failure
    [Roll again]

    `dheart+2 dis >= 15`  Hope [9] + Fear [4] - [2] + 2 = **13** vs 15
    ❌ Failure with Hope  (gain a Hope)
    [Roll again]

    (private)
    `sw8`
    ✅ Success: **81.25%**
    💀 Critical failure: **2.08%**
    ✅ Success without a raise: **56.6%**
    🌟 Success with a raise: **14.28%**
    🌟 Success with 2 or more raises: **10.37%**
    Mean **6.48**, nearly always from **1** to **31**
    🖼 chart.png

    (private)
    `dheart+2 >= 15`
    ✅ Success: **58.33%**
    🌟 Critical success: **8.33%**
    ☀️ With Hope: **45.83%**
    🌑 With Fear: **45.83%**
    ✅ Success with Hope: **25%**
    ✅ Success with Fear: **25%**
    ❌ Failure with Hope: **20.83%**
    ❌ Failure with Fear: **20.83%**
    Mean **15**, from **4** to **26**
    🖼 chart.png
    ");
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
    assert_snapshot!(bob.run("/recap").await, @"
    (private)
    📜 **Recap** of #table: 4 public rolls in the last 6 hours
    │ **Bob** · 4 rolls · 4 of 4 checks passed
    │ Too few rolls to speak of luck.
    │ 🌟 Critical: `CC<=50`
    🖼 rolls.txt
    ");
}

#[tokio::test]
async fn the_gm_asks_investigators_for_a_hard_roll() {
    let (chat, gina, bob) = crate::gm::table().await;
    play(&bob, "Harvey", "cthulhu", "Listen 50").await;
    let asked = gina.run("/gm ask Listen hard").await;
    chat.dice([3, 3]);
    bob.click_on(&asked, "Roll").await.assert_says("CC<=50h").assert_says("vs 25 · ❌ Failure");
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
    assert_snapshot!(bob.click("Cultist").await, @"
    ⚔️ **Harvey → Cultist** · Knife
    Knife attack: `CC<=50` [20] [2] = **22** vs 50  ✅ Hard success
    **⚖️ The table decides whether that hits.**
    [It hits] [It misses]
    [Correct] [Attack again] [Next]
    ");
    chat.posts();
}
