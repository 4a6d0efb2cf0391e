//! Which rolls a seal covers, and what becomes of them.

use insta::assert_snapshot;

use super::{number, outsider, proof_in, rolls_in, seal, sealed_table, verify};
use crate::dice::terminal::tablekeep;
use crate::gm::{table, thread};
use crate::support::Chat;

#[tokio::test]
async fn a_sealed_evening_from_the_commitment_to_the_verdict() {
    let (chat, gina, bob) = table().await;
    let mut evening = vec![seal(&chat, &gina).await];
    evening.push(bob.run("/roll 1d20+5 label:Bob sneaks").await);
    evening.push(bob.run("/check ilaris 8 difficulty:16").await);
    evening.push(bob.run("/gm show").await);
    evening.push(gina.run("/gm unseal").await);
    evening.push(bob.run("/gm show").await);
    assert_snapshot!(Vec::from_iter(evening.iter().map(ToString::to_string)).join("\n\n"), @"
    🔒 **Gina has sealed this table.** Fudge and karma are off, and a secret seed now decides every public roll.
    Commitment: `a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e`
    -# `/gm unseal` posts the seed, with which anyone can check each numbered roll. A seal lasts for up to 5000 rolls.

    **Bob sneaks**
    `1d20 + 5`  [4] + 5 = **9**
    -# 🔒 1
    [Roll again]

    -# Ilaris · check
    `3i + 8 >= 16`  [~~18~~, ~~7~~, **8**] + 8 = **16** vs 16
    ✅ Success (exactly)
    -# 🔒 2
    [Roll again]

    (private)
    🎭 @Gina is the GM of #table.
    🔒 It is sealed, with 2 rolls so far. Fudge and karma are off.
    Commitment: `a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e`

    🔓 **Gina has unsealed this table.**
    2 rolls were made under the seal.
    Seed: `0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef`
    Commitment: `a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e`
    -# `tablekeep verify proof.json` recomputes every die. A roll without 🔒 cannot be checked.
    🖼 proof.json
    [Send me the proof]

    (private)
    🎭 @Gina is the GM of #table.
    It isn't sealed.
    🔓 The last seal here ended <2027-01-04 12:00 R>.
    [Send me the proof]
    ");
    outsider::recompute(&proof_in(&evening[4]), |_| 20);
    let file = &evening[4].message.files[0].bytes;
    assert_snapshot!(str::from_utf8(file).unwrap(), @r#"
    {
    "commitment": "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e",
    "seed": "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef",
    "rolls": [
    {"number":1,"dice":"1d20 + 5","faces":[4],"totals":[9]},
    {"number":2,"dice":"3i + 8 >= 16","faces":[18,7,8],"totals":[16]}
    ]
    }
    "#);
    assert_snapshot!(str::from_utf8(&verify(file).stdout).unwrap(), @"
    The proof holds: every die follows from the seed.
    Commitment: a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e
    Rolls: 2
    Dice: 4
    Compare the commitment with the one that was posted when the table was sealed, and the rolls with those in the chat, up to the last 🔒.
    ");
    assert_eq!(number(&bob.run("/roll d20").await), None);
}

#[tokio::test]
async fn every_way_of_rolling_in_public_is_numbered_and_in_the_proof() {
    let (chat, gina, bob) = sealed_table().await;
    bob.run("/macro set sword dice:1d20+3").await;
    let mut replies = Vec::new();
    let long = format!("/roll d20 # {}", "long ".repeat(30));
    for line in [
        "/roll d20",
        "/r 2d20kh1 kind:attack",
        "/roll 3(1i+2 >= 12); 2z",
        "/roll 6(4d20kh3) sort",
        "/roll 200d20!",
        "/roll 7",
        &long,
        "/macro roll sword",
        "/roll $sword + 1",
        "/check ilaris 8 combat:true fate:point",
        "/check dsa4 12/13/14 skill:7",
        "/check dsa5 12/13/14 skill:7 modifier:-1",
        "/check dnd5e death-save",
        "/check pf2e skill modifier:9 dc:20",
    ] {
        replies.push(bob.run(line).await);
        replies.push(gina.click("Roll again").await);
    }
    // A text that is read in two ways offers both.
    let offers = bob.run("/roll 6 #4d20").await;
    replies.push(bob.click_on(&offers, "🎲").await);
    replies.push(bob.use_on_message("Roll dice", "3i+8").await);
    replies.push(bob.at(thread(&chat, "tavern")).run("/roll d20").await);
    let numbers =
        Vec::from_iter(replies.iter().map(|it| number(it).unwrap_or_else(|| panic!("{it}"))));
    assert_eq!(numbers, Vec::from_iter(1..=replies.len() as u64));

    let proof = proof_in(&gina.run("/gm unseal").await);
    outsider::recompute(&proof, |_| 20);
    assert_eq!(rolls_in(&proof).len(), replies.len());
    for (reply, roll) in replies.iter().zip(rolls_in(&proof)) {
        let total = roll["totals"][0].as_i64().map(|total| total.abs().to_string());
        reply.assert_says(&total.unwrap_or_default());
    }
}

#[tokio::test]
async fn a_characters_rolls_and_all_their_buttons_are_in_the_proof_without_their_name() {
    let (_chat, gina, bob) = sealed_table().await;
    bob.upload("/sheet import file:hero.xml", include_str!("../sheet/files/sephrasto.xml")).await;
    bob.run("/sheet show").await;
    let mut replies = vec![
        bob.click("Schwert AT").await,
        bob.run("/skill Klettern difficulty:40").await,
        bob.run("/r kle+3").await,
    ];
    for roll in replies.clone() {
        for label in roll.message.components().filter_map(|button| button["label"].as_str()) {
            replies.push(bob.click_on(&roll, label).await);
        }
    }
    let numbers = Vec::from_iter(replies.iter().map(number));
    assert_eq!(numbers, Vec::from_iter((1..=replies.len() as u64).map(Some)));

    let proof = proof_in(&gina.run("/gm unseal").await);
    outsider::recompute(&proof, |dice| if dice.contains("d6") { 6 } else { 20 });
    assert_eq!(rolls_in(&proof).len(), replies.len());
    assert!(proof.to_string().contains("d6"), "no damage was rolled: {proof}");
    assert!(replies[0].says("Alrik") && !proof.to_string().contains("Alrik"));
}

#[tokio::test]
async fn secret_and_refused_rolls_and_those_made_elsewhere_use_no_number() {
    let (chat, gina, bob) = sealed_table().await;
    let aside = chat.discord.change(|world| world.add_private_thread(chat.channel, "aside"));
    let too_long_to_check = format!("/roll {}", ["d6"; 300].join("+"));
    assert_eq!(number(&bob.run("/roll d20").await), Some(1));
    for reply in [
        bob.run("/roll d20 visibility:private").await,
        bob.run("/roll d20 visibility:gm").await,
        bob.run("/roll d20 visibility:blind").await,
        gina.run("/roll d20 visibility:private").await,
        gina.in_dm().run("/roll d20").await,
        bob.at(aside).run("/roll d20").await,
        bob.at(chat.add_channel("tavern")).run("/roll d20").await,
        bob.run("/roll d20 +").await,
        bob.run("/roll d20 / (1d1 - 1)").await.assert_refused("zero").clone(),
        bob.run(&too_long_to_check).await.assert_refused("too long").clone(),
    ] {
        assert!(!reply.says("🔒"), "{reply}");
    }
    let repeated = bob.typing("/roll d20");
    assert_eq!(
        [number(&bob.send(&repeated).await), number(&bob.send(&repeated).await)],
        [Some(2); 2]
    );
    assert_eq!(rolls_in(&proof_in(&gina.run("/gm unseal").await)).len(), 2);
    assert!(!chat.posts().to_string().contains("🔒"));
}

#[tokio::test]
async fn a_sealed_roll_takes_no_more_round_trips_than_any_at_a_table() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let (gina, bob) = (chat.member("Gina"), chat.member("Bob"));
    gina.run("/gm register").await;
    seal(&chat, &gina).await;
    bob.run("/macro set sword dice:1d20+3").await;
    for line in ["/roll d20", "/check dsa5 12/13/14 skill:7", "/macro roll sword"] {
        let before = relay.round_trips();
        bob.run(line).await.assert_says("🔒");
        assert!(relay.round_trips() - before <= 3, "{line}");
    }
}

#[tokio::test]
async fn verify_reads_a_file_as_editors_save_it_and_names_what_is_wrong_with_one() {
    let (_chat, gina, bob) = sealed_table().await;
    bob.run("/roll d20").await;
    bob.run("/roll 2d6").await;
    let mut proof = proof_in(&gina.run("/gm unseal").await);
    let marked = format!("\u{feff}{proof:#}");
    assert!(verify(marked.as_bytes()).status.success());
    assert!(
        verify(&Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes))).status.success()
    );

    proof["rolls"][1]["faces"][1] = 7.into();
    for (verdict, cause) in [
        (verify(proof.to_string().as_bytes()), "error: roll 2: die 2 is 7 in the file"),
        (verify(b""), "error: this is not a whole proof"),
        (tablekeep(&["verify", "no-such-proof.json"]), "error: cannot read no-such-proof.json"),
    ] {
        assert!(
            !verdict.status.success() && verdict.stderr.starts_with(cause.as_bytes()),
            "{verdict:?}"
        );
    }
}

#[tokio::test]
async fn a_proof_holds_the_dice_that_games_bring_along() {
    let (chat, gina, bob) = sealed_table().await;
    let rolls = [
        "CC-1<=70h",
        "vtm7h2 >= 3",
        "vtm4h1 kept 10/3",
        "rouse",
        "sw8+1 best 2",
        "e4",
        "dheart+2 adv >= 15",
    ];
    for roll in rolls {
        bob.run(&format!("/r {roll}")).await;
    }
    gina.run("/gm unseal").await;
    let proof =
        proof_in(&gina.sees().into_iter().rfind(|it| !it.message.files.is_empty()).unwrap());
    assert_eq!(
        Vec::from_iter(proof["rolls"].as_array().unwrap().iter().map(|it| &it["dice"])),
        rolls
    );
    chat.posts();
}
