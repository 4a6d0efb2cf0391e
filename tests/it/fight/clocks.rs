use futures_util::future::join_all;
use insta::assert_snapshot;

use crate::support::Chat;

#[tokio::test]
async fn a_clock_turns_between_empty_and_full_and_is_posted_again_by_name() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/clock name:Alarm size:6").await;
    for label in ["−", "+", "+", "+"] {
        alice.click(label).await;
    }
    assert_snapshot!(alice.click("−").await, @r"
    Alarm ●●○○○○
    [−] [+] [Delete]
    ");
    alice.run("/clock name:alarm").await.assert_says("Alarm ●●○○○○");
    alice.run("/clock name:Alarm size:2").await;
    alice.click("+").await.assert_says("Alarm ●●\n");
    alice.run("/clock name:Heat").await.assert_says("Heat ○○○○\n");
    assert_eq!(alice.suggestions("/clock name:al").await, ["Alarm"]);
    assert_snapshot!(alice.run("/clock").await, @r"
    (private)
    │ Clocks in this channel
    │ Alarm ●●
    │ Heat ○○○○
    <Post one again…: Alarm | Heat>
    ");
    assert!(!alice.pick("Heat").await.assert_says("Heat ○○○○").is_private());
}

#[tokio::test]
async fn a_large_clock_is_a_number_and_works_in_a_dm() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice").in_dm();
    alice.run("/clock name:AsP size:35 value:35").await;
    assert_snapshot!(alice.click("−5").await, @r"
    AsP 30/35
    [−5] [−] [+] [+5] [Delete]
    ");
}

#[tokio::test]
async fn only_its_maker_and_the_gm_change_a_clock_and_a_refusal_changes_nothing() {
    let chat = Chat::new().await;
    let [gina, alice, bob] = ["Gina", "Alice", "Bob"].map(|name| chat.member(name));
    gina.run("/gm register").await;
    let clock = alice.run("/clock name:Alarm").await;
    let before = chat.state().await;
    for refused in
        [bob.click("+").await, bob.click("Delete").await, bob.run("/clock name:Alarm size:8").await]
    {
        refused.assert_refused("Only @Alice and this table's GM");
    }
    alice.run("/clock name:Alarm value:5").await.assert_refused("only goes up to 4");
    alice.run("/clock size:6").await.assert_refused("needs a name");
    alice
        .run(&format!("/clock name:{}", "a".repeat(51)))
        .await
        .assert_refused("up to 50 characters");
    assert_eq!(chat.state().await, before);
    gina.click("+").await.assert_says("●○○○");
    assert_snapshot!(gina.click("Delete").await, @"-# Deleted: Alarm ●○○○");
    alice.click_on(&clock, "+").await.assert_refused("has been deleted");
}

#[tokio::test]
async fn a_hidden_clock_is_its_makers_alone_until_it_is_revealed() {
    let chat = Chat::new().await;
    let [gina, alice] = ["Gina", "Alice"].map(|name| chat.member(name));
    gina.run("/gm register").await;
    let hidden = alice.run("/clock name:Betrayal hidden:true").await;
    assert!(alice.click("+").await.assert_says("●○○○ 🙈").is_private());
    gina.click_on(&hidden, "+").await.assert_refused("has been deleted");
    gina.run("/clock").await.assert_says("no clocks");
    assert_eq!(gina.suggestions("/clock name:B").await, [""; 0]);
    gina.run("/clock name:Betrayal").await.assert_says("Betrayal ○○○○\n");
    gina.click("Delete").await;
    assert!(
        !alice.run("/clock name:Betrayal hidden:false").await.assert_says("●○○○\n").is_private()
    );
    assert!(alice.click_on(&hidden, "+").await.assert_says("●●○○\n").is_private());
}

#[tokio::test]
async fn a_channel_holds_25_for_a_year_after_their_last_change() {
    let chat = Chat::new().await;
    let [alice, bob] = ["Alice", "Bob"].map(|name| chat.member(name));
    bob.run("/clock name:Secret hidden:true").await;
    for number in 0..25 {
        alice.run(&format!("/clock name:{number}{}", "*".repeat(48))).await;
    }
    alice.run("/clock name:Another").await.assert_refused("holds 25");
    assert!(!alice.run("/clock").await.says("…\n"));
    chat.advance("4000h");
    alice.click("+").await;
    chat.advance("4800h");
    chat.tick().await;
    assert_eq!(chat.count("clocks").await, 1);
}

#[tokio::test]
async fn twenty_taps_at_once_on_two_replicas_count_twenty_times() {
    let chat = Chat::new().await;
    let (alice, replica) = (chat.member("Alice"), chat.replica().await);
    let clock = alice.run("/clock name:Tally size:99").await;
    let fingers = [alice.clone(), alice.via(&replica)];
    join_all(fingers.iter().cycle().take(20).map(|it| it.click_on(&clock, "+"))).await;
    chat.deliver().await;
    assert_eq!(alice.sees().len(), 1);
    alice.sees()[0].assert_says("Tally 20/99");
}

#[tokio::test]
async fn an_open_clocks_name_is_not_hidden_a_second_time_and_the_list_offers_every_clock() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.member("Alice"), chat.member("Bob"));
    for number in 0..20 {
        alice.run(&format!("/clock name:{number} hidden:true")).await;
    }
    for number in 19..29 {
        bob.run(&format!("/clock name:{number}")).await;
    }
    alice.run("/clock name:28 hidden:true").await.assert_refused("an open clock of that name");
    alice.run("/clock name:19 hidden:false").await.assert_refused("an open clock of that name");
    bob.run("/clock name:19 hidden:true size:6").await.assert_says("19 ○○○○○○");
    let open = bob.run("/clock name:19 hidden:false value:1").await;
    assert!(!open.assert_says("19 ●○○○").is_private());
    let list = alice.run("/clock").await;
    assert!(
        (0..29)
            .all(|number| list.says(&format!(" {number} |")) || list.says(&format!(" {number}>")))
    );
    alice.pick_on(&list, "28").await.assert_says("28 ○○○○");
}
