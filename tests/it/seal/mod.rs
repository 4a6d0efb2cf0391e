//! Sealed tables, and their proofs.

mod endings;
mod large_proofs;
pub mod outsider;
mod replicas;
mod rolls;
mod secrecy;

use std::process::Output;

use serde_json::Value;

use crate::dice::terminal::tablekeep;
use crate::support::{Chat, Seen, User};

/// What [`sealed_table`] draws.
const SEED: &str = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";

/// `#table` with Gina as its GM and Bob as a player. Whispers go only to the log.
async fn sealed_table() -> (Chat, User, User) {
    let (chat, gina, bob) = crate::gm::table().await;
    gina.run("/gm whispers off").await;
    seal(&chat, &gina).await;
    (chat, gina, bob)
}

async fn seal(chat: &Chat, gm: &User) -> Seen {
    chat.dice((1..=16).cycle().take(64));
    gm.run("/gm seal").await
}

/// The number that a message carries.
fn number(roll: &Seen) -> Option<u64> {
    number_in(&roll.to_string())
}

fn number_in(text: &str) -> Option<u64> {
    text.split("🔒 ").nth(1)?.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

/// The proof that a message carries, once `tablekeep verify` has accepted it.
#[track_caller]
fn proof_in(message: &Seen) -> Value {
    let [file] = &message.message.files[..] else { panic!("no proof in:\n{message}") };
    assert_eq!(file.name, "proof.json");
    let verdict = verify(&file.bytes);
    assert!(verdict.status.success(), "{verdict:?}");
    let proof: Value = serde_json::from_slice(&file.bytes).unwrap();
    message.assert_says(proof["seed"].as_str().unwrap());
    proof
}

fn rolls_in(proof: &Value) -> &[Value] {
    proof["rolls"].as_array().unwrap()
}

fn verify(bytes: &[u8]) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    tablekeep(&["verify", file.path().to_str().unwrap()])
}
