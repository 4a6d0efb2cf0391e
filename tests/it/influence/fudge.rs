use futures_util::future::join_all;
use insta::assert_snapshot;

use super::{armed, colour, quiet_table};
use crate::gm::table;

#[tokio::test]
async fn a_fudge_is_one_line_and_its_whisper_tells_what_it_did() {
    let (chat, gina, bob) = table().await;
    assert_snapshot!(gina.run("/fudge add player:@Bob formula:> 15").await, @r"
    (private)
    🟢 Armed for **Bob**'s next roll at #table: d20 total `> 15`
    -# `/fudge panel` takes it back.
    ");
    chat.dice([2, 3, 4, 10, 11, 1]);
    bob.run("/roll 2d6").await.assert_says("= **5**");
    bob.run("/roll d20+5 # Stealth").await.assert_says("[11] + 5 = **16**");
    bob.run("/roll d20+5").await.assert_says("= **6**");
    assert_snapshot!(chat.posts(), @r"
    DM to Gina: 🎭 **Bob** rolled `1d20 + 5` (Stealth)
    Fudged to **16** for d20 total `> 15`.
    -# Rejected: 9, 15
    -# The fudge is spent.
    -# #table
    ");
}

#[tokio::test]
async fn the_gm_also_hears_when_nothing_was_needed_and_when_nothing_helped() {
    let (chat, gina, bob) = table().await;
    gina.run("/fudge add player:@Bob formula:>=5 type:attack persistent:true").await;
    bob.run("/roll d20max1+4 kind:attack").await;
    chat.posts()[0].assert_says(
        "No change needed for attack `>= 5`: **5** stands.\n-# The fudge stays armed.",
    );
    bob.run("/roll d20max1 kind:attack").await;
    bob.click("Roll again").await;
    let gave_up = "The closest, **1**, stands.\n-# Rejected: 150 tries from 1 to 1, first 1\n";
    assert_eq!(chat.posts().iter().filter(|whisper| whisper.says(gave_up)).count(), 2);
}

#[tokio::test]
async fn a_bad_formula_is_refused_and_a_hopeless_one_is_armed_with_a_warning() {
    let (chat, gina, _) = quiet_table().await;
    gina.run("/fudge add player:@Bob formula:15").await.assert_refused("as in `> 15`");
    gina.run("/fudge add player:@Bob formula:> high").await.assert_refused("whole number");
    assert_eq!(armed(&chat).await, 0);
    gina.run("/fudge add player:@Bob formula:>20 type:raw")
        .await
        .assert_says("One d20 can't meet that");
    gina.run("/fudge add player:@Bob formula:=100 type:raw die:100")
        .await
        .assert_says("about 22% of the time");
    assert!(!gina.run("/fudge add player:@Bob formula:=20 type:raw").await.says("⚠️"));
    assert!(!gina.run("/fudge add player:@Bob formula:>20").await.says("⚠️"));
    assert_eq!(armed(&chat).await, 4);
}

#[tokio::test]
async fn the_panel_lists_fudges_and_changes_the_one_that_is_picked() {
    let (chat, gina, bob) = quiet_table().await;
    assert_eq!(colour(gina.run("/fudge panel").await.assert_says("none armed")), "grey");
    gina.run("/fudge add player:@Bob formula:>0").await;
    gina.run("/fudge add player:@Gina formula:<5 type:raw die:6").await;
    bob.run("/roll d20").await;
    assert_eq!(colour(&gina.click("Refresh").await), "green");
    assert_snapshot!(gina.pick("Bob").await, @"
    (private)
    │ **Fudges** at #table: 1 armed
    │ -# Whispers go only to `/gm log`.
    │ ⚪ 1. **Bob** d20 total `> 0` · spent
    │ 🟢 2. **Gina** raw d6 `< 5`
    <Pick a fudge to change: ⚪ 1. Bob: d20 total > 0 | 🟢 2. Gina: raw d6 < 5>
    [Enable] [Make persistent] [Delete]
    [Add] [Pause all] [Refresh]
    ");
    gina.click("Enable").await.assert_says("2 armed");
    gina.click("Make persistent").await;
    bob.run("/roll d20").await;
    assert_eq!(armed(&chat).await, 2);
    gina.click("Disable").await.assert_says("`> 0` · disabled, persistent");
    let panel = gina.click("Make one-shot").await;
    for _ in 0..2 {
        assert!(gina.click_on(&panel, "Delete").await.button("Delete").is_none());
    }
    gina.run("/fudge clear").await.assert_says("the one fudge at #table");
    assert_eq!(chat.count("fudges").await, 0);
}

#[tokio::test]
async fn a_paused_fudge_is_not_spent() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/fudge pause").await;
    gina.run("/fudge add player:@Bob formula:=20").await.assert_says("Paused");
    assert_eq!(colour(&gina.run("/fudge panel").await), "yellow");
    chat.dice([3, 3, 20]);
    bob.run("/roll d20").await.assert_says("= **3**");
    gina.run("/fudge resume").await.assert_says("1 armed");
    bob.run("/roll d20").await.assert_says("= **20**");
}

#[tokio::test]
async fn the_26th_fudge_displaces_the_oldest_spent_one_or_is_refused() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/fudge add player:@Gina formula:=1").await;
    for number in 1..25 {
        gina.run(&format!("/fudge add player:@Bob formula:!= -{number}")).await;
    }
    gina.run("/fudge add player:@Bob formula:=7").await.assert_refused("25 unspent fudges");
    bob.run("/roll 2(d20)").await;
    gina.run("/fudge add player:@Bob formula:=7").await;
    let panel = gina.speaking("de").run("/fudge panel").await;
    assert!(
        !panel.assert_says("`= 1`").assert_says("`!= -2`").assert_says("`= 7`").says("`!= -1`")
    );
    assert_eq!(chat.count("fudges").await, 25);
}

#[tokio::test]
async fn twenty_rolls_at_once_on_two_replicas_spend_a_one_shot_once() {
    let (chat, gina, bob) = table().await;
    gina.run("/fudge add player:@Bob formula:>0").await;
    let bobs = [bob.via(&chat.replica().await), bob];
    chat.hold_outbox();
    for roll in join_all((0..20).map(|turn| bobs[turn % 2].run("/roll d20"))).await {
        roll.assert_says("= **");
    }
    chat.deliver().await;
    assert_eq!((chat.posts().len(), armed(&chat).await, chat.count("rolls").await), (1, 0, 20));
}

#[tokio::test]
async fn a_repeated_roll_spends_nothing_more() {
    let (chat, gina, bob) = quiet_table().await;
    for _ in 0..2 {
        gina.run("/fudge add player:@Bob formula:>10").await;
    }
    let (roll, replica) = (bob.typing("/roll d20"), chat.replica().await);
    let copies = [&chat.app, &replica, &chat.app]
        .map(|app| async { chat.discord.send(&app.router, &roll).await.unwrap().response });
    let answers = join_all(copies).await;
    let later = bob.send(&roll).await.response;
    assert!(answers.iter().all(|answer| *answer == later), "{answers:?}");
    assert_eq!((armed(&chat).await, chat.count("gm_log").await), (1, 1));
}

#[tokio::test]
async fn a_check_or_a_macro_spends_exactly_the_types_that_fit_it() {
    let (chat, gina, bob) = quiet_table().await;
    bob.run("/macro set hit dice:d20+1 # attack").await;
    bob.run("/macro set hack dice:6s").await;
    bob.run("/macro set prowl dice:2b").await;
    let types = "total raw ilaris shadowrun blades dsa attack save skill ability death-save";
    for kind in types.split(' ') {
        gina.run(&format!("/fudge add player:@Bob formula:!= -99 type:{kind}")).await;
    }
    let db = chat.database().await;
    for (line, fitting) in [
        ("/check ilaris 8", "total raw ilaris"),
        ("/check dsa4 12/13/14 skill:7 label:skill", "dsa"),
        ("/check dnd5e save dc:12", "total raw save"),
        ("/check dnd5e ability", "total raw ability"),
        ("/check dnd5e death-save", "total raw death-save"),
        ("/check pf2e attack", "total raw attack"),
        ("/macro roll hit", "total raw attack"),
        ("/macro roll hack label:skill", "shadowrun"),
        ("/macro roll prowl", "blades"),
    ] {
        bob.run(line).await;
        for _ in fitting.split(' ') {
            bob.click("Roll again").await;
        }
        let rearm =
            "WITH spent AS (UPDATE fudges SET state = 'armed' WHERE state = 'spent' RETURNING *)
            SELECT string_agg(target, ' ' ORDER BY id) FROM spent";
        assert_eq!(db.query_one(rearm, &[]).await.unwrap().get::<_, &str>(0), fitting, "{line}");
    }
}

#[tokio::test]
async fn a_full_panel_with_the_longest_names_and_words_is_not_cut() {
    let (chat, gina, _) = quiet_table().await;
    let name = "W".repeat(32);
    chat.member(&name);
    for _ in 0..25 {
        gina.run(&format!(
            "/fudge add player:@{name} formula:>= -999999999 type:raw die:100 persistent:true"
        ))
        .await;
    }
    chat.database().await.execute("UPDATE fudges SET state = 'spent'", &[]).await.unwrap();
    let panel = gina.speaking("de").run("/fudge panel").await.to_string();
    assert_eq!((panel.matches(">= -999999999").count(), panel.contains('…')), (50, false));
}
