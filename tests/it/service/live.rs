//! Live messages, whatever Discord and the other replicas do meanwhile.

use std::time::Duration;

use futures_util::future::join_all;
use tablekeep::unstable::discord::message::Message;
use tablekeep::unstable::discord::permissions::Permissions;
use tablekeep::unstable::outbox::{LiveMessage, Outgoing, Tag};
use tablekeep::unstable::standin::{Effect, Fault, Origin};

use super::probe;
use crate::support::Chat;

impl Chat {
    fn live(&self, text: &str) -> LiveMessage {
        LiveMessage::in_channel(self.channel, "list", Message::text(text))
    }

    async fn store(&self, live: LiveMessage) {
        let work = self.app.resources.begin();
        live.send(&work);
        work.commit().await.unwrap();
    }

    async fn show(&self, live: LiveMessage) -> Vec<String> {
        self.store(live).await;
        self.showing_after("0s").await
    }

    /// Every message that there is, with how often it was edited.
    async fn showing_after(&self, wait: &str) -> Vec<String> {
        self.advance(wait);
        self.deliver().await;
        self.posts();
        let world = self.discord.world();
        let shown = world.messages.iter().filter(|it| it.origin != Origin::PinNotice).map(|it| {
            let pin = if it.is_pinned { "📌" } else { "" };
            format!("{pin}{} {}", it.body["content"].as_str().unwrap(), it.edits)
        });
        shown.collect()
    }

    fn calls(&self, method: &str) -> usize {
        self.discord.world().requests.iter().filter(|line| line.starts_with(method)).count()
    }

    fn delete_newest(&self) {
        self.discord.change(|world| {
            let newest = world.messages.iter().rfind(|it| it.origin != Origin::PinNotice);
            world.delete(newest.unwrap().id);
        });
    }
}

#[tokio::test]
async fn it_is_posted_once_and_only_the_newest_waiting_edit_is_sent() {
    let chat = Chat::new().await;
    assert_eq!(chat.show(chat.live("a")).await, ["a 0"]);
    for text in ["b", "c"] {
        chat.store(chat.live(text)).await;
    }
    assert_eq!(chat.count("outbox").await, 1);
    assert_eq!(chat.show(chat.live("secret")).await, ["secret 1"]);
    assert!(!chat.state().await.concat().contains("secret"), "what was shown is not kept");
}

#[tokio::test]
async fn moving_down_is_not_lost_when_an_edit_follows_before_it_is_sent() {
    let chat = Chat::new().await;
    chat.show(chat.live("a")).await;
    chat.discord.change(|world| {
        let bob = world.add_person("Bob", Permissions::default());
        world.say(bob, chat.channel, "hello")
    });
    chat.store(chat.live("b").at_the_bottom()).await;
    assert_eq!(chat.show(chat.live("c")).await, ["hello 0", "c 0"]);
    assert_eq!(chat.show(chat.live("d")).await, ["hello 0", "d 1"]);
}

#[tokio::test]
async fn a_deleted_message_is_posted_and_pinned_again() {
    let chat = Chat::new().await;
    chat.show(chat.live("a").pinned()).await;
    chat.delete_newest();
    assert_eq!(chat.show(chat.live("b").pinned()).await, ["📌b 0"]);
    chat.delete_newest();
    assert_eq!(chat.show(chat.live("c").at_the_bottom()).await, ["c 0"]);
    assert_eq!(chat.count("outbox_failures").await, 0);
}

#[tokio::test]
async fn it_is_pinned_once_and_unpinned_and_does_without_the_right_to() {
    let chat = Chat::new().await;
    chat.show(chat.live("a").pinned()).await;
    assert_eq!(chat.show(chat.live("b").pinned()).await, ["📌b 1"]);
    assert_eq!(chat.show(chat.live("c")).await, ["c 2"]);
    assert_eq!(chat.calls("PUT"), 1);
    let without = Permissions::OF_THE_APP - Permissions::PIN_MESSAGES;
    chat.discord.change(|it| it.channels.get_mut(&chat.channel).unwrap().app_permissions = without);
    chat.show(chat.live("d").pinned()).await;
    assert_eq!(chat.show(chat.live("e").pinned()).await, ["e 4"]);
    assert_eq!((chat.calls("PUT"), chat.count("outbox_failures").await), (2, 0));
}

#[tokio::test]
async fn a_paced_message_waits_its_time_and_holds_up_no_other() {
    let chat = Chat::new().await;
    let paced = |text| chat.live(text).at_most_every(Duration::from_secs(15));
    chat.show(paced("a")).await;
    chat.store(paced("b")).await;
    let work = chat.app.resources.begin();
    Outgoing::to_channel(chat.channel, "post".to_owned()).send(&work);
    work.commit().await.unwrap();
    assert_eq!(chat.showing_after("14s").await, ["a 0", "post 0"]);
    chat.store(paced("c")).await;
    assert_eq!(chat.showing_after("1s").await, ["c 1", "post 0"]);
    chat.advance("15s");
    assert_eq!(chat.show(paced("d")).await, ["d 2", "post 0"]);
}

