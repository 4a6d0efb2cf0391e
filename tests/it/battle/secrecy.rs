//! Two games in which the same things happen in public, and different things in secret.
//! Each runs on two servers with one database.
//!
//! A picture is painted from its scene alone, so the long games compare scenes, which is stricter
//! and far quicker. A short one compares pixels.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablekeep::unstable::battle::board::BoardScene;
use tablekeep::unstable::battle::replay::ReplayScene;
use tablekeep::unstable::dispatch::Feature;
use tablekeep::unstable::standin::File;
use tablekeep::unstable::{Scene, app};

use super::war::War;
use crate::support::{Chat, User};

#[tokio::test]
async fn promise_7_secrets_leave_no_trace_in_a_plain_game() {
    assert_secrets_are_kept("").await;
}

#[tokio::test]
async fn promise_7_secrets_leave_no_trace_under_a_haunting_jury_and_every_other_option() {
    let times = "daily_at:11:00 quiet_hours:23:00-07:00 timezone:UTC ends_after:30d";
    assert_secrets_are_kept(&format!("jury:haunt heart_drops:True {times}")).await;
}

#[tokio::test]
async fn promise_7_secrets_leave_no_trace_without_a_jury() {
    assert_secrets_are_kept("jury:off interval:12h").await;
}

#[tokio::test]
async fn promise_7_secrets_leave_no_trace_under_a_preset_with_sleepers_and_a_limit() {
    assert_secrets_are_kept(
        "preset:fortnight hearts:3 ap:5 range:2 loot:half action_limit:20 idle_after:2",
    )
    .await;
}

/// Without loot, no secret of a person's reaches the AP that a computer tank has to spend.
#[tokio::test]
async fn promise_7_secrets_leave_no_trace_among_computer_tanks() {
    let play = async |with_secrets| {
        let chat = Chat::with(|setup| setup.features = with_sketches).await;
        let (war, [alice, bob, carol]) =
            on_two_servers(chat, "bots:3 loot:none hearts:6 ap:4 action_limit:2").await;
        alice.tap("↘️").await;
        if with_secrets {
            alice.give("Bob", "3 AP").await;
            bob.run("/vote @Alice").await;
        }
        war.wait_for_next_minute();
        let mut seen = Vec::new();
        for _ in 0..12 {
            war.advance("12h");
            war.tick().await;
            seen.extend(outcome([&war.mona, &carol]).observed);
        }
        let posts = war.posts().to_string();
        assert!(posts.contains("🤖\u{a0}Orion** shot"), "{posts}");
        Outcome { observed: seen, standings: Value::Null }
    };
    assert_alike(&play(false).await, &play(true).await, 20);
}

/// Bob and Dave are one team. Carol is of the other, and Mona only watches.
#[tokio::test]
async fn a_teams_ap_is_in_nothing_that_another_team_or_a_spectator_sees() {
    let play = async |with_secrets| {
        let chat = Chat::with(|setup| setup.features = with_sketches).await;
        let options = "teams:2 crates:True shrink_after:1 ap:5 range:3";
        let (war, [_, bob, carol, dave]) = War::start_in(chat, options).await;
        let gifts = bob.aim("Gift", "Dave").await;
        bob.tap_on(&gifts, if with_secrets { "3 AP" } else { "Back" }).await;
        dave.run("/ap").await.assert_says(if with_secrets {
            "Bob\u{a0}⚡2"
        } else {
            "Bob\u{a0}⚡5"
        });
        for _ in 0..2 {
            war.wait_days(1).await;
            for command in ["/c", "/ap", "/list", "/board", "/battle log", "/battle replay"] {
                carol.run(command).await;
                war.mona.run(command).await;
            }
            dave.run("/showrange").await;
        }
        outcome([&war.mona, &carol])
    };
    assert_alike(&play(false).await, &play(true).await, 12);
}

#[tokio::test]
async fn promise_7_secrets_leave_no_trace_in_the_pixels() {
    let play = async |with_secrets| {
        let (war, [alice, bob, carol]) = on_two_servers(Chat::new().await, "").await;
        war.wait_days(1).await;
        alice.tap("↘️").await;
        if with_secrets {
            alice.give("Bob", "1 AP").await;
            bob.run("/vote @Alice").await;
        }
        bob.run("/showrange").await;
        war.wait_days(1).await;
        alice.assert_has_ap(if with_secrets { 1 } else { 2 }).await;
        outcome([&war.mona, &carol])
    };
    assert_alike(&play(false).await, &play(true).await, 6);
}

struct Outcome {
    /// Every message that the moderator, or Carol, who has no part in any secret, got to see.
    observed: Vec<(Value, Vec<File>)>,
    standings: Value,
}

/// Takes the place of a painter, and gives the scene's JSON as the picture.
#[derive(Serialize, Deserialize)]
struct Sketch<const OF_A_REPLAY: bool>(Value);

