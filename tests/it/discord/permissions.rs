//! A reply may do what the app's own token may not, and a server can narrow both.

use tablekeep::unstable::discord::permissions::Permissions;

use crate::sheet::play;
use crate::support::Chat;

#[tokio::test]
async fn a_group_roll_shows_its_results_where_the_app_may_not_embed() {
    let chat = Chat::new().await;
    let (gina, alice) = (chat.member("Gina"), chat.member("Alice"));
    let plain = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
    chat.discord.change(|it| it.channels.get_mut(&chat.channel).unwrap().app_permissions = plain);
    gina.run("/gm register").await;
    play(&alice, "Alrik", "ilaris", "Sinnenschärfe 8").await;
    gina.run("/gm ask Sinnenschärfe").await;
    alice.click("Roll").await.assert_says("│ **Alrik** `3i + 8`");
}

#[tokio::test]
async fn dice_work_where_discord_makes_every_reply_private() {
    let chat = Chat::new().await;
    chat.discord.change(|world| {
        world.servers.get_mut(&chat.server).unwrap().has_app = false;
        world.channels.get_mut(&chat.channel).unwrap().allows_external_apps = false;
    });
    let alice = chat.member("Alice");
    assert!(alice.run("/roll d20").await.assert_says("= **").is_private());
    assert!(alice.click("Roll again").await.assert_says("= **").is_private());
}

#[test]
fn each_permission_has_its_documented_bit() {
    for (permission, value) in [
        (Permissions::ADMINISTRATOR, 8),
        (Permissions::MANAGE_CHANNELS, 16),
        (Permissions::MANAGE_SERVER, 32),
        (Permissions::VIEW_CHANNEL, 1_024),
        (Permissions::SEND_MESSAGES, 2_048),
        (Permissions::MANAGE_MESSAGES, 8_192),
        (Permissions::EMBED_LINKS, 16_384),
        (Permissions::ATTACH_FILES, 32_768),
        (Permissions::READ_MESSAGE_HISTORY, 65_536),
        (Permissions::CREATE_PUBLIC_THREADS, 34_359_738_368),
        (Permissions::SEND_MESSAGES_IN_THREADS, 274_877_906_944),
        (Permissions::MODERATE_MEMBERS, 1_099_511_627_776),
        (Permissions::PIN_MESSAGES, 2_251_799_813_685_248),
    ] {
        assert_eq!(permission.bits(), value);
    }
}
