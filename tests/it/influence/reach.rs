//! Where a GM's power ends.

use futures_util::future::join_all;
use tablekeep::unstable::standin::Channel;

use super::{armed, colour, quiet_table};
use crate::gm::thread;
use crate::support::Chat;

#[tokio::test]
async fn a_players_rolls_count_only_at_the_table_and_not_in_private() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/karma simple").await;
    for _ in 0..3 {
        gina.run("/fudge add player:@Bob formula:>0").await;
    }
    bob.run("/roll d20 visibility:private").await;
    bob.in_dm().run("/roll d20").await;
    bob.at(chat.add_channel("lobby")).run("/roll d20").await;
    bob.run("/roll d20 +").await;
    bob.run("/roll d20; 1/0").await;
    assert_eq!((armed(&chat).await, chat.count("karma_luck").await), (3, 0));

    bob.at(thread(&chat, "cave")).run("/roll d20").await;
    bob.run("/roll d20 visibility:blind").await;
    bob.use_on_message("Roll dice", "d20").await;
    assert_eq!(armed(&chat).await, 0);
}

#[tokio::test]
async fn a_gms_own_rolls_count_in_their_dm_and_in_the_free_channels_of_the_server() {
    let (chat, gina, _) = quiet_table().await;
    let lobby = gina.at(chat.add_channel("lobby"));
    for (gina, line) in
        [(&gina.in_dm(), "/r d20"), (&lobby, "/r d20"), (&gina, "/r d20 visibility:private")]
    {
        lobby.run("/fudge add player:@Gina formula:=20").await.assert_says("at #table");
        chat.dice([3, 20]);
        gina.run(line).await.assert_says("= **20**");
    }
    assert_eq!(chat.posts().len(), 3);
}

#[tokio::test]
async fn a_gm_cannot_fudge_their_own_rolls_at_another_table_or_in_another_server() {
    let (chat, gina, bob) = quiet_table().await;
    let (theirs, cave) = (chat.add_channel("theirs"), thread(&chat, "cave"));
    bob.at(theirs).run("/gm register").await;
    chat.admin("Ada").at(cave).run("/gm register").await;
    gina.at(theirs).run("/fudge add player:@Gina formula:=20").await.assert_says("at #table");
    let group = chat.discord.change(|world| world.add(Channel::new("friends", 3)));
    for place in [theirs, cave, chat.add_channel_elsewhere("far"), group] {
        chat.dice([3]);
        gina.at(place).run("/roll d20").await.assert_says("= **3**");
    }
    assert_eq!((armed(&chat).await, chat.posts().len()), (1, 4));
}

#[tokio::test]
async fn a_thread_of_an_unnamed_channel_gets_neither_fudges_nor_whispers() {
    let (chat, gina, _) = quiet_table().await;
    gina.run("/fudge add player:@Gina formula:=20").await;
    let cave = thread(&chat, "cave");
    chat.discord.change(|world| world.channels.get_mut(&cave).unwrap().thread_of = None);
    gina.at(cave).run("/roll d20").await;
    gina.at(cave).run("/gm whispers here").await.assert_refused("can't tell");
    assert_eq!((armed(&chat).await, chat.posts().len()), (1, 1));
}

#[tokio::test]
async fn a_table_rests_while_its_server_is_without_the_app() {
    let (chat, gina, bob) = quiet_table().await;
    for line in
        ["/fudge add player:@Bob formula:=20", "/fudge add player:@Gina formula:=20", "/karma deck"]
    {
        gina.run(line).await;
    }
    let lobby = chat.add_channel("lobby");
    chat.discord.change(|world| world.servers.get_mut(&chat.server).unwrap().has_app = false);
    for roller in [&bob, &gina, &gina.at(lobby)] {
        chat.dice([3]);
        roller.run("/roll d20").await.assert_says("= **3**");
    }
    bob.run("/roll d20 visibility:blind").await.assert_refused("no GM");
    assert_eq!(armed(&chat).await, 2);
}

