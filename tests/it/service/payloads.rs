use serde_json::{Value, json};
use tablekeep::unstable::standin::Channel;

use crate::support::Chat;

#[tokio::test]
async fn a_command_works_in_a_server_a_dm_and_as_a_user_install() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    let group = chat.discord.change(|world| world.add(Channel::new("friends", 3)));
    chat.discord.change(|world| world.servers.get_mut(&chat.server).unwrap().has_app = false);
    for actor in [alice.clone(), alice.in_dm(), alice.at(group)] {
        actor.run("/ping").await.assert_says("pong");
    }
    alice.run_unchecked("/new").await.assert_refused("added to the server");
    alice.in_dm().run_unchecked("/new").await.assert_refused("only in a server");
}

#[tokio::test]
async fn fields_that_are_missing_new_or_changed_do_not_fail_a_request() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    let needed = ["id", "type", "token", "data", "member"];
    let fields = alice.typing("/ping").payload.as_object().unwrap().clone();
    for field in fields.keys().filter(|field| !needed.contains(&field.as_str())) {
        for replacement in [None, Some(Value::Null), Some(json!([{ "new": 1.5 }]))] {
            let mut ping = alice.typing("/ping");
            ping.payload["brand_new"] = json!({ "a": [] });
            let payload = ping.payload.as_object_mut().unwrap();
            payload.remove(field);
            payload.extend(replacement.map(|value| (field.clone(), value)));
            alice.send(&ping).await.assert_says("pong");
        }
    }
}

#[tokio::test]
async fn an_unknown_command_or_button_gets_a_private_note() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    let mut command = alice.typing("/ping");
    command.payload["data"]["name"] = "retired".into();
    let note = alice.send(&command).await;
    note.assert_refused("don't know this command");
    for id in ["retired:1", "forget", "forget:maybe", "forget:true:more", ""] {
        let press = chat.discord.press(&alice.actor, note.message.id, id, None).unwrap();
        alice.send(&press).await.assert_refused("no longer works");
    }
}

#[tokio::test]
async fn options_are_checked_against_their_declaration() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run_unchecked("/roll").await.assert_refused("needs the option `dice`");
    alice
        .run_unchecked("/help cooking")
        .await
        .assert_refused("one of: dice, characters, gm, fight, battle");
    let mut wrong_type = alice.typing("/roll d20");
    wrong_type.payload["data"]["options"][0]["value"] = 20.into();
    alice.send(&wrong_type).await.assert_refused("can't read the option `dice`");
}
