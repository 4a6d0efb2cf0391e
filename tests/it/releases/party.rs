//! Each file in `parties/` holds what one release made of a party with a lent and wounded hero, a co-GM, a
//! prepared foe, karma for a group and a game's offer. A release adds `target/tmp/party.txt`, as in `stored`.

use super::stored::{button_ids, leave_for_pinning, open, people, record, recordings};
use crate::sheet::play;
use crate::support::Chat;

#[tokio::test]
async fn the_party_of_every_release_and_of_this_one_opens_whole() {
    let today = record_a_party().await;
    leave_for_pinning("party.txt", &today);
    for record in recordings("parties").iter().chain([&today]) {
        assert_opens_whole(record).await;
    }
}

async fn record_a_party() -> String {
    let chat = Chat::new().await;
    let [greta, bob] = people(&chat);
    let cleo = chat.member("Cleo");
    for line in ["/gm register", "/gm co @Cleo", "/karma simple low_is_good:true", "/party"] {
        greta.run(line).await;
    }
    let party = greta.sees().into_iter().rfind(|it| it.button("Manage").is_some()).unwrap();
    for (player, hero) in [(&bob, "Harvey"), (&cleo, "Nora")] {
        play(player, hero, "cthulhu", "HP: 7/11\nLuck 40\nListen 50\nconditions: dazed").await;
        player.click_on(&party, "Join").await;
    }
    greta.click_on(&party, "Manage").await;
    greta.pick("Nora").await;
    greta.pick("Played today by Bob").await;
    greta.run("/karma panel").await;
    greta.pick("Leave out Bob").await;
    greta
        .upload("/foes file:ghoul.txt", "name: Ghoul\nsystem: cthulhu\nHP 13\nClaw attack 40")
        .await;
    let asked = greta.run("/gm ask Listen hard").await;
    chat.dice([1, 1, 5, 7]);
    bob.click_on(&asked, "Roll").await;
    bob.run("/r listen").await;
    chat.posts();
    record(&chat).await
}

async fn assert_opens_whole(record: &str) {
    let chat = open(record).await;
    let [greta, bob] = people(&chat);
    chat.advance("1m");
    greta.run("/gm show").await.assert_says("Co-GMs");
    greta.run("/foes").await.assert_says("Ghoul");
    greta.run("/karma panel").await.assert_says("Left out: **Bob**").assert_says("low is good");
    greta.run("/party").await;
    chat.posts().to_string().find("Bob for Cleo").unwrap();
    let message =
        bob.run("/sheet show").await.assert_says("HP 7/11").assert_says("dazed").message.id;
    let mut replies = String::new();
    for id in button_ids(record).iter().rev() {
        let reply = bob.send(&chat.discord.press(&bob.actor, message, id, None).unwrap()).await;
        assert!(!reply.says("no longer works") && !reply.says("went wrong"), "{id} gave:\n{reply}");
        replies += &reply.to_string();
    }
    assert!(replies.contains("Luck 40 → 33"), "{replies}");
    chat.posts();
}