impl<const OF_A_REPLAY: bool> Scene for Sketch<OF_A_REPLAY> {
    const PAINTER: &str = if OF_A_REPLAY { ReplayScene::PAINTER } else { BoardScene::PAINTER };
    const FILE_NAME: &str = "unused";

    fn paint(&self) -> anyhow::Result<Vec<u8>> {
        Ok(serde_json::to_vec(&self.0)?)
    }
}

/// The first painter of a name is the one that is used.
pub fn with_sketches() -> Vec<Feature> {
    let sketches = Feature::new("battle").paints::<Sketch<false>>().paints::<Sketch<true>>();
    [sketches].into_iter().chain(app::features()).collect()
}

async fn assert_secrets_are_kept(options: &str) {
    let (honest, scheming) = (play(options, false).await, play(options, true).await);
    assert_ne!(honest.standings, scheming.standings, "the secrets made no difference to the AP");
    assert_alike(&honest, &scheming, 20);
}

fn assert_alike(honest: &Outcome, scheming: &Outcome, least_pictures: usize) {
    let pictures = honest.observed.iter().filter(|(_, files)| !files.is_empty()).count();
    assert!(pictures >= least_pictures, "only {pictures} pictures were seen");
    assert_eq!(honest.observed.len(), scheming.observed.len());
    for (one, other) in honest.observed.iter().zip(&scheming.observed) {
        assert_eq!(one.0, other.0);
        assert!(one.1 == other.1, "the pictures differ in {}", one.0);
    }
}

/// From actor to actor, the players alternate between the two servers.
async fn on_two_servers<const N: usize>(chat: Chat, options: &str) -> (War, [User; N]) {
    let (war, players) = War::start_in::<N>(chat, options).await;
    let servers = [war.replica().await, war.app.clone()];
    (war, std::array::from_fn(|actor| players[actor].via(&servers[actor % 2])))
}

async fn play(options: &str, with_secrets: bool) -> Outcome {
    let chat = Chat::with(|setup| setup.features = with_sketches).await;
    let (war, [alice, bob, carol, dave, erin]) = on_two_servers(chat, options).await;
    let mona = &war.mona;
    // A look keeps a player awake just as a secret act does.
    let drop_by = async || {
        for player in [&alice, &bob, &dave, &erin] {
            player.run("/ap").await;
        }
    };
    let mut boards = Vec::new();
    let mut look = async || {
        war.advance("15s");
        war.deliver().await;
        let board = war.live_board().message;
        boards.push((board.edits.into(), board.files));
        for command in
            ["/list", "/board", "/nextap", "/battle log", "/battle replay", "/battle kick"]
        {
            mona.run(command).await;
        }
        carol.run("/vote").await;
        carol.run("/c").await;
    };
    // Where hearts drop, the first one falls next to Bob.
    war.dice([2]);
    war.wait_days(12).await;
    drop_by().await;
    alice.tap("↘️").await;
    if with_secrets {
        dave.give("Alice", "1 AP").await;
        alice.give("Bob", "1 AP").await;
        alice.give("Erin", "1 AP").await;
        for voter in [&bob, &dave, &erin] {
            voter.run("/vote @Alice").await;
        }
    }
    war.wait_for_next_minute();
    look().await;

    bob.tap("⬅️").await;
    bob.tap("Upgrade").await;
    alice.tap("Heal").await;
    alice.push("Dave", "⬆️").await;
    alice.destroy("Dave").await;
    for _ in 0..3 {
        erin.give("Alice", "1 heart").await;
    }
    war.advance("1s");
    erin.click("Confirm").await;
    while alice.aim("Shoot", "Bob").await.says("You hit") {}
    if with_secrets {
        alice.give("Dave", "1 AP").await;
        alice.run("/vote @Carol").await;
    }
    war.wait_for_next_minute();
    war.wait_days(2).await;
    carol.run("/ap").await;
    mona.run("/battle distribute").await;
    for shown in ["/showrange", "/sendboard", "/battle notify", "/battle truce"] {
        alice.run(shown).await;
    }
    alice.give("Erin", "1 heart").await;
    mona.run("/battle pause").await;
    drop_by().await;
    if with_secrets {
        dave.run("/vote @Erin").await;
    }
    mona.run("/battle resume").await;
    war.wait_days(1).await;
    look().await;

    mona.pick("Dave").await;
    erin.run("/battle forfeit").await;
    erin.click("Confirm").await;
    war.finish().await;
    war.assert_history_gives_state().await;
    let mut outcome = outcome([mona, &carol]);
    outcome.observed.extend(boards);
    outcome
}

/// Sets the standings apart, since they are meant to show the balances.
fn outcome(observers: [&User; 2]) -> Outcome {
    let mut standings = Value::Null;
    let seen = observers.into_iter().flat_map(User::sees).map(|seen| {
        let mut body = seen.message.body;
        body["nonce"].take();
        body["edits"] = seen.message.edits.into();
        if body["embeds"][0]["title"] == "Standings" {
            standings = body["embeds"].take();
        }
        (body, seen.message.files)
    });
    let observed = seen.collect();
    Outcome { observed, standings }
}
