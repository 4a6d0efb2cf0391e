use futures_util::future::join_all;
use insta::assert_snapshot;
use tablekeep::unstable::discord::permissions::Permissions;

use super::{table, thread};
use crate::support::Chat;

#[tokio::test]
async fn a_channel_has_one_gm_until_they_release_it() {
    let chat = Chat::new().await;
    let (gina, bob) = (chat.member("Gina"), chat.member("Bob"));
    bob.run("/gm show").await.assert_says("has no GM");
    assert_snapshot!(gina.run("/gm register").await, @"
    🎭 **Gina** is the GM of this table.
    -# It is now **Gina**'s active table.
    -# Public rolls here are kept for 30 days, for `/recap`.
    -# `/help topic:gm` shows what a GM can do.
    ");
    bob.run("/gm show").await.assert_says("@Gina is the GM of #table");
    bob.run("/gm register").await.assert_refused("@Gina is the GM here");
    bob.run("/gm activate").await.assert_refused("Only this table's GM");
    bob.run("/gm release").await.assert_refused("Only @Gina");
    bob.run("/gm handover @Bob").await.assert_refused("Only this table's GM");
    assert_snapshot!(gina.run("/gm release").await, @"
    🎭 **Gina** is no longer the GM of #table. The table is free.
    -# **Gina** has no active table now.
    ");
    bob.run("/gm register").await.assert_says("**Bob** is the GM");
}

#[tokio::test]
async fn of_ten_who_register_at_once_one_becomes_the_gm() {
    let chat = Chat::new().await;
    let people = Vec::from_iter((0..10).map(|number| chat.member(&format!("P{number}"))));
    let replies = join_all(people.iter().map(|person| person.run("/gm register"))).await;
    assert_eq!(replies.iter().filter(|reply| !reply.is_private()).count(), 1);
    assert_eq!(chat.count("gm_tables").await, 1);
}

#[tokio::test]
async fn each_kind_of_manager_can_take_and_free_a_table() {
    let (chat, gina, _) = table().await;
    for permission in
        [Permissions::MANAGE_CHANNELS, Permissions::MANAGE_SERVER, Permissions::ADMINISTRATOR]
    {
        let mia = chat.person("Mia", permission);
        mia.run("/gm release").await;
        mia.click("Free").await;
        chat.posts()[0].assert_says("**Mia** has freed #table");
        gina.run("/gm register").await;
        mia.run("/gm register").await;
        mia.click("Take over").await;
        chat.posts()[0].assert_says("**Mia** takes over #table from @");
    }
}

#[tokio::test]
async fn a_table_needs_the_app_in_the_server() {
    let chat = Chat::new().await;
    let gina = chat.member("Gina");
    gina.in_dm().run("/gm register").await.assert_refused("server");
    chat.discord.change(|world| world.servers.get_mut(&chat.server).unwrap().has_app = false);
    gina.run("/gm register").await.assert_refused("add");
}

#[tokio::test]
async fn a_thread_belongs_to_its_parents_table_until_that_gm_or_a_manager_parts_it() {
    let (chat, gina, bob) = table().await;
    let (cave, tower) = (thread(&chat, "cave"), thread(&chat, "tower"));
    bob.at(cave).run("/gm show").await.assert_says("@Gina is the GM of #table");
    bob.at(cave).run("/gm register").await.assert_refused("part of @Gina's table");
    gina.at(cave).run("/gm register").await;
    chat.admin("Ada").at(tower).run("/gm register").await;
    bob.at(cave).run("/gm show").await.assert_says("@Gina is the GM of #cave");
    bob.at(tower).run("/gm show").await.assert_says("@Ada is the GM of #tower");
    bob.run("/gm show").await.assert_says("@Gina is the GM of #table");
}

#[tokio::test]
async fn a_gm_has_one_active_table_across_all_servers() {
    let (chat, gina, _) = table().await;
    let far = gina.at(chat.add_channel_elsewhere("far"));
    far.run("/gm register").await;
    gina.run("/gm show").await.assert_says("isn't your active table");
    gina.run("/gm activate").await.assert_says("#table is now your active table");
    far.run("/gm show").await.assert_says("isn't your active table");
    gina.in_dm().run("/gm deactivate").await.assert_says("#table is no longer");
    gina.run("/gm deactivate").await.assert_says("no active table");
}

#[tokio::test]
async fn a_table_is_handed_over_only_to_the_one_who_accepts_the_latest_offer() {
    let (chat, gina, bob) = table().await;
    let cleo = chat.member("Cleo");
    gina.run("/gm handover @Gina").await.assert_refused("another person");
    let to_cleo = gina.run("/gm handover @Cleo").await;
    let to_bob = gina.run("/gm handover @Bob").await;
    assert_snapshot!(to_bob, @"
    🎭 @Bob, **Gina** offers you #table. You would start with an empty screen.
    -# The offer stands for 7 days.
    [Accept] [Cancel]
    (pings @Bob)
    ");
    cleo.click_on(&to_cleo, "Accept").await.assert_refused("no longer stands");
    cleo.click_on(&to_bob, "Accept").await.assert_refused("is for @Bob");
    cleo.click_on(&to_bob, "Cancel").await.assert_refused("is for @Bob");
    assert_snapshot!(bob.click_on(&to_bob, "Accept").await, @r"
    🎭 **Bob** takes over #table from @Gina.
    -# It is now **Bob**'s active table.
    -# Public rolls here are kept for 30 days, for `/recap`.
    (pings @Gina)
    ");
    bob.click_on(&to_bob, "Accept").await.assert_refused("no longer stands");
    bob.run("/gm show").await.assert_says("It is your active table");
}

#[tokio::test]
async fn a_cancelled_offer_cannot_be_accepted() {
    let (_chat, gina, bob) = table().await;
    let offer = gina.run("/gm handover @Bob").await;
    gina.click("Cancel").await.assert_says("The table keeps its GM");
    bob.click_on(&offer, "Accept").await.assert_refused("no longer stands");
}

#[tokio::test]
async fn a_table_that_changes_hands_loses_its_secrets_but_registering_twice_does_not() {
    let (chat, gina, bob) = table().await;
    for line in
        ["/gm whispers off", "/fudge add player:@Bob formula:>0", "/fudge pause", "/karma deck"]
    {
        gina.run(line).await;
    }
    bob.run("/roll d20 visibility:blind").await;
    let before = chat.state().await;
    gina.run("/gm register").await;
    assert_eq!(chat.state().await, before);

    gina.run("/gm handover @Bob").await;
    bob.click("Accept").await;
    for secrets in ["gm_log", "fudges", "fudge_pauses", "karma_rules", "karma_luck"] {
        assert_eq!(chat.count(secrets).await, 0, "{secrets}");
    }
    gina.run("/roll d20 visibility:blind").await;
    assert_eq!(chat.posts()[0].place, "DM to Bob");
}

#[tokio::test]
async fn settings_are_for_those_who_manage_the_server() {
    let chat = Chat::new().await;
    let (ada, mia) = (chat.admin("Ada"), chat.person("Mia", Permissions::MANAGE_CHANNELS));
    mia.run_unchecked("/settings fudge:false").await.assert_refused("Manage Server");
    ada.run("/settings karma:false").await;
    assert_snapshot!(ada.run("/settings").await, @r"
    (private)
    **This server's settings**
    Fudge: on
    Karma: off
    Who can become a GM: anyone
    Who runs a tank battle: moderators
    Public messages: in the language of whoever rolls or opens a game, or in the server's own language if it is a Community server
    ");
}

#[tokio::test]
async fn a_server_can_limit_tables_to_a_role() {
    let (chat, gina, bob) = table().await;
    let (ada, role) = (chat.admin("Ada"), chat.discord.change(|world| world.add_role("Masters")));
    ada.run("/settings gm_role:@Masters").await.assert_says("GM: @Masters");
    let offer = gina.run("/gm handover @Bob").await;
    bob.click_on(&offer, "Accept").await.assert_refused("needs the role @Masters");
    let gina = gina.at(chat.add_channel("other"));
    gina.run("/gm register").await.assert_refused("needs the role @Masters");

    chat.discord.change(|world| world.people.get_mut(&bob.id).unwrap().roles.push(role));
    bob.click_on(&offer, "Accept").await.assert_says("takes over");
    ada.run("/settings gm_role:@everyone").await.assert_says("GM: anyone");
    gina.run("/gm register").await.assert_says("**Gina** is the GM");
}

#[tokio::test]
async fn a_player_can_see_what_the_server_has_switched_off() {
    let (chat, _, bob) = table().await;
    assert!(!bob.run("/gm show").await.says("switched off"));
    chat.admin("Ada").run("/settings fudge:false").await;
    assert!(!bob.run("/gm show").await.assert_says("Fudge is switched off").says("Karma"));
    chat.admin("Max").run("/settings fudge:true karma:false").await;
    assert!(!bob.run("/gm show").await.assert_says("Karma is switched off").says("Fudge"));
}

#[tokio::test]
async fn the_help_lists_all_of_gm_together() {
    let (_chat, gina, _) = table().await;
    gina.run("/help topic:gm").await;
    let listed = gina.read_on(gina.click("List the commands").await).await;
    let [ask, fudge] = ["\n`/gm ask", "\n`/fudge"].map(|it| listed.find(it).unwrap());
    assert!(ask < fudge, "{listed}");
}
