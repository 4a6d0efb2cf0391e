//! Two replicas under mixed load while things break: `cargo bench --bench faults [-- SEED [MS]]`.
//!
//! The seed picks the faults and their order, and `MS` is the round trip to Postgres.
//! Afterwards the run checks a ledger of everything that was acknowledged, and fails if anything
//! was lost, doubled or out of order. It takes about five minutes, all on loopback.

#![allow(clippy::unwrap_used, reason = "the run fails by panicking")]

#[path = "../../tests/it/seal/outsider.rs"]
mod outsider;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/it/support/program.rs"]
mod program;
#[path = "../../tests/it/support/relay.rs"]
mod relay;

mod battle;
mod duel;
mod fight;
mod havoc;
mod ledger;
mod table;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tablekeep::unstable::discord::permissions::Permissions;
use tablekeep::unstable::standin::{Actor, Origin, StandIn, World};
use tokio::time::sleep;

use self::battle::Battle;
use self::duel::Duel;
use self::fight::Fight;
use self::havoc::Havoc;
use self::ledger::{Act, Ledger};
use self::table::Table;

/// Two distributions of a battle fall into it, and none is near its end.
const DURATION: Duration = Duration::from_secs(140);
const CATCH_UP_WITHIN: Duration = Duration::from_secs(300);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let (seed, round_trip) = (numbers.next().unwrap_or(1), numbers.next().unwrap_or(0));
    let (discord, _) = program::discord().await;
    let mut havoc = Havoc::start(&discord, seed, Duration::from_millis(round_trip)).await;
    let ledger = Ledger::new(&discord, havoc.endpoints());
    let mut tables = join_all((0..4).map(|_| Table::open(&ledger))).await;
    let mut battles = join_all((0..3).map(|_| Battle::start(&ledger))).await;
    let mut fights = join_all((0..3).map(|_| Fight::start(&ledger))).await;
    let mut duel = Duel::start(&ledger).await;

    let end = Instant::now() + DURATION;
    tokio::join!(
        havoc.wreak_until(end),
        duel.play_until(&ledger, end),
        join_all((0..8).map(|_| keep_rolling(&ledger, end))),
        join_all(tables.iter_mut().map(|table| table.play_until(&ledger, end))),
        join_all(battles.iter_mut().map(|battle| battle.play_until(&ledger, end))),
        join_all(fights.iter_mut().map(|fight| fight.play_until(&ledger, end))),
    );
    while havoc.messages_waiting().await > 0 {
        assert!(end.elapsed() < CATCH_UP_WITHIN, "the outbox does not catch up");
        sleep(Duration::from_secs(1)).await;
    }
    println!("seed {seed}, at {round_trip} ms: {}", havoc.summary());
    println!("the outbox was empty {} s after the load ended", end.elapsed().as_secs());

    let whispers: usize = tables.iter().map(|table| table.check(&discord)).sum();
    println!("{whispers} whispers arrived, in order and once each");
    let moves: usize =
        join_all(battles.iter().map(|battle| battle.check(&ledger))).await.iter().sum();
    println!("{moves} moves were announced in order, and every player's AP balances");
    let (mut rolls, mut turns) = (0, 0);
    for fight in &fights {
        let counts = fight.check(&ledger).await;
        (rolls, turns) = (rolls + counts.0, turns + counts.1);
    }
    println!(
        "{rolls} sealed rolls are in their proofs, as many points were spent, and {turns} turns each passed once"
    );
    println!("{} attacks each marked their damage once", duel.check(&ledger).await);
    ledger.check().await;
    overload(&ledger).await;
    havoc.stop().await;
    assert_eq!(discord.world().breaches, [""; 0]);
}

async fn keep_rolling(ledger: &Ledger, end: Instant) {
    let [actor] = actors(&ledger.discord);
    while Instant::now() < end {
        ledger.act(&actor, Act::Run("/roll 3d1000000".into())).await;
        sleep(Duration::from_millis(50)).await;
    }
}

/// 600 users at once ask one replica for something costly.
async fn overload(ledger: &Ledger) {
    let ask = async |_| {
        let ([actor], began) = (actors(&ledger.discord), Instant::now());
        let reply = ledger.replicas[0].run(&ledger.discord, &actor, "/odds 200d100kh100").await;
        (reply.contains("busy"), began.elapsed())
    };
    let answers = join_all((0..600).map(ask)).await;
    let busy = answers.iter().filter(|(is_busy, _)| *is_busy).count();
    let slowest = answers.iter().map(|(_, took)| *took).max().unwrap();
    println!("overload: {busy} of 600 were told \"busy\"; the slowest answer took {slowest:.2?}");
    assert!(busy > 0 && slowest < Duration::from_secs(3));
}

/// New admins in a channel of a new server.
fn actors<const N: usize>(discord: &StandIn) -> [Actor; N] {
    let server = discord.change(World::add_server);
    let channel = discord.change(|world| world.add_channel(server, "table"));
    std::array::from_fn(|index| {
        let name = format!("Player{index}");
        let user = discord.change(|world| world.add_person(&name, Permissions::ADMINISTRATOR));
        Actor { user, channel, locale: "en-US".into() }
    })
}

/// The text of all that the app has posted in an actor's channel, in order.
fn posted(discord: &StandIn, actor: &Actor) -> String {
    let world = discord.world();
    let posts = world.seen_by(actor.user, actor.channel).filter(|it| it.origin == Origin::Post);
    posts.map(|post| format!("{}\n", ledger::words(&post.body))).collect()
}
