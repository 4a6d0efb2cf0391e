//! Every way in which a seal ends posts its proof.

use tablekeep::unstable::discord::permissions::Permissions;

use super::{SEED, number, proof_in, rolls_in, sealed_table};
use crate::gm::thread;
use crate::support::{Chat, User};

async fn sealed_table_with_a_roll() -> (Chat, User, User) {
    let (chat, gina, bob) = sealed_table().await;
    bob.run("/roll d20").await;
    (chat, gina, bob)
}

async fn assert_proof_was_posted(chat: &Chat, place: &str, why: &str, rolls: usize) {
    let posts = chat.posts();
    let post = posts.iter().find(|it| it.says(SEED)).unwrap_or_else(|| panic!("{posts}"));
    assert_eq!(post.assert_says(why).place, place);
    assert_eq!(rolls_in(&proof_in(post)).len(), rolls);
    assert_eq!(
        chat.count("sealed_rolls").await
            + chat.count("gm_tables WHERE seal_seed IS NOT NULL").await,
        0
    );
}

#[tokio::test]
async fn a_release_posts_it_at_the_table_wherever_it_was_typed() {
    let (chat, gina, _) = sealed_table_with_a_roll().await;
    let aside = chat.discord.change(|world| world.add_private_thread(chat.channel, "aside"));
    gina.at(aside).run("/gm release").await.assert_says("That ends its seal");
    assert_proof_was_posted(&chat, "#table", "no longer runs it", 1).await;
}

#[tokio::test]
async fn a_handover_posts_it() {
    let (chat, gina, bob) = sealed_table_with_a_roll().await;
    gina.run("/gm handover @Bob").await;
    bob.click("Accept").await.assert_says("That ends its seal");
    assert_proof_was_posted(&chat, "#table", "no longer runs it", 1).await;
    assert_eq!(number(&bob.run("/roll d20").await), None);
}

#[tokio::test]
async fn a_manager_who_takes_the_table_is_warned_and_posts_it() {
    let (chat, ..) = sealed_table_with_a_roll().await;
    let ada = chat.admin("Ada");
    ada.run("/gm register").await.assert_says("Its seal ends too");
    ada.click("Take over").await;
    assert_proof_was_posted(&chat, "#table", "no longer runs it", 1).await;
}

#[tokio::test]
async fn a_gms_forget_posts_it_and_keeps_nothing_of_them() {
    let (chat, gina, _) = sealed_table_with_a_roll().await;
    gina.in_dm().run("/forget").await;
    gina.in_dm().click("Delete my data").await;
    assert_proof_was_posted(&chat, "#table", "no longer runs it", 1).await;
    assert!(!chat.state().await.concat().contains(&gina.id.to_string()));
}

#[tokio::test]
async fn when_the_channel_is_gone_the_gm_gets_it() {
    let (chat, gina, _) = sealed_table_with_a_roll().await;
    chat.discord.change(|world| world.channels.remove(&chat.channel));
    gina.in_dm().run("/roll d20").await;
    chat.deliver().await;
    assert_proof_was_posted(&chat, "DM to Gina", "its channel is gone", 1).await;
    assert_eq!(rolls_in(&proof_in(&gina.in_dm().click("Send me the proof").await)).len(), 1);
}

#[tokio::test]
async fn where_the_app_may_attach_nothing_the_seed_and_the_button_still_arrive() {
    let (chat, gina, bob) = sealed_table_with_a_roll().await;
    let allowed = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES | Permissions::EMBED_LINKS;
    chat.discord.change(|it| it.channels.get_mut(&chat.channel).unwrap().app_permissions = allowed);
    gina.in_dm().run("/forget").await;
    gina.in_dm().click("Delete my data").await;
    assert!(chat.posts().iter().any(|it| it.says(SEED)));
    assert_eq!(rolls_in(&proof_in(&bob.click("Send me the proof").await)).len(), 1);
}

#[tokio::test]
async fn unsealing_in_a_thread_tells_the_table_too() {
    let (chat, gina, _) = sealed_table_with_a_roll().await;
    proof_in(&gina.at(thread(&chat, "tavern")).run("/gm unseal").await);
    assert_proof_was_posted(&chat, "#table", "has unsealed", 1).await;
}

#[tokio::test]
async fn a_thread_that_becomes_a_table_says_that_it_leaves_the_seal() {
    let (chat, gina, bob) = sealed_table().await;
    let tavern = thread(&chat, "tavern");
    gina.at(tavern).run("/gm register").await.assert_says("the seal of #table no longer covers it");
    assert_eq!(number(&bob.at(tavern).run("/roll d20").await), None);
    assert_eq!(number(&bob.run("/roll d20").await), Some(1));
}

#[tokio::test]
async fn the_five_thousandth_roll_posts_it() {
    let (chat, _, bob) = sealed_table().await;
    // A roll without dice needs no seed, so these are as good as made.
    let most = r#"INSERT INTO sealed_rolls SELECT id, n, format('{"number":%s,"dice":"1","faces":[],"totals":[1]}', n)
        FROM gm_tables, generate_series(1, 4998) AS n; UPDATE gm_tables SET sealed_rolls = 4998"#;
    chat.database().await.run_script(most).await.unwrap();
    assert_eq!(number(&bob.run("/roll d20").await), Some(4999));
    assert!(chat.posts().is_empty());
    assert_eq!(number(&bob.run("/roll d20").await), Some(5000));
    assert_proof_was_posted(&chat, "#table", "its proof is full", 5000).await;
    assert_eq!(number(&bob.run("/roll d20").await), None);
}

#[tokio::test]
async fn a_proof_is_posted_before_it_outgrows_an_upload() {
    let (mut chat, _, bob) = sealed_table().await;
    chat.slow_replies.push(("roll", 4));
    bob.run("/roll d20").await;
    chat.database().await.run_script("UPDATE gm_tables SET sealed_bytes = 3999000").await.unwrap();
    assert_eq!(number(&bob.run("/roll 1000d6").await), Some(2));
    assert_proof_was_posted(&chat, "#table", "its proof is full", 2).await;
}

#[tokio::test]
async fn a_proof_that_could_not_be_posted_waits_in_gm_show_for_thirty_days() {
    let (chat, gina, bob) = sealed_table_with_a_roll().await;
    chat.discord.change(|world| {
        world.channels.get_mut(&chat.channel).unwrap().app_permissions = Permissions::VIEW_CHANNEL;
    });
    gina.run("/gm release").await.assert_says("`/gm show` has it too");
    assert!(chat.posts().is_empty());
    let shown = bob.run("/gm show").await;
    shown.assert_says("The last seal here ended");
    assert_eq!(rolls_in(&proof_in(&bob.click("Send me the proof").await)).len(), 1);
    assert!(!bob.at(chat.add_channel("tavern")).run("/gm show").await.says("seal"));
    chat.advance("721h");
    chat.tick().await;
    bob.click_on(&shown, "Send me the proof").await.assert_refused("30 days");
}

#[tokio::test]
async fn a_writer_that_knows_no_seals_cannot_delete_a_sealed_table() {
    let (chat, ..) = sealed_table().await;
    assert!(chat.database().await.run_script("DELETE FROM gm_tables").await.is_err());
    assert_eq!(chat.count("gm_tables").await, 1);
}
