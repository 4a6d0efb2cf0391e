//! A stand-in that is kinder than Discord would let every other test pass for nothing.

use std::time::Duration;

use axum::http::StatusCode;
use serde_json::{Value, json};
use tablekeep::unstable::discord::id::{ApplicationId, InteractionId};
use tablekeep::unstable::discord::message::Message;
use tablekeep::unstable::discord::rest::Rest;
use tablekeep::unstable::standin::{APPLICATION, Channel, Interaction};

use crate::support::{Chat, User};

fn rest(chat: &Chat) -> Rest {
    let app = chat.discord.credentials();
    Rest::new(&app.api_url, &app.token, Duration::from_secs(60), chat.clock.clone())
}

fn saying(text: &str) -> Value {
    json!({ "type": 4, "data": { "content": text, "allowed_mentions": { "parse": [] } } })
}

fn id_and_token(Interaction { payload, .. }: &Interaction) -> (InteractionId, &str) {
    (serde_json::from_value(payload["id"].clone()).unwrap(), payload["token"].as_str().unwrap())
}

/// The code with which Discord refuses the answer, if it does.
async fn call_back(chat: &Chat, (id, token): (InteractionId, &str), text: &str) -> Option<u64> {
    let sent = rest(chat).call_back(id, token, &saying(text).to_string(), Vec::new()).await;
    sent.err().map(|error| error.code().unwrap())
}

fn objection(chat: &Chat, user: &User, line: &str) -> String {
    chat.discord.command(&user.actor, line).unwrap_err().to_string()
}

#[tokio::test]
async fn only_what_the_registration_offers_is_sent() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    let group = chat.discord.change(|world| world.add(Channel::new("friends", 3)));
    assert_eq!(objection(&chat, &alice.in_dm(), "/new"), "/new is not offered here");
    assert!(objection(&chat, &alice.at(group), "/fudge panel").contains("not offered here"));
    assert!(objection(&chat, &alice, "/settings").contains("more permissions"));
    let suggestions = chat.discord.autocomplete(&alice.actor, "/roll d6 label:x");
    assert_eq!(suggestions.unwrap_err().to_string(), "label has no suggestions");
    let message = chat.discord.change(|world| world.say(alice.id, chat.channel, "d6"));
    assert!(chat.discord.message_command(&alice.actor, "No such", message).is_err());
    chat.discord.change(|world| world.servers.get_mut(&chat.server).unwrap().has_app = false);
    assert!(objection(&chat, &alice, "/new").contains("not offered here"));
}

#[tokio::test]
async fn a_thread_is_archived_in_spite_of_private_replies_until_someone_writes() {
    let chat = Chat::new().await;
    let thread = chat.discord.change(|world| world.add_thread(chat.channel, "thread"));
    let alice = chat.member("Alice").at(thread);
    let roll = alice.run("/roll d20").await.message.id;
    chat.advance("23h");
    assert!(alice.run("/help").await.is_private());
    chat.advance("1h");
    assert!(objection(&chat, &alice, "/help").contains("archived"));
    assert!(chat.discord.press(&alice.actor, roll, "roll:d20::", None).is_err());
    chat.discord.change(|world| world.say(alice.id, thread, "Hello"));
    alice.click("Roll again").await.assert_says("= **");
}

#[tokio::test]
async fn a_locked_thread_takes_no_answer_and_no_edit() {
    let chat = Chat::new().await;
    let thread = chat.discord.change(|world| world.add_thread(chat.channel, "thread"));
    let [answered, ping] = ["Alice", "Bob"].map(|it| chat.member(it).at(thread).typing("/ping"));
    assert_eq!(call_back(&chat, id_and_token(&answered), "pong").await, None);
    chat.discord.change(|world| world.channels.get_mut(&thread).unwrap().is_locked = true);
    assert_eq!(call_back(&chat, id_and_token(&ping), "pong").await, Some(160_005));
    let (rest, later) = (rest(&chat), Message::text("later"));
    let edit = rest.edit_original(APPLICATION, id_and_token(&answered).1, &later, Vec::new()).await;
    assert_eq!(edit.unwrap_err().code(), Some(160_005));
}

#[tokio::test]
async fn a_token_is_good_only_with_its_interaction_and_its_app() {
    let chat = Chat::new().await;
    let ping = chat.member("Alice").typing("/ping");
    let (id, token) = id_and_token(&ping);
    assert_eq!(call_back(&chat, (InteractionId(1), token), "pong").await, Some(10_062));
    assert_eq!(call_back(&chat, (id, token), "pong").await, None);
    let of_another = rest(&chat).original(ApplicationId(1), token).await;
    assert_eq!(of_another.unwrap_err().code(), Some(10_015));
    rest(&chat).original(APPLICATION, token).await.unwrap();
}

#[tokio::test]
async fn the_first_answer_counts_and_a_200_without_one_is_a_breach() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    let ping = alice.typing("/ping");
    call_back(&chat, id_and_token(&ping), "first").await;
    let second = saying("second").to_string();
    assert_eq!(
        chat.discord.receive(&ping, StatusCode::OK, second.as_bytes()).response,
        saying("first")
    );

    chat.discord.receive(&alice.typing("/ping"), StatusCode::OK, b"pong");
    let breaches = chat.discord.change(|world| std::mem::take(&mut world.breaches));
    assert_eq!(breaches, ["a 200 must hold a response"]);
}

#[tokio::test]
async fn a_nonce_lasts_three_minutes_from_its_first_use() {
    let chat = Chat::new().await;
    for new_posts in [1, 0, 1] {
        rest(&chat)
            .post(chat.channel, &String::from("Hello").into(), "1", Vec::new())
            .await
            .unwrap();
        assert_eq!(chat.posts().len(), new_posts);
        chat.advance("2m");
    }
}

#[tokio::test]
async fn each_new_pin_is_announced() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    let roll = alice.run("/roll d20").await.message.id;
    for (is_pinned, notices) in [(true, 1), (true, 1), (false, 1), (true, 2)] {
        rest(&chat).pin(chat.channel, roll, is_pinned).await.unwrap();
        assert_eq!(alice.sees().iter().filter(|it| it.says("pinned a message")).count(), notices);
    }
}

#[tokio::test]
async fn a_channels_category_is_not_taken_for_the_parent_of_a_thread() {
    let chat = Chat::new().await;
    let gina = chat.member("Gina");
    gina.run("/gm register").await;
    let mut show = gina.at(chat.add_channel("other")).typing("/gm show");
    let parent = &mut show.payload["channel"]["parent_id"];
    assert!(parent.is_string());
    // Only a table under the category's id would show the mistake.
    *parent = json!(chat.channel);
    assert!(!gina.send(&show).await.says("@Gina"));
}
