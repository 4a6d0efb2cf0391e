//! Answers that go through the callback endpoint.

use axum::http::StatusCode;
use tablekeep::unstable::discord::id::ChannelId;
use tablekeep::unstable::standin::{Effect, Fault};

use super::probe;

#[tokio::test]
async fn a_picture_goes_to_the_callback_endpoint_and_the_request_gets_202() {
    let chat = probe::chat().await;
    let interaction = chat.probing(&chat.member("Alice"), "picture", "look");
    for _ in ["first", "repeat"] {
        let exchange = chat.discord.send(&chat.app.router, &interaction).await.unwrap();
        assert_eq!(exchange.status, StatusCode::ACCEPTED);
        assert!(exchange.message.unwrap().files[0].bytes.starts_with(b"\x89PNG"));
    }
}

#[tokio::test]
async fn when_the_picture_fails_the_words_go_inline() {
    let chat = probe::chat().await;
    let alice = chat.member("Alice");
    let expected = |text| format!("{text}\n-# The picture couldn't be shown this time.");
    assert_eq!(chat.probe(&alice, "picture", "broken").await.to_string(), expected("broken"));
    chat.fail(Fault::once("/callback", Effect::Refuse(502, "Bad Gateway".into())));
    assert_eq!(chat.probe(&alice, "picture", "look").await.to_string(), expected("look"));
}

#[tokio::test]
async fn a_callback_that_hangs_is_given_up() {
    let chat = probe::chat_with(|it| it.deadlines.answer_within = std::time::Duration::ZERO).await;
    chat.fail(Fault::always("/callback", Effect::Hang));
    let response = chat.probe(&chat.member("Alice"), "picture", "look").await.response;
    assert!(response.to_string().contains("couldn't be shown"), "{response}");
}

#[tokio::test]
async fn a_picture_that_is_slow_to_upload_follows_its_words() {
    let chat =
        probe::chat_with(|it| it.deadlines.picture_margin = it.deadlines.answer_within).await;
    let alice = chat.member("Alice");
    chat.fail(Fault::always("/callback", Effect::Hang));
    let first = chat.probe(&alice, "picture", "look").await;
    assert_eq!(first.response["data"]["content"], "look\n-# The picture is on its way.");
    let edited = alice.sees().pop().unwrap();
    assert_eq!(
        (edited.message.id, edited.to_string()),
        (first.message.id, "look\n🖼 dot.png".into())
    );
}

#[tokio::test]
async fn a_deferral_fixes_who_sees_the_slow_reply() {
    let chat = probe::chat().await;
    let reply = chat.probe(&chat.member("Alice"), "deferred", "at last").await;
    assert_eq!(reply.response["type"], 5);
    assert_eq!(reply.to_string(), "(private)\nat last\n🖼 dot.png");
}

#[tokio::test]
async fn a_deferral_that_had_to_go_inline_is_finished_a_little_later() {
    let chat = probe::chat().await;
    let alice = chat.member("Alice");
    chat.fail(Fault::once("/callback", Effect::error(500, 0)));
    chat.fail(Fault::once("@original", Effect::error(404, 10_015)));
    chat.probe(&alice, "deferred", "at last").await.assert_says("(thinking)");
    for wait in ["5s", "1s"] {
        chat.advance(wait);
        chat.deliver().await;
    }
    alice.sees().last().unwrap().assert_says("at last");
}

#[tokio::test]
async fn one_user_cannot_queue_up_slow_replies() {
    let chat = probe::chat().await;
    let (alice, bob) = (chat.member("Alice"), chat.member("Bob"));
    chat.hold_outbox();
    for user in [&alice, &alice, &bob] {
        chat.probe(user, "deferred", "slow").await.assert_says("(thinking)");
    }
    chat.probe(&alice, "deferred", "slow").await.assert_refused("busy");
}

#[tokio::test]
async fn a_thread_is_started_once_even_if_discords_answer_is_lost() {
    let chat = probe::chat().await;
    chat.fail(Fault::once("/threads", Effect::LoseAnswer));
    let reply = chat.probe(&chat.member("Alice"), "thread", "plans").await;
    chat.advance("1s");
    chat.deliver().await;
    assert_eq!(chat.fates().await, [format!("ThreadOpened(ChannelId({}))", reply.message.id)]);
    let thread = chat.discord.world().channels[&ChannelId(reply.message.id.0)].clone();
    assert_eq!((thread.name.as_str(), thread.archives_after_minutes), ("plans", Some(7 * 24 * 60)));
}
