//! The battle's pictures: how much quicker a board is than the plain route through resvg, and how
//! a replay's size and memory depend on the length of the game.
//!
//! It prints its ratios, and leaves the pictures it measured in `target/tmp`.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Context;
use criterion::Criterion;
use jiff::{SignedDuration, Timestamp};
use tablekeep::unstable::battle::board::BoardScene;
use tablekeep::unstable::battle::replay::ReplayScene;
use tablekeep::unstable::battle::rules::event::{Contents, Event, Seat};
use tablekeep::unstable::battle::rules::ring::{Ground, Ring};
use tablekeep::unstable::battle::rules::square::{Direction, Square};
use tablekeep::unstable::battle::rules::teams::Team;
use tablekeep::unstable::battle::rules::view::{Crate, View};
use tablekeep::unstable::battle::rules::{Action, Entrant, Game, GameSettings, Lobby, Record};
use tablekeep::unstable::battle::schedule::{Cadence, Schedule};
use tablekeep::unstable::{Chance, Language, Scene, Seeded, render};

const NAMES: &str = "Ada,Bob,Cleo,Dev,Emil,Fay,Gus,Hana,Ivo,Jo,Kai,Lea,Max,Noor,Otto,Pia,Quinn,Rui,\
                     Tilda,Uwe,さくら,🦊🦊,<svg>&,Дмитрий,Wilhelmina Wolkenstein-Waldburg!";
/// Makes this program paint one replay of that many actions, and report on it.
const REPLAY_FLAG: &str = "--replay-of";
const HOUR: SignedDuration = SignedDuration::from_hours(1);

fn main() -> anyhow::Result<()> {
    if let Some(actions) = std::env::args().skip_while(|argument| argument != REPLAY_FLAG).nth(1) {
        return measure_replay(actions.parse()?);
    }
    let view = Bots::play(25, 2_000, 400)?.game.view().clone();
    measure_board("board-of-25", &view)?;
    measure_board("board-of-4-teams", &in_teams(view))?;
    // A process of its own for each, since a peak cannot be taken back.
    for actions in ["5", "25", "500", "2000"] {
        let child = Command::new(std::env::current_exe()?).args([REPLAY_FLAG, actions]).status()?;
        anyhow::ensure!(child.success(), "the replay of {actions} actions failed");
    }
    keep("replay.gif", &Bots::play(5, 30, usize::MAX)?.replay().paint()?)?;
    keep("board.png", &BoardScene::whole(Bots::play(12, 200, 90)?.game.view().clone()).paint()?)
}

/// The same board with four teams, crates, two burning rings and a marked one.
fn in_teams(mut view: View) -> View {
    for (tank, &team) in view.tanks.iter_mut().zip(Team::among(Some(4)).iter().cycle()) {
        tank.team = Some(team);
    }
    view.ring = Some(Ring { unmarked: view.size - 6, unburnt: view.size - 4 });
    let is_free = |&it: &Square| {
        view.ground(it) == Ground::Safe && view.tank_at(it).is_none() && !view.has_drop(it)
    };
    let squares = Square::all(view.size).filter(is_free).step_by(17);
    let crates = squares.zip([Contents::Ap, Contents::Range].into_iter().cycle());
    view.crates = crates.map(|(square, contents)| Crate { square, contents }).collect();
    view
}

fn measure_board(name: &str, view: &View) -> anyhow::Result<()> {
    let cached = || BoardScene::whole(view.clone()).paint();
    let svg = BoardScene::whole(view.clone()).to_svg();
    let plain = || Ok(render::rasterise(&svg)?.encode_png()?);

    let plain_bytes = plain()?.len();
    let start = Instant::now();
    let file = cached()?;
    let first = start.elapsed();
    anyhow::ensure!(file.len() <= 200_000, "the board takes {} bytes", file.len());
    keep(&format!("{name}.png"), &file)?;

    let mut criterion = Criterion::default().configure_from_args();
    let cached = median(&mut criterion, &format!("{name}/view to PNG"), cached);
    let plain = median(&mut criterion, &format!("{name}/parse, rasterise and encode_png"), plain);
    if let Some((cached, plain)) = cached.zip(plain) {
        println!(
            "{name}: {cached:.2?} and {} kB, against {plain:.2?} and {} kB by the plain \
             route: {:.1}× faster. The first, with no part cached, took {first:.2?}.",
            file.len() / 1_000,
            plain_bytes / 1_000,
            plain.div_duration_f64(cached),
        );
    }
    Ok(())
}

/// Criterion keeps its results to itself, so the samples are noted on their way to it.
fn median(
    criterion: &mut Criterion,
    name: &str,
    paint: impl Fn() -> anyhow::Result<Vec<u8>>,
) -> Option<Duration> {
    let mut samples = Vec::new();
    criterion.bench_function(name, |bencher| {
        bencher.iter_custom(|rounds| {
            let start = Instant::now();
            (0..rounds).for_each(|_| drop(black_box(paint())));
            let elapsed = start.elapsed();
            samples.push(elapsed.div_f64(rounds as f64));
            elapsed
        });
    });
    samples.sort();
    samples.get(samples.len() / 2).copied()
}