#[tokio::test]
async fn an_archived_thread_is_reopened_for_an_edit() {
    let chat = Chat::new().await;
    let thread = chat.discord.change(|world| world.add_thread(chat.channel, "fight"));
    let live = |text| LiveMessage::in_channel(thread, "list", Message::text(text));
    chat.show(live("a")).await;
    chat.advance("200h");
    assert_eq!(chat.show(live("b")).await, ["b 1"]);
    assert!(chat.discord.world().requests.contains(&format!("PATCH /channels/{thread}")));
}

#[tokio::test]
async fn edits_to_an_old_message_wait_for_discords_limit() {
    let chat = Chat::new().await;
    chat.show(chat.live("a")).await;
    chat.advance("2h");
    for text in ["b", "c", "d", "e"] {
        chat.show(chat.live(text)).await;
    }
    assert_eq!(chat.show(chat.live("f")).await, ["d 3"]);
    assert_eq!(chat.showing_after("6s").await, ["f 4"]);
    assert_eq!(chat.calls("PATCH"), 5);
}

#[tokio::test]
async fn a_post_whose_answer_was_lost_appears_once_and_is_brought_up_to_date() {
    let chat = Chat::new().await;
    chat.fail(Fault::once("POST", Effect::LoseAnswer));
    assert_eq!(chat.show(chat.live("a").at_the_bottom()).await, ["a 0"]);
    chat.store(chat.live("b")).await;
    assert_eq!(chat.showing_after("1s").await, ["b 1"]);
}

#[tokio::test]
async fn another_replica_shows_the_newest_state_after_one_died_in_an_edit() {
    let chat = Chat::new().await;
    chat.show(chat.live("a")).await;
    chat.store(chat.live("b")).await;
    chat.fail(Fault::once("PATCH", Effect::Hang));
    let (dying, mut changes) = (chat.replica().await, chat.discord.changes());
    tokio::select! {
        _ = dying.drain_outbox() => unreachable!("its edit hangs"),
        _ = changes.wait_for(|()| chat.calls("PATCH") == 1) => {}
    }
    assert_eq!(chat.show(chat.live("c")).await, ["a 0"]);
    assert_eq!(chat.showing_after("60s").await, ["c 1"]);
}

#[tokio::test]
async fn changes_that_race_with_two_workers_end_in_one_message_with_the_last_state() {
    let chat = Chat::new().await;
    let replica = chat.replica().await;
    chat.database().await.run_script("CREATE TABLE counter AS SELECT 0 AS n").await.unwrap();
    let changes = [&chat.app, &replica].into_iter().cycle().take(40).map(async |app| {
        let work = app.resources.begin();
        let count = work.tx().query_one("UPDATE counter SET n = n + 1 RETURNING n", &[]).await;
        let count: i32 = count.unwrap().get(0);
        let live = chat.live(&count.to_string());
        if count % 3 == 0 { live.at_the_bottom() } else { live }.send(&work);
        work.commit().await.unwrap();
        app.drain_outbox().await.unwrap();
    });
    join_all(changes).await;
    let showing = chat.showing_after("0s").await;
    assert!(matches!(&showing[..], [only] if only.starts_with("40 ")), "{showing:?}");
}

#[tokio::test]
async fn a_state_that_cannot_be_shown_is_reported_and_the_next_one_is_tried() {
    let chat = probe::chat().await;
    let tagged = |text| chat.live(text).tagged(Tag::new("probe", 0));
    chat.show(tagged("a")).await;
    chat.fail(Fault::once("PATCH", Effect::error(403, 50_001)));
    assert_eq!(chat.show(tagged("b")).await, ["a 0"]);
    assert_eq!(chat.show(tagged("c")).await, ["c 1"]);
    assert_eq!(chat.fates().await, ["Delivered", "Failed(NoAccess)", "Delivered"]);
}

#[tokio::test]
async fn a_reply_can_be_taken_over() {
    let chat = probe::chat().await;
    let reply = chat.member("Alice").run("/roll 1d6").await.message.id;
    assert_eq!(chat.show(chat.live("a").in_place_of(reply)).await, ["a 1"]);
}

#[tokio::test]
async fn a_key_is_forgotten_with_its_user_or_after_its_time() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    for text in ["a", "b"] {
        chat.show(LiveMessage::to_user(alice.id, "list", Message::text(text))).await;
    }
    assert_eq!(
        chat.show(chat.live("c").remembered_for("1h".parse().unwrap())).await,
        ["b 1", "c 0"]
    );
    chat.advance("2h");
    chat.tick().await;
    assert_eq!(chat.count("live_messages").await, 1);
    let question = alice.run("/forget").await;
    let yes = question.message.components().next().unwrap()["label"].as_str().unwrap();
    alice.click(yes).await;
    assert_eq!(chat.count("live_messages").await, 0);
}
