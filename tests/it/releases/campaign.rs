//! Each file in `campaigns/` holds what one release made of a character, a fight, a clock, two seals
//! and a battle against computer tanks. A release adds `target/tmp/campaign.txt`, as in `stored`.

use super::offered::OUTDATED_BUTTONS;
use super::stored::{button_ids, fill_with, leave_for_pinning, open, people, record, recordings};
use crate::support::{Chat, cluster, connect, new_schema};

const FORMAT_2: &str = include_str!("campaigns/0.3.txt");
const HERO: &str =
    "name: Alrik\nsystem: ilaris\ninitiative: 8\nWS*: 7\nKlettern 8\nAxt AT 12\nAxt TP: 2d6+3";

#[tokio::test]
async fn the_campaign_of_every_release_opens_whole() {
    for record in recordings("campaigns") {
        assert_opens_whole(&record).await;
    }
}

#[tokio::test]
async fn the_campaign_of_this_release_opens_whole() {
    let record = record_a_campaign().await;
    leave_for_pinning("campaign.txt", &record);
    assert_opens_whole(&record).await;
}

async fn record_a_campaign() -> String {
    let chat = Chat::new().await;
    let [greta, bob] = people(&chat);
    bob.upload("/sheet import file:alrik.txt", HERO).await;
    greta.run("/gm register").await;
    greta.run("/gm seal").await;
    bob.run("/roll d20 # lockpicking").await;
    for line in [
        "/gm unseal",
        "/gm seal",
        "/clock name:Alarm size:6 value:2",
        "/init start system:ilaris",
        "/init add Orc initiative:4 health:7 count:2 attack:10 defence:8 damage:2d6+2",
    ] {
        greta.run(line).await;
    }
    bob.click("Join").await;
    greta.click("Next").await;
    bob.run("/skill Axt AT").await;
    bob.click("Orc 1").await;
    greta.run("/gm unseal").await;
    greta.run("/gm seal").await;
    bob.run("/sheet track Wounds value:1d2").await;
    greta.run("/init set Orc 1 note:prone").await;
    bob.run("/new preset:evening bots:2").await;
    bob.click("Join").await;
    bob.click("Start").await;
    chat.hold_outbox();
    greta.run("/init hit Orc 2 amount:15").await;
    chat.posts();
    record(&chat).await
}

async fn assert_opens_whole(record: &str) {
    let chat = open(record).await;
    let [greta, bob] = people(&chat);
    chat.advance("1m");
    chat.deliver().await;
    assert!(chat.posts().to_string().contains("Orc 2"), "the waiting list was not posted");
    bob.run("/sheet show").await.assert_says("Alrik").assert_says("Klettern");
    greta.run("/init show").await.assert_says("Alrik").assert_says("prone");
    greta.run("/clock").await.assert_says("Alarm").assert_says("●●○○○○");
    bob.run("/recap").await.assert_says("Bob");
    bob.run("/list").await.assert_says("🤖");
    bob.run("/skill Klettern").await.assert_says("🔒");
    let message = greta.run("/gm unseal").await.assert_says("2 rolls were made").message.id;
    for id in button_ids(record) {
        let press = chat.discord.press(&bob.actor, message, &id, None).unwrap();
        let reply = bob.send(&press).await;
        assert!(
            reply.says("no longer works")
                == OUTDATED_BUTTONS.contains(&id.split(':').next().unwrap())
                && !reply.says("something went wrong"),
            "{id} gave:\n{reply}"
        );
    }
    chat.posts();
}

#[tokio::test]
async fn a_waiting_proof_and_a_recap_of_format_2_are_brought_up_to_date() {
    let database = cluster().address().in_schema(&new_schema().await);
    let db = connect(&database).await;
    fill_with(&db, FORMAT_2).await;
    let as_released = r#"
        DELETE FROM outbox;
        UPDATE table_rolls SET summary = jsonb_set(summary, '{result}', '"Success  **QL 3**"');
        SET session_replication_role = origin;
        INSERT INTO outbox (lane, job, created_at, due_at)
        SELECT 'channel ' || channel_id, jsonb_build_object('nonce', 'ab', 'tag', null, 'errand',
            jsonb_build_object('post', jsonb_build_object('channel', channel_id::text, 'is_line', false,
                'message', jsonb_build_object('content', 'The proof', 'pictures', jsonb_build_array(
                    jsonb_build_object('painter', 'proof', 'scene', file, 'file_name', 'proof.json',
                        'alt_text', 'proof')))))), ended_at, ended_at
        FROM proofs"#;
    db.run_script(as_released).await.unwrap();
    let proof: String = db.query_one("SELECT file FROM proofs", &[]).await.unwrap().get(0);

    let chat = Chat::with(|setup| setup.database = database).await;
    assert_eq!(chat.count("outbox WHERE job::text LIKE '%faces%'").await, 0);
    chat.advance("1m");
    chat.deliver().await;
    assert_eq!(chat.posts()[0].message.files[0].bytes, proof);
    assert_eq!(chat.count("table_rolls WHERE summary ->> 'result' <> 'Success  QL 3'").await, 0);
}

#[tokio::test]
async fn a_fight_of_format_2_hands_its_wounds_and_notes_to_the_characters() {
    let database = cluster().address().in_schema(&new_schema().await);
    let db = connect(&database).await;
    fill_with(&db, FORMAT_2).await;
    // Alrik has a note and a threshold of the fight's own, and has just taken four wounds.
    let wounded = r#"
        UPDATE fights SET tracker = jsonb_set(jsonb_set(tracker,
            '{fight,combatants,2,notes}', '[{"text": "muddy", "ends": null}]'),
            '{fight,combatants,2,body,wounds,armoured}', '9');
        UPDATE fights SET tracker = jsonb_insert(jsonb_set(tracker, '{fight,combatants,2,body,wounds,wounds}', '4'),
            '{history,999}', jsonb_build_object('deed', '{"hit": null}'::jsonb, 'entered', '[]'::jsonb,
                'progress', tracker #> '{fight,progress}', 'earlier', jsonb_build_array(tracker #> '{fight,combatants,2}')))"#;
    db.run_script(wounded).await.unwrap();

    let chat = Chat::with(|setup| setup.database = database).await;
    let [greta, bob] = people(&chat);
    chat.advance("1m");
    bob.in_dm()
        .run("/sheet show")
        .await
        .assert_says("Wounds 4 (−4) · muddy")
        .assert_says("WS\\* 7");
    bob.in_dm().run("/sheet track Wounds value:+1").await;
    greta
        .run("/init show")
        .await
        .assert_says("5 wounds, −6, staggering · WS\\* 9 · muddy")
        .assert_says("Orc 2 · 2 wounds");
    greta.click("Undo").await;
    greta
        .run("/init show")
        .await
        .assert_says("-# Orc 1: Attack `1i + 10` · Defence `1i + 8` · Damage `2d6 + 2`");
    bob.run("/sheet show").await.assert_says("Wounds 1 · muddy");
    chat.deliver().await;
    chat.posts();
}