fn measure_replay(actions: usize) -> anyhow::Result<()> {
    let scene = Bots::play(25, 2_000, actions)?.replay();
    let start = Instant::now();
    let file = scene.paint()?;
    let (elapsed, peak) = (start.elapsed(), peak_memory()?);
    let delays =
        gif::Decoder::new(&*file)?.into_iter().map(|frame| Ok(f64::from(frame?.delay) / 100.0));
    let delays = delays.collect::<anyhow::Result<Vec<_>>>()?;
    let (frames, seconds) = (delays.len(), delays.iter().sum::<f64>());
    let megabytes = |bytes: usize| bytes as f64 / 1e6;
    println!(
        "A replay of 25 players and {actions:4} actions: {frames:3} frames, {seconds:.1} s long, \
         {:.2} MB, {elapsed:.2?}. \
         Peak memory {:.1} MB, or {:.1} MB without the file itself.",
        megabytes(file.len()),
        megabytes(peak),
        megabytes(peak - file.len()),
    );
    anyhow::ensure!(seconds <= 45.0 && file.len() < 8_000_000, "the replay is too large");
    keep(&format!("replay-of-{actions}.gif"), &file)
}

/// The most bytes that this process has had resident.
fn peak_memory() -> anyhow::Result<usize> {
    let status = std::fs::read_to_string("/proc/self/status").context("this needs Linux")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.context("the status has no VmHWM")?.trim().parse::<usize>()? * 1_024)
}

fn keep(name: &str, file: &[u8]) -> anyhow::Result<()> {
    Ok(std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), file)?)
}

/// Players who act at random under the real rules, and spare each other so that the game lasts.
struct Bots {
    game: Game,
    events: Vec<(Timestamp, Event)>,
    dice: Seeded,
}

impl Bots {
    /// A game that cannot end before `length` actions, played to its end or for `actions`.
    fn play(players: usize, length: usize, actions: usize) -> anyhow::Result<Self> {
        let (mut now, mut dice) = (Timestamp::UNIX_EPOCH, Seeded::new(3));
        let schedule =
            Schedule { cadence: Cadence::Every(HOUR * 6), quiet_hours: None, ends_after: None };
        let settings = GameSettings { schedule, heart_drops: true, ..GameSettings::default() };
        let mut lobby = Lobby::new(settings, None, now);
        let mut entrants = NAMES.split(',').take(players).enumerate();
        let (game, started) = entrants
            .try_for_each(|(id, name)| lobby.join(Entrant::new(id, name.into()), now))
            .and_then(|()| lobby.start(now, &mut dice))
            .map_err(|refusal| anyhow::anyhow!("{refusal:?}"))?;
        let mut bots = Self { game, events: Vec::new(), dice };
        bots.note(vec![started]);

        let mut taken = 0;
        while taken < actions && bots.game.ending().is_none() {
            now += HOUR;
            let records = bots.game.settle(now, &mut bots.dice);
            bots.note(records);
            for seat in (0..).take(players).map(Seat) {
                let spared = 1 + ((players - 1) * length.saturating_sub(taken)).div_ceil(length);
                let may_kill = bots.game.view().living().count() > spared;
                if taken < actions
                    && let Some(action) = bots.choose(seat, may_kill)
                    && let Ok(records) = bots.game.act(seat, action, now)
                {
                    bots.note(records);
                    taken += 1;
                }
            }
        }
        Ok(bots)
    }

    /// What a player would like to do. The rules may still refuse it.
    fn choose(&mut self, seat: Seat, may_kill: bool) -> Option<Action> {
        let view = self.game.view();
        let own = view.tank(seat)?;
        let rivals = view.living().filter(|tank| tank.seat != seat);
        let rival = rivals.min_by_key(|tank| tank.square.distance(own.square))?;
        let anywhere = Direction::ALL[self.dice.roll(8) as usize - 1];
        let heart = view.hearts.iter().min_by_key(|heart| heart.distance(own.square));
        let towards = |goal: Square| {
            Direction::ALL.into_iter().min_by_key(|&direction| {
                let square = own.square.step(direction, view.size);
                let free = square.filter(|&square| view.tank_at(square).is_none());
                free.map_or(u8::MAX, |square| square.distance(goal))
            })
        };
        match self.dice.roll(40) {
            1..=6 if !own.reaches(rival.square) => towards(rival.square).map(Action::Move),
            1..=6 if may_kill || rival.hearts > 1 => Some(Action::Shoot(rival.seat)),
            7..=8 => towards(*heart?).map(Action::Move),
            9 => Some(Action::Push(rival.seat, anywhere)),
            10 if own.hearts > rival.hearts => Some(Action::GiveHeart(rival.seat)),
            11..=14 if own.hearts < 3 => Some(Action::Heal),
            15 if own.range < 4 => Some(Action::Upgrade),
            _ => None,
        }
    }

    fn note(&mut self, records: Vec<Record>) {
        self.events.extend(records.iter().filter_map(|it| Some((it.at, it.public()?.clone()))));
    }

    fn replay(self) -> ReplayScene {
        ReplayScene::new(self.game.view().clone(), self.events, Language::English)
    }
}
