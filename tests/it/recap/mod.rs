//! `/recap`.

use insta::assert_snapshot;

use crate::gm::{table, thread};
use crate::support::Seen;

fn file(recap: &Seen) -> &str {
    str::from_utf8(&recap.message.files[0].bytes).unwrap()
}

#[tokio::test]
async fn a_recap_tells_each_players_evening_and_attaches_the_rolls() {
    let (chat, gina, bob) = table().await;
    let cleo = chat.member("Cleo");
    chat.dice([20, 20, 3, 19, 18, 17, 18, 6, 6, 20]);
    bob.run("/check ilaris 8 difficulty:16 label:Climb").await;
    bob.run("/roll 1d20+5 >= 25").await;
    bob.run("/roll 2(1d20) # *Arrows*").await;
    bob.at(thread(&chat, "cellar")).run("/roll 1d20").await;
    bob.run("/roll 2b").await;
    bob.run("/roll d20 kind:attack").await;
    chat.advance("5m");
    chat.dice([20, 20, 4, 1]);
    cleo.run("/check dsa5 12/13/14 skill:7 label:Singen").await;
    cleo.run("/check pf2e save dc:15").await;
    let recap = gina.run("/recap").await;
    assert_snapshot!(recap, @"
    (private)
    📜 **Recap** of #table: 8 public rolls in the last 6 hours
    │ **Bob** · 6 rolls · 1 of 2 checks passed
    │ Unusually lucky: fair dice fall this well about 1 time in 40, or less.
    │ 🏆 Triumph: Climb
    │ 🌟 Critical ×2: `2b`, `1d20`
    │
    │ **Cleo** · 2 rolls · 0 of 2 checks passed
    │ Too few rolls to speak of luck.
    │ 💥 Fumble: Singen
    │ 💥 Critical failure: `1d20 >= 15`
    🖼 rolls.txt
    ");
    assert_snapshot!(file(&recap), @"
    Public rolls, oldest first. Times are in UTC, and dice in (brackets) did not count.

    2027-01-04 12:00:00  Bob · Climb · Ilaris · check · 3i + 8 >= 16  [20, (20), (3)] + 8 = 28 vs 16 · ✅ Success (12 over)  🏆 Triumph
    2027-01-04 12:00:00  Bob · 1d20 + 5 >= 25  [19] + 5 = 24 vs 25  ❌ Failure (1 under)
    2027-01-04 12:00:00  Bob · *Arrows* · 2(1d20) · 1: [18] = 18 · 2: [17] = 17
    2027-01-04 12:00:00  Bob · 1d20  [18] = 18
    2027-01-04 12:00:00  Bob · 2b  [6, (6)] = 6  🌟 Critical
    2027-01-04 12:00:00  Bob · 1d20  [20] = 20 · 🌟 Critical hit
    2027-01-04 12:05:00  Cleo · Singen · The Dark Eye 5 · 12/13/14, skill 7 · 3d20  [20, 20, 4] vs 12/13/14 · ❌ Failure  💥 Double 20
    2027-01-04 12:05:00  Cleo · Pathfinder 2e · saving throw · 1d20 >= 15  [1] = 1 vs 15 · 💥 Critical failure (14 under)
    ");
    assert_snapshot!(cleo.speaking("de").run("/recap public:true").await, @"
    📜 **Rückblick** auf #table: 8 offene Würfe in den letzten 6 Stunden
    │ **Bob** · 6 Würfe · 1 von 2 Proben bestanden
    │ Ungewöhnlich viel Glück: So gut fallen faire Würfel höchstens in etwa einem von 40 Fällen.
    │ 🏆 Triumph: Climb
    │ 🌟 Kritischer Erfolg ×2: `2b`, `1d20`
    │
    │ **Cleo** · 2 Würfe · 0 von 2 Proben bestanden
    │ Zu wenige Würfe, um von Glück oder Pech zu reden.
    │ 💥 Patzer: Singen
    │ 💥 Kritischer Fehlschlag: `1d20 >= 15`
    🖼 rolls.txt
    ");
}

#[tokio::test]
async fn only_public_rolls_in_view_of_a_table_are_kept() {
    let (chat, gina, bob) = table().await;
    let aside = chat.discord.change(|world| world.add_private_thread(chat.channel, "aside"));
    for visibility in ["private", "gm", "blind"] {
        bob.run(&format!("/roll d20 visibility:{visibility}")).await;
        gina.run(&format!("/roll d20 visibility:{visibility}")).await;
    }
    let tavern = chat.add_channel("tavern");
    for roller in [bob.at(aside), bob.at(tavern), gina.at(tavern), gina.in_dm()] {
        roller.run("/roll d20").await;
    }
    chat.posts();
    assert_eq!(chat.count("table_rolls").await, 0);
    gina.run("/recap")
        .await
        .assert_refused("Nobody has rolled in public at this table in the last 6 hours");
    bob.at(tavern).run("/recap").await.assert_refused("I keep rolls only at a GM's table");
}

#[tokio::test]
async fn a_recap_depends_on_influence_only_through_the_faces_shown() {
    let mut recaps = Vec::new();
    for (arming, faces) in
        [("/gm show", &[20, 4][..]), ("/fudge add player:@Bob formula:=20", &[2, 7, 20, 4])]
    {
        let (chat, gina, bob) = table().await;
        gina.run(arming).await;
        chat.dice(faces.iter().copied());
        bob.run("/roll 1i >= 10").await;
        bob.run("/roll 1i >= 10").await;
        let recap = bob.run("/recap").await;
        recaps.push((recap.to_string(), file(&recap).to_owned()));
        chat.posts();
    }
    assert_eq!(recaps[0], recaps[1]);
}

#[tokio::test]
async fn rolls_outlast_a_handover_and_go_after_thirty_days_or_with_their_player() {
    let (chat, gina, bob) = table().await;
    gina.run("/roll d20").await;
    chat.advance("7h");
    bob.run("/roll d20").await;
    gina.run("/gm handover @Bob").await;
    bob.click("Accept").await.assert_says("kept for 30 days");
    bob.run("/recap").await.assert_says("one public roll in the last 6 hours");
    bob.run("/recap hours:8").await.assert_says("2 public rolls");
    gina.run("/forget").await;
    gina.click("Delete my data").await;
    assert!(!bob.run("/recap hours:720").await.says("Gina"));
    for (wait, left) in [("719h", 1), ("2h", 0)] {
        chat.advance(wait);
        chat.tick().await;
        assert_eq!(chat.count("table_rolls").await, left);
    }
}

#[tokio::test]
async fn a_crowd_with_huge_rolls_and_long_labels_still_fits() {
    let (chat, gina, bob) = table().await;
    bob.run("/roll 2000(1i >= 10); 1000d6").await;
    for number in 0..40 {
        let player = chat.member(&format!("{number}{}", "_*".repeat(14)));
        chat.dice([20, 1]);
        player.run(&format!("/roll 1i; 1i # {}", "*long* ".repeat(40))).await;
    }
    let recap = gina.run("/recap").await;
    recap
        .assert_says("41 public rolls")
        .assert_says("more in the file")
        .assert_says("of 2000 checks");
    assert!(file(&recap).lines().count() == 43 && file(&recap).len() < 20_000);

    let many = "INSERT INTO table_rolls (channel_id, user_id, user_name, created_at, summary)
        SELECT channel_id, user_id, user_name, created_at, summary FROM table_rolls, generate_series(1, 125)";
    chat.database().await.run_script(many).await.unwrap();
    gina.run("/recap").await.assert_says("5000 public rolls").assert_says("These are the latest");
}

#[tokio::test]
async fn the_file_has_the_numbers_of_sealed_rolls() {
    let (_chat, gina, bob) = table().await;
    gina.run("/gm seal").await;
    bob.run("/roll d20").await;
    assert!(file(&bob.run("/recap").await).ends_with(" · 🔒 1\n"));
}

#[tokio::test]
async fn stats_says_whether_chance_explains_its_dice() {
    let (chat, _, bob) = table().await;
    chat.dice((1..=6).cycle().take(12).chain([6; 12]));
    bob.run("/roll 12d6").await;
    bob.run("/stats die:6").await.assert_says("within normal chance");
    bob.run("/roll 12d6").await;
    bob.run("/stats die:6")
        .await
        .assert_says("unusually high. Fair dice look unusual about 1 time in 20.");
}

#[tokio::test]
async fn a_group_roll_has_its_name_and_the_file_holds_no_markdown() {
    let (chat, gina, bob) = table().await;
    crate::sheet::play(&bob, "Alrik", "dsa5", "Klettern 12/13/14 7").await;
    gina.run("/gm ask Klettern").await;
    chat.dice([5, 5, 5]);
    bob.click("Roll").await;
    let recap = gina.run("/recap").await;
    assert!(file(&recap).contains("Bob · Alrik · Klettern · "), "{}", file(&recap));
    assert!(file(&recap).contains("QL 3") && !file(&recap).contains('*'), "{}", file(&recap));
}

#[tokio::test]
async fn a_heros_initiative_is_credited_to_their_player_whoever_had_it_rolled() {
    let (chat, gina, bob) = table().await;
    crate::sheet::play(&bob, "Rook", "shadowrun", "initiative: 1d6+3").await;
    gina.run("/init start system:shadowrun").await;
    bob.click("Join").await;
    for _ in 0..2 {
        gina.click("Next").await;
    }
    gina.run("/init set Rook initiative:1d6+4").await;
    let recap = gina.run("/recap").await;
    assert!(!recap.assert_says("**Bob** · 3 rolls").says("Gina"), "{recap}");
    assert_eq!(chat.count(&format!("rolls WHERE user_id = {}", bob.id)).await, 3);
    chat.posts();
}
