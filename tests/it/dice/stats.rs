//! `/stats`.

use insta::assert_snapshot;

use crate::support::Chat;

#[tokio::test]
async fn stats_count_every_face_of_public_rolls_in_this_server() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.member("Alice"), chat.member("Bob"));
    chat.dice([4, 12, 17, 6, 1, 20, 20, 20]);
    alice.run("/roll 3i + d6").await;
    bob.run("/check dnd5e save").await;
    alice.run("/roll d20 visibility:private").await;
    alice.in_dm().run("/roll d20").await;
    alice.at(chat.add_channel_elsewhere("tavern")).run("/roll d20").await;

    assert_snapshot!(alice.run("/stats").await, @"
    (private)
    **Your d20 in this server**
    3 dice in public rolls, with a mean of **11**. A fair die averages 10.5.
    That is too few to judge.
    🖼 chart.png
    ");
    alice.run("/stats everyone:true").await.assert_says("4 dice").assert_says("**8.5**");
    alice.run("/stats die:6").await.assert_says("1 die in").assert_says("A fair die averages 3.5.");
}

#[tokio::test]
async fn without_rolls_to_count_it_says_how_to_get_some() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/stats die:8").await.assert_says("No public roll has shown a d8 yet.");
    alice.in_dm().run("/stats").await.assert_refused("in the server");
}