#[tokio::test]
async fn a_roll_that_waits_for_a_handover_counts_at_the_new_table() {
    let (chat, gina, bob) = quiet_table().await;
    let otto = chat.member("Otto");
    otto.at(chat.add_channel("other")).run("/gm register").await;
    otto.run("/fudge add player:@Otto formula:=20").await;
    let handover = chat.database().await;
    handover.execute("BEGIN", &[]).await.unwrap();
    let swap = "WITH old AS (DELETE FROM gm_tables WHERE gm = $1 RETURNING *)
        INSERT INTO gm_tables (guild_id, channel_id, gm, gm_language, local_language)
        SELECT guild_id, channel_id, $2, 'en', 'en' FROM old";
    handover.execute(swap, &[&gina.id, &bob.id]).await.unwrap();
    let commit_once_awaited = async {
        let waiting = "SELECT FROM pg_locks
            WHERE NOT granted AND transactionid = pg_current_xact_id()::xid";
        while handover.query(waiting, &[]).await.unwrap().is_empty() {}
        handover.execute("COMMIT", &[]).await.unwrap();
    };
    chat.dice([3]);
    tokio::join!(otto.run("/roll d20 visibility:blind"), commit_once_awaited);
    let posts = chat.posts().to_string();
    assert!(posts.contains("DM to Bob: 🎲 **Otto** rolled for you:\n`1d20`  [3]"), "{posts}");
}

#[tokio::test]
async fn a_server_can_switch_fudge_and_karma_off() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/fudge add player:@Bob formula:=20").await;
    gina.run("/karma deck").await;
    gina.run("/fudge panel").await;
    let (disabled, paused) = (gina.click("Disable").await, gina.click("Pause all").await);
    gina.click("Enable").await;
    gina.run("/fudge resume").await;
    chat.admin("Ada").run("/settings fudge:false karma:false").await;
    let before = chat.stored_apart_from(&["receipts", "rolls", "table_rolls", "outbox_pace"]).await;
    chat.dice([3]);
    bob.run("/roll d20").await.assert_says("= **3**");
    for line in ["/fudge add player:@Bob formula:>1", "/fudge resume", "/karma simple"] {
        gina.run(line).await.assert_refused("switched off in this server");
    }
    for panel in ["/fudge panel", "/karma panel"] {
        assert_eq!(colour(gina.run(panel).await.assert_says("switched off")), "yellow");
    }
    gina.click_on(&disabled, "Enable").await.assert_refused("switched off in this server");
    gina.click_on(&paused, "Resume").await.assert_refused("switched off in this server");
    gina.click("Simple").await.assert_refused("switched off in this server");
    assert_eq!(
        chat.stored_apart_from(&["receipts", "rolls", "table_rolls", "outbox_pace"]).await,
        before
    );
}

#[tokio::test]
async fn forgetting_leaves_no_trace_of_a_player_or_a_gm() {
    let (chat, gina, bob) = quiet_table().await;
    for line in ["/fudge add player:@Bob formula:>0", "/karma simple", "/gm handover @Bob"] {
        gina.run(line).await;
    }
    bob.run("/roll d20 visibility:blind").await;
    gina.run("/roll d20 visibility:private").await;
    chat.posts();
    for (user, tables_left) in [(bob, 1), (gina, 0)] {
        user.run("/forget").await;
        user.click("Delete my data").await;
        let traces =
            chat.state().await.into_iter().filter(|row| row.contains(&user.id.to_string()));
        assert_eq!(Vec::from_iter(traces), [""; 0]);
        assert_eq!(chat.count("gm_tables").await, tables_left);
    }
}

/// A deadlock ends in another try. One that came back on every try would be logged as an error.
#[tokio::test]
async fn gms_who_roll_at_and_take_each_others_tables_are_all_answered() {
    let chat = Chat::new().await;
    let places = [chat.channel, chat.add_channel("other")];
    let gms = [chat.admin("Ada"), chat.admin("Mia")];
    let lines = [
        "/gm register",
        "/karma simple",
        "/fudge add player:@Ada formula:>0",
        "/fudge add player:@Mia formula:>0",
        "/r d20 visibility:blind",
    ];
    let evenings = (0..8).map(|turn| {
        let gm = gms[turn % 2].at(places[turn / 2 % 2]);
        async move {
            for line in lines.iter().cycle().skip(turn).take(8) {
                assert!(!gm.run(line).await.says("Sorry"));
            }
            let question = gm.run("/forget").await;
            gm.click_on(&question, "Delete my data").await.assert_says("Done");
        }
    });
    join_all(evenings).await;
    chat.deliver().await;
    chat.posts();
}
