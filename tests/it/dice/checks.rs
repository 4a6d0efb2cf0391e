//! `/check`.

use insta::assert_snapshot;

use crate::support::Chat;

#[tokio::test]
async fn anyone_can_roll_a_check_again() {
    let chat = Chat::new().await;
    chat.dice([13, 4, 13, 20, 20, 1]);
    assert_snapshot!(chat.member("Alice").run("/check dsa5 12/13/14 skill:7 modifier:-1 label:Climb").await, @"
    **Climb**
    -# The Dark Eye 5 · 12/13/14, skill 7, harder by 1
    `3d20`  [**13**, 4, 13] vs 11/12/13 = **5** points
    ✅ Success  **QL 2**
    [Roll again]
    ");
    let again = chat.member("Bob").click("Roll again").await;
    again.assert_says("**Bob** rolls again").assert_says("**Climb**").assert_says("harder by 1");
    again.assert_says("❌ Failure  💥 Double 20");
}

#[tokio::test]
async fn a_long_label_does_not_cost_the_button() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run(&format!("/check pf2e skill label:{}", "ä%🎲".repeat(100))).await;
    alice.click("Roll again").await.assert_says("**ä%🎲").assert_says("…**");
}

#[tokio::test]
async fn options_that_make_no_check_are_refused() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    for attributes in ["12/13", "12/13/14/15", "12/13/x", "12/13/100"] {
        alice.run(&format!("/check dsa4 {attributes} skill:7")).await.assert_refused("`12/13/14`");
    }
    alice.run("/check dnd5e death-save dc:15").await.assert_refused("always has DC 10");
}

#[tokio::test]
async fn a_check_heeds_its_visibility_and_causes_the_notice() {
    let chat = Chat::new().await;
    let (gwen, alice) = (chat.member("Gwen"), chat.member("Alice"));
    alice.run("/check ilaris 8 visibility:blind").await.assert_refused("no GM");
    gwen.run("/gm register").await;
    assert!(gwen.run("/check ilaris 8 visibility:private").await.is_private());
    chat.posts()[0].assert_says("The GM is rolling dice in secret");
}

#[tokio::test]
async fn each_check_meets_the_fudge_of_its_type() {
    for (kind, formula, check, faces, shown) in [
        ("ilaris", ">20", "ilaris 8 combat:true fate:point", &[1, 2, 3, 15][..], "= **23**"),
        ("dsa", ">=0", "dsa4 12/13/14 skill:3", &[19, 19, 19, 13, 2, 2], "= **2** points"),
        ("dsa", "<0", "dsa5 12/13/14 skill:3", &[2, 3, 4, 19, 2, 2], "= **4** short"),
        ("death-save", ">=10", "dnd5e death-save", &[3, 12], "= **12**"),
        ("skill", ">15", "pf2e skill modifier:4", &[3, 12], "= **16**"),
    ] {
        let chat = Chat::new().await;
        let (gwen, alice) = (chat.member("Gwen"), chat.member("Alice"));
        gwen.run("/gm register").await;
        gwen.run(&format!("/fudge add player:@Alice formula:{formula} type:{kind}")).await;
        chat.dice(faces.iter().copied());
        alice.run(&format!("/check {check}")).await.assert_says(shown);
        assert_eq!(chat.posts()[0].place, "DM to Gwen");
    }
}
