//! A judge that passes everything would make every other test worthless.

use serde_json::json;

use super::*;
use crate::platform::discord::id::{GuildId, UserId};

fn dm() -> Channel {
    Channel { dm_with: Some(UserId(5)), ..Channel::new("DM", 1) }
}

fn with(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

#[track_caller]
fn assert_finds(Findings { refused: breaches, .. }: Findings, expected: &str) {
    assert!(breaches.iter().any(|it| it.contains(expected)), "no {expected:?} in {breaches:?}");
}

#[test]
fn every_rule_for_messages_is_enforced() {
    let good = json!({ "content": "𝔸".repeat(1000), "allowed_mentions": { "parse": [] } });
    assert_eq!(message(Use::Post, &dm(), &good, &[]), Findings::default());
    let button = |id: &str| json!({ "type": 2, "style": 1, "label": "a", "custom_id": id });
    let row = |components: Vec<Value>| json!({ "type": 1, "components": components });
    let menu = json!({ "type": 3, "custom_id": "m", "options": [{ "label": "a", "value": "a" }] });
    let arrow = with(button("a"), json!({ "emoji": { "name": "↗" } }));
    let long = json!({ "description": "a".repeat(3001) });
    for (change, expected) in [
        (json!({ "content": "🎲".repeat(1001) }), "content: 2002"),
        (json!({ "content": " " }), "empty"),
        (json!({ "content": "⟦key⟧" }), "translation"),
        (json!({ "contents": "a" }), "unknown key"),
        (json!({ "flags": 64 }), "flags"),
        (json!({ "nonce": "a".repeat(26) }), "nonce"),
        (json!({ "allowed_mentions": null }), "mentions"),
        (json!({ "allowed_mentions": { "parse": ["users"] } }), "mentions"),
        (json!({ "embeds": [long, long] }), "all embeds"),
        (json!({ "embeds": [{ "image": { "url": "attachment://a.png" } }] }), "not attached"),
        (json!({ "attachments": [{ "id": "0", "filename": "a.png" }] }), "files differ"),
        (json!({ "components": vec![row(vec![button("a")]); 6] }), "rows: 6"),
        (json!({ "components": [row(vec![button("a"); 6])] }), "in a row: 6"),
        (json!({ "components": [row(vec![button("a"); 2])] }), "used twice"),
        (json!({ "components": [row(vec![button(&"a".repeat(101))])] }), "custom_id"),
        (json!({ "components": [row(vec![button("a"), menu])] }), "exactly one menu"),
        (json!({ "components": [row(vec![arrow])] }), "no emoji"),
    ] {
        assert_finds(message(Use::Post, &dm(), &with(good.clone(), change), &[]), expected);
    }
}

#[test]
fn a_response_must_suit_its_interaction() {
    assert_eq!(response(3, &dm(), &json!({ "type": 6 }), &[]), Findings::default());
    assert_finds(response(2, &dm(), &json!({ "type": 6 }), &[]), "does not answer");
    assert_finds(response(4, &dm(), &json!({ "type": 4 }), &[]), "does not answer");
    assert_finds(
        response(2, &dm(), &json!({ "type": 5, "data": { "flags": 4096 } }), &[]),
        "flags",
    );
}

#[test]
fn every_rule_for_commands_is_enforced() {
    let entry = |kind: u8, name: &str, more: Value| {
        let described = json!({ "description": "a", "description_localizations": { "de": "a" } });
        with(with(described, json!({ "type": kind, "name": name })), more)
    };
    let (text, required) = (entry(3, "a", json!({})), entry(3, "b", json!({ "required": true })));
    let both = entry(3, "a", json!({ "autocomplete": true, "choices": [] }));
    let choices = vec![json!({ "name": "a".repeat(100), "value": "a".repeat(100) }); 25];
    let wordy = ["a", "b"].map(|name| entry(3, name, json!({ "choices": choices })));
    assert_eq!(
        commands(&json!([entry(1, "roll", json!({ "options": [required, text] }))])),
        Findings::default()
    );
    for (change, expected) in [
        (json!({ "name": "Roll" }), "no allowed name"),
        (json!({ "name_localizations": { "de": "Würfeln" } }), "no allowed name"),
        (
            json!({ "options": [required, entry(3, "a", json!({ "name_localizations": { "de": "b" } }))] }),
            "used twice",
        ),
        (json!({ "description": "" }), "description"),
        (json!({ "description_localizations": { "de-DE": "a" } }), "locales"),
        (json!({ "contexts": [2], "integration_types": [0] }), "user install"),
        (json!({ "default_member_permissions": 32 }), "bit string"),
        (json!({ "options": [text, required] }), "required option after"),
        (json!({ "options": [text, text] }), "used twice"),
        (json!({ "options": [text, entry(1, "b", json!({}))] }), "subcommand"),
        (json!({ "options": [both] }), "both choices and autocomplete"),
        (json!({ "options": wordy }), "all of roll"),
    ] {
        assert_finds(commands(&json!([entry(1, "roll", change)])), expected);
    }
}

#[test]
fn a_text_may_have_199_formatted_pieces_and_no_more() {
    let breaches = |text: String| {
        let body = json!({ "content": text, "allowed_mentions": { "parse": [] } });
        message(Use::Reply, &dm(), &body, &[])
    };
    let most = "**~~1~~** ✅ `*`\\* ".repeat(49) + "\n-# <#1> <t:1:R>";
    assert_eq!(breaches(most.clone()), Findings::default());
    assert_finds(breaches(most + "*a*"), "formatted pieces in content: 200");
}

#[test]
fn a_mention_that_may_show_as_a_number_is_noted_in_replies_and_edits_alike() {
    let data = json!({
        "content": r"<@1> <@2> \<@3> <@&4> <@5>", "allowed_mentions": { "parse": [], "users": ["1"] },
        "embeds": [{ "description": r"<@1> \<@3>" }],
    });
    let in_a_server = Channel { server: Some(GuildId(1)), ..Channel::new("table", 0) };
    let expected = [&["<@2>", "<@1>"][..], &["<@2>", "<@5>", "<@1>"]];
    for (place, expected) in [dm(), in_a_server].into_iter().zip(expected) {
        for kind in [MESSAGE, UPDATE] {
            let found = response(COMPONENT, &place, &json!({ "type": kind, "data": data }), &[]);
            assert_eq!(Vec::from_iter(found.garbled.iter().map(|it| &it[..4])), expected);
            assert_eq!(found.refused, [""; 0]);
        }
    }
}

#[test]
fn a_misspelt_setting_of_the_app_is_found() {
    assert_finds(application(&json!({ "interaction_endpoint_url": "a" })), "unknown key");
    let installs = json!({ "1": { "oauth2_install_params": { "scope": [] } } });
    assert_finds(application(&json!({ "integration_types_config": installs })), "key: scope");
}
