//! What one member can make the host keep by means of proofs.

use super::{proof_in, sealed_table};

const MANY_DICE: &str = "/roll 1000(100d1000000)";

#[tokio::test]
async fn no_receipt_or_waiting_message_holds_a_copy_of_a_proof_or_a_recap() {
    let (chat, gina, bob) = sealed_table().await;
    bob.run("/roll 100(100d1000000)").await;
    for _ in 0..60 {
        bob.run("/roll 40d6 # a-label-in-the-recap").await;
    }
    chat.hold_outbox();
    let ended = gina.at(crate::gm::thread(&chat, "cellar")).run("/gm unseal").await;
    bob.click_on(&ended, "Send me the proof").await;
    let rows = chat.stored_apart_from(&["proofs"]).await;
    assert!(rows.iter().all(|row| row.len() < 8_000), "a row holds the proof");
    gina.run("/recap").await;
    assert_eq!(chat.count("receipts WHERE length(callback::text) > 8000").await, 0);

    chat.deliver().await;
    let proof = proof_in(&chat.posts()[0]);
    assert_eq!(proof_in(bob.sees().last().unwrap()), proof);
}

#[tokio::test]
async fn one_person_gets_twenty_files_an_hour_and_can_still_roll() {
    let (chat, gina, bob) = sealed_table().await;
    let ended = gina.run("/gm unseal").await;
    for _ in 0..20 {
        assert_eq!(bob.click_on(&ended, "Send me the proof").await.message.files.len(), 1);
    }
    bob.click_on(&ended, "Send me the proof").await.assert_refused("20 files an hour");
    bob.run("/roll d20").await.assert_says("= **");
    bob.run("/recap").await.assert_refused("20 files an hour");
    proof_in(&gina.click_on(&ended, "Send me the proof").await);
    chat.advance("1h");
    proof_in(&bob.click_on(&ended, "Send me the proof").await);
}

#[tokio::test]
async fn once_a_servers_proofs_are_large_only_ordinary_rolls_are_sealed() {
    let (chat, gina, bob) = sealed_table().await;
    bob.run(MANY_DICE).await.assert_says("🔒 1");
    gina.run("/gm unseal").await;
    let grow = "UPDATE proofs SET file = repeat('x', 9000000)";
    chat.database().await.run_script(grow).await.unwrap();
    gina.run("/gm seal").await;
    bob.run(MANY_DICE).await.assert_says("🔒 1");
    bob.run(MANY_DICE).await.assert_refused("10 MB");
    bob.run("/roll 100d6").await.assert_says("🔒 2");
    chat.advance("721h");
    chat.tick().await;
    bob.run(MANY_DICE).await.assert_says("🔒 3");
}
