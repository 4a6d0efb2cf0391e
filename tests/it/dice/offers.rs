//! The buttons under a refusal or a note.

use crate::support::Chat;

#[tokio::test]
async fn an_offer_rolls_with_its_label_and_names_the_roller() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    assert!(alice.run("/roll 2d6 d4 label:Fire").await.assert_says("is missing").is_private());
    chat.dice([1, 2, 3]);
    let rolled = alice.click("2d6 + 1d4").await;
    rolled.assert_says("**Alice** rolls").assert_says("**Fire**").assert_says("= **6**");
    assert!(!rolled.is_private());
}

#[tokio::test]
async fn an_offer_is_as_secret_as_the_roll_that_was_asked_for() {
    let chat = Chat::new().await;
    let (gwen, alice) = (chat.member("Gwen"), chat.member("Alice"));
    gwen.run("/gm register").await;
    alice.run("/roll d20 => 15 visibility:blind").await;
    chat.dice([17]);
    assert!(!alice.click("1d20 >= 15").await.says("17"));
    chat.posts()[0].assert_says("**17**");
}

#[tokio::test]
async fn only_the_roller_can_press_the_offer_of_a_note() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    chat.dice([17, 5]);
    alice.run("/roll 1W+4").await.assert_says("= **21**").assert_says("is a d20 here");
    chat.member("Bob").click("1W6 + 4").await.assert_refused("whoever typed");
    alice.click("1W6 + 4").await.assert_says("`1W6 + 4`  [5] + 4 = **9**");
}

#[tokio::test]
async fn an_offer_too_long_for_a_button_is_stored() {
    let chat = Chat::new().await;
    let (alice, label) = (chat.member("Alice"), "a long way down ".repeat(8));
    alice.run(&format!("/roll 2d6 d4 label:{label} visibility:private")).await;
    chat.dice([1, 2, 3]);
    let rolled = alice.click("2d6; 1d4").await;
    assert!(rolled.assert_says(label.trim()).assert_says("`1d4`  [3]").is_private());
}

#[tokio::test]
async fn odds_and_macros_make_offers_too() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/odds d20 => 16").await;
    alice.click("1d20 >= 16").await.assert_says("25%");
    alice.run("/macro set axe dice:1W+4").await.assert_says("is a d20 here");
    alice.click("1W6 + 4").await.assert_says("`1W6 + 4`");
    chat.dice([3]);
    alice.run("/roll $axe-2").await.assert_says("**$axe-2**").assert_says("= **5**");
}

#[tokio::test]
async fn deleting_a_macro_names_those_that_use_it() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    for (name, dice) in [("str", "3"), ("strong", "4"), ("axe", "d8+$str"), ("bow", "d6+$strong")] {
        alice.run(&format!("/macro set {name} dice:{dice}")).await;
    }
    assert!(!alice.run("/macro delete str").await.assert_says("`$axe` uses it").says("bow"));
}

#[tokio::test]
async fn a_roll_that_ended_up_in_a_label_is_one_tap_away() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    chat.dice([10, 11, 4]);
    alice.run("/r 1d20+5 # attack; 1d8+3 # damage").await.assert_says("were not rolled");
    alice.click("🎲").await.assert_says("attack = **16**").assert_says("damage = **7**");
}
