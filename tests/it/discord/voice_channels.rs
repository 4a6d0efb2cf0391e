//! The chat of a voice channel has no pins, and takes the app's posts only with Connect.

use tablekeep::unstable::discord::permissions::Permissions;

use crate::support::Chat;

const CONNECT: Permissions = Permissions::from_bits_retain(1 << 20);

async fn in_a_voice_channel(permissions: Permissions) -> Chat {
    let chat = Chat::new().await;
    chat.discord.change(|world| {
        let channel = world.channels.get_mut(&chat.channel).unwrap();
        (channel.kind, channel.app_permissions) = (2, permissions);
    });
    chat
}

#[tokio::test]
async fn without_connect_the_missing_permission_is_named_at_once() {
    let chat = in_a_voice_channel(Permissions::OF_THE_APP).await;
    let gina = chat.admin("Gina");
    gina.run("/init start system:ilaris").await.assert_refused("**Connect**");
    gina.run("/new bots:2").await.assert_refused("**Connect**");
    gina.run("/gm register").await.assert_says("**Connect**");
}

#[tokio::test]
async fn with_connect_a_battle_runs_and_its_failed_pin_is_no_failure() {
    let chat = in_a_voice_channel(Permissions::OF_THE_APP | CONNECT).await;
    let gina = chat.admin("Gina");
    gina.run("/new bots:2").await;
    gina.click("Join").await;
    gina.click("Start").await;
    assert!(chat.posts().iter().any(|it| !it.message.files.is_empty()));
    assert!(chat.discord.world().requests.iter().any(|it| it.contains("/pins/")));
    assert_eq!(chat.count("outbox_failures").await + chat.count("outbox").await, 0);
}
