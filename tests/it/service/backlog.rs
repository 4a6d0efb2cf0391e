//! The outbox while much is waiting in channels that fail.

use std::time::Duration;

use tablekeep::unstable::outbox::Outgoing;
use tablekeep::unstable::standin::{Effect, Fault};

use super::probe;
use crate::support::Chat;

/// Twenty channels with three messages each, and a pace of one request a second.
async fn backlog(failure: Effect) -> Chat {
    let chat = probe::chat_with(|it| it.deadlines.request_spacing = Duration::from_secs(1)).await;
    let alice = chat.member("Alice");
    chat.hold_outbox();
    for number in 0..20 {
        let channel = chat.add_channel(&number.to_string());
        chat.fail(Fault::always(format!("/channels/{channel}/"), failure.clone()));
        for _ in 0..3 {
            chat.probe(&alice.at(channel), "post", "lost").await;
        }
    }
    // Until each channel has failed once.
    let posts =
        || chat.discord.world().requests.iter().filter(|it| it.contains("/channels/")).count();
    while posts() < 20 {
        chat.deliver().await;
        chat.advance("5s");
    }
    chat
}

#[tokio::test]
async fn a_first_try_goes_before_all_channels_that_have_failed() {
    for failure in [Effect::error(500, 0), Effect::error(403, 50_001)] {
        let chat = backlog(failure).await;
        chat.probe(&chat.member("Bob"), "post", "healthy").await;
        chat.deliver().await;
        assert_eq!(chat.posts().to_string(), "#table: healthy\n");
        assert!(chat.count("outbox").await > 30);
    }
}

#[tokio::test]
async fn a_message_that_arrives_as_the_last_one_leaves_is_delivered() {
    let chat = probe::chat().await;
    let alice = chat.member("Alice");
    chat.hold_outbox();
    chat.probe(&alice, "post", "leaves").await;
    let leaving = chat.app.resources.begin();
    leaving.tx().run_script("DELETE FROM outbox").await.unwrap();
    let commit_once_awaited = async {
        let awaited = "SELECT FROM pg_locks WHERE NOT granted AND classid = 'outbox'::regclass";
        while leaving.tx().query(awaited, &[]).await.unwrap().is_empty() {}
        leaving.commit().await.unwrap();
    };
    tokio::join!(chat.probe(&alice, "post", "arrives"), commit_once_awaited);
    chat.deliver().await;
    assert_eq!(chat.posts().to_string(), "#table: arrives\n");
}

#[tokio::test]
async fn a_post_that_answers_a_tap_goes_before_those_of_a_tick() {
    let chat = probe::chat_with(|it| it.deadlines.request_spacing = Duration::from_secs(1)).await;
    let channels = Vec::from_iter((0..20).map(|it| chat.add_channel(&it.to_string())));
    let tick = chat.app.resources.begin();
    for channel in &channels {
        Outgoing::to_channel(*channel, "due".to_owned()).send(&tick);
    }
    tick.commit().await.unwrap();
    chat.advance("1s");
    let bob = chat.member("Bob");
    chat.hold_outbox();
    chat.probe(&bob, "post", "tapped").await;
    chat.probe(&bob.at(channels[19]), "post", "tapped").await;
    chat.deliver().await;
    let posts = chat.posts().to_string();
    assert!(posts.contains("#table: tapped") && posts.contains("#19: due"), "{posts}");
    assert!(chat.count("outbox").await > 10);
}
