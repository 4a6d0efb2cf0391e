//! On a hosted database, round trips are what a user feels.

use crate::battle::war::War;
use crate::support::relay::Relay;
use crate::support::{Chat, Seen};

/// Opening a connection without TLS: the offer of TLS, and the login.
const TO_CONNECT: usize = 2;

async fn counted(relay: &Relay, action: impl Future<Output = Seen>, says: &str) -> usize {
    let before = relay.round_trips();
    action.await.assert_says(says);
    relay.round_trips() - before
}

#[tokio::test]
async fn away_from_any_table_a_public_roll_takes_one() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let alice = chat.member("Alice");
    for line in ["/roll 3i+8", "/r d20 kind:attack", "/check ilaris 8"] {
        assert_eq!(counted(&relay, alice.run(line), "= **").await, 1, "{line}");
        assert_eq!(counted(&relay, alice.click("Roll again"), "= **").await, 1, "{line}");
    }
    alice.run("/macro set sword dice:1d8+3").await;
    assert_eq!(counted(&relay, alice.run("/macro roll sword"), "= **").await, 3);
    assert_eq!(counted(&relay, alice.run("/roll d20 visibility:private"), "= **").await, 2);
    assert_eq!(counted(&relay, alice.run("/ping"), "pong").await, 1);
}

#[tokio::test]
async fn at_a_table_a_roll_takes_at_most_three_whatever_acts_on_it() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let (gina, bob) = (chat.member("Gina"), chat.member("Bob"));
    let far = gina.in_dm();
    gina.run("/gm register").await;
    bob.run("/macro set sword dice:1d20+3").await;
    let long = format!("/roll d20 # {}", "long ".repeat(30));
    for roller in [&bob, &far] {
        assert_eq!(counted(&relay, roller.run("/roll d20"), "= **").await, 3);
        assert_eq!(counted(&relay, roller.run("/roll d20"), "= **").await, 2);
    }
    let mut runs = Vec::new();
    for arming in
        ["/gm show", "/karma simple", "/fudge add player:@Bob formula:=20 persistent:true"]
    {
        gina.run(arming).await;
        let mut trips = Vec::new();
        for line in ["/roll d20", "/check ilaris 8", "/macro roll sword", &long] {
            trips.push(counted(&relay, bob.run(line), "= **").await);
            trips.push(counted(&relay, bob.click("Roll again"), "= **").await);
        }
        trips.push(counted(&relay, bob.run("/roll d20 visibility:blind"), "for the GM").await);
        trips.push(counted(&relay, bob.run("/roll $sword visibility:gm"), "= **").await);
        trips.push(counted(&relay, gina.run("/roll d20 visibility:private"), "= **").await);
        trips.push(counted(&relay, far.run("/roll d20"), "= **").await);
        runs.push(trips);
    }
    assert!(runs[0].iter().all(|trips| *trips <= 3), "{runs:?}");
    assert!(runs.iter().all(|trips| *trips == runs[0]), "influence shows in the time: {runs:?}");
    assert!(chat.count("gm_log").await > 12, "the fudge never acted");
}

#[tokio::test]
async fn a_while_after_its_table_has_closed_a_roll_takes_one_again() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let (gina, bob) = (chat.member("Gina"), chat.member("Bob"));
    gina.run("/gm register").await;
    bob.run("/roll d20").await;
    gina.run("/gm release").await;
    assert_eq!(counted(&relay, bob.run("/roll d20"), "= **").await, 2);
    chat.advance("15m");
    assert_eq!(counted(&relay, bob.run("/roll d20"), "= **").await, 1);
}

#[tokio::test]
async fn a_look_at_a_battle_a_move_and_autocomplete_take_two() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let (war, [alice, _]) = War::start_in(chat, "").await;
    war.advance("24h");
    assert_eq!(counted(&relay, alice.run("/ap"), "2 AP").await, 2);
    assert_eq!(counted(&relay, alice.run("/c"), "You were paid").await, 2);
    assert_eq!(counted(&relay, alice.click("⬇️"), "You moved").await, 2);
    alice.run("/macro set sword dice:1d8").await;
    let before = relay.round_trips();
    assert_eq!(alice.suggestions("/macro roll sw").await, ["sword"]);
    assert!(relay.round_trips() - before <= 2);
}

#[tokio::test]
async fn a_new_connection_costs_nothing_but_its_opening() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let (gina, bob) = (chat.member("Gina"), chat.member("Bob"));
    gina.run("/gm register").await;
    gina.run("/karma simple").await;
    let restarted = chat.replica().await;
    // This takes the connection that checked the migrations, and lets it finish what it had to say.
    let taken = restarted.resources.database.connect().await.unwrap();
    taken.run_script("SELECT").await.unwrap();
    assert_eq!(counted(&relay, bob.via(&restarted).run("/roll d20"), "= **").await, TO_CONNECT + 3);
}

#[tokio::test]
async fn a_tick_pays_many_games_in_each() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let (war, [_, _]) = War::start_in(chat, "").await;
    let copies = "UPDATE outbox_pace SET next_request_at = '2100-01-01';
        INSERT INTO battles (guild_id, channel_id, language, stage, is_open, user_ids, due_at)
        SELECT guild_id, n, language, stage, is_open, user_ids, due_at
        FROM battles, generate_series(2, 300) AS n";
    war.database().await.run_script(copies).await.unwrap();
    let tick = async || {
        let before = relay.round_trips();
        (war.tick().await["settled"].as_u64().unwrap(), relay.round_trips() - before)
    };
    let (_, idle) = tick().await;
    war.advance("24h");
    let (settled, trips) = tick().await;
    // A flight this large reaches the relay in pieces, which it can take for several.
    assert!(settled == 300 && trips - idle < 75, "{settled} games in {trips} - {idle} round trips");
}

#[tokio::test]
async fn a_roll_waits_for_another_of_the_same_roller_and_for_nobody_elses() {
    let (chat, gina, bob) = crate::gm::table().await;
    let db = chat.database().await;
    let in_the_middle_of_a_roll = format!(
        "BEGIN; SELECT FROM gm_tables FOR SHARE;
        SELECT pg_advisory_xact_lock(hashtextextended('rolls in ' || current_schema(), {}))",
        gina.id
    );
    let asked = gina.run("/gm ask Luck").await;
    bob.run("/macro set luck dice:d6").await;
    db.run_script(&in_the_middle_of_a_roll).await.unwrap();
    bob.run("/roll d20").await.assert_says("= **");
    bob.click_on(&asked, "Roll").await.assert_says("**Bob**");
    let waiting = "pg_locks WHERE NOT granted AND locktype = 'advisory'";
    let let_go = async {
        while chat.count(waiting).await == 0 {}
        db.run_script("COMMIT").await.unwrap();
    };
    tokio::join!(gina.run("/roll d20"), let_go).0.assert_says("= **");
}

#[tokio::test]
async fn a_characters_roll_and_an_answer_to_the_gm_take_two() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let (gina, bob) = (chat.member("Gina"), chat.member("Bob"));
    gina.run("/gm register").await;
    crate::sheet::play(&bob, "Tor", "dnd5e", "Stealth +4").await;
    for line in ["/skill Stealth", "/r stealth"] {
        assert_eq!(counted(&relay, bob.run(line), "= **").await, 2, "{line}");
    }
    let asked = gina.run("/gm ask Stealth").await;
    assert_eq!(counted(&relay, bob.click_on(&asked, "Roll"), "Stealth").await, 2);
}
