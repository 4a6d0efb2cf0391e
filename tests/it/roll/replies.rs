use insta::assert_snapshot;
use serde_json::json;
use tablekeep::unstable::standin::Channel;

use crate::support::Chat;

#[tokio::test]
async fn a_roll_shows_its_dice_to_everyone() {
    let chat = Chat::new().await;
    chat.dice([4, 12, 17]);
    assert_snapshot!(chat.member("Alice").run("/roll 3i+8").await, @r"
    `3i + 8`  [~~4~~, **12**, ~~17~~] + 8 = **20**
    [Roll again]
    ");
}

#[tokio::test]
async fn dice_work_in_a_dm_a_group_and_a_server_without_the_app() {
    let chat = Chat::new().await;
    let group = chat.discord.change(|world| world.add(Channel::new("friends", 3)));
    chat.discord.change(|world| world.servers.get_mut(&chat.server).unwrap().has_app = false);
    let alice = chat.member("Alice");
    for alice in [alice.in_dm(), alice.at(group), alice] {
        chat.dice([5, 6]);
        assert!(!alice.run("/r d6+1").await.assert_says("= **6**").is_private());
        alice.click("Roll again").await.assert_says("= **7**");
    }
}

#[tokio::test]
async fn an_error_is_private_points_at_the_place_and_changes_nothing() {
    let chat = Chat::new().await;
    let before = chat.state().await;
    chat.member("Alice").run("/roll 2d6 d4").await.assert_refused("2d6 d4\n    ^");
    assert_eq!(chat.state().await, before);
}

#[tokio::test]
async fn a_limit_is_refused_with_its_number_and_a_huge_roll_still_fits() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/roll 1001d6").await.assert_refused("000");
    alice.run("/roll 1d6/0").await.assert_refused("zero");
    let huge = alice.run(&format!("/roll 20(500d1) label:{}", "🎲".repeat(2_000))).await;
    assert_eq!(huge.to_string().matches("**500**").count(), 20, "{huge}");
}

#[tokio::test]
async fn a_label_stays_text_and_pings_nobody() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    for line in ["/roll d20 # @everyone **hi**", "/roll d20 # other label:@everyone **hi**"] {
        for roll in [alice.run(line).await, alice.click("Roll again").await] {
            roll.assert_says("@\u{200b}everyone \\*\\*hi\\*\\*");
            assert_eq!(roll.response["data"]["allowed_mentions"], json!({ "parse": [] }));
        }
    }
}

#[tokio::test]
async fn roll_again_rolls_for_whoever_presses_it_years_later() {
    let chat = Chat::new().await;
    chat.member("Alice").run("/roll 1d%+5 label:Stealth: 100%").await;
    chat.advance("20000h");
    chat.tick().await;
    chat.dice([17]);
    assert_snapshot!(chat.member("Bob").click("Roll again").await, @r"
    -# **Bob** rolls again
    **Stealth: 100%**
    `1d100 + 5`  [17] + 5 = **22**
    [Roll again]
    ");
}

#[tokio::test]
async fn a_roll_too_long_for_a_button_can_be_repeated_for_a_year() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.member("Alice"), chat.member("Bob"));
    alice.run(&format!("/roll 1d1{}", "+1".repeat(99))).await;
    bob.click("Roll again").await.assert_says("= **100**");
    bob.click("Roll again").await.assert_says("= **100**");
    chat.advance("8761h");
    chat.tick().await;
    bob.click("Roll again").await.assert_refused("no longer have the text");
}

#[tokio::test]
async fn the_message_menu_rolls_a_message_and_only_a_roll() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    chat.dice([3, 4]);
    assert!(!alice.use_on_message("Roll dice", "r 2d6").await.assert_says("= **7**").is_private());
    for chatter in ["good evening", "42", "", "I hit for 12", "it costs $five"] {
        let note = alice.use_on_message("Roll dice", chatter).await;
        assert!(!note.assert_refused("isn't a roll").says("^"));
    }
    alice.use_on_message("Roll dice", "2d6 d4").await.assert_refused("2d6 d4\n    ^");
}

#[tokio::test]
async fn a_public_roll_speaks_the_servers_language_and_a_private_one_the_rollers() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/roll 1d1>0").await.assert_says("Success");
    chat.admin("Ada").run("/settings language:de").await.assert_says("Deutsch");
    alice.run("/roll 1d1>0").await.assert_says("Gelungen");
    alice.run("/roll 1d1>0 visibility:private").await.assert_says("Success");
}
