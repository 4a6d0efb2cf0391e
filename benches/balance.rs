//! What each preset leads to, in seeded games that computer tanks play under the real rules.
//!
//! It prints the tables of `docs/battle.md`, and fails if a preset misses its aim.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use anyhow::{Context, anyhow, ensure};
use jiff::Timestamp;
use tablekeep::unstable::Seeded;
use tablekeep::unstable::battle::bots::{Turns, take_turn};
use tablekeep::unstable::battle::rules::event::{Event, Seat};
use tablekeep::unstable::battle::rules::view::Temperament;
use tablekeep::unstable::battle::rules::{Game, GameSettings, Lobby, Preset, Record};

const GAMES: u64 = 1_000;
/// A game that is still on after so many periods is taken for a stalemate.
const LONGEST: u32 = 1_000;
/// People hold their fire at first, and a snowball feeds on what they have saved by then.
const LULL: u32 = 5;
const TEMPERAMENTS: [Temperament; 3] =
    [Temperament::Hunter, Temperament::Hoarder, Temperament::Healer];

fn main() -> anyhow::Result<()> {
    println!(
        "| Preset | Tanks | Periods: median (5% to 95%) | Worst spree: median (most) | Kills with \
         no shot back | Duels won by the first shot | Wins: hunter, hoarder, healer |\n\
         |---|---|---|---|---|---|---|"
    );
    measure(Preset::Classic, 25..=25, 0)?;
    measure(Preset::Classic, 25..=25, LULL)?;
    let fortnight = measure(Preset::Fortnight, 25..=25, 0)?;
    let slow_fortnight = measure(Preset::Fortnight, 25..=25, LULL)?;
    measure(Preset::Classic, 3..=6, 0)?;
    let evening = measure(Preset::Evening, 3..=6, 0)?;

    println!(
        "\n| Preset | Games of two won by the tank that is first in every period |\n|---|---|"
    );
    for preset in [Preset::Classic, Preset::Evening] {
        println!("| `{preset}` | {:.0}% |", quick_finger(preset)?);
    }

    for (preset, figures, tanks) in
        [(Preset::Fortnight, &fortnight, 25..=25), (Preset::Evening, &evening, 3..=6)]
    {
        let shares = figures.shares_of_wins();
        ensure!(shares.iter().all(|it| (20.0..=45.0).contains(it)), "{preset} is won {shares:?}");
        let bare = GameSettings { crates: false, shrink_after: None, ..preset.settings() };
        let without = gather(&bare, tanks, 0)?;
        let [with, bare] = [figures, &without].map(|it| percentile(&it.periods, 50));
        let wins = without.shares_of_wins().map(|it| format!("{it:.0}%")).join(", ");
        println!(
            "\nWithout crates and the ring, `{preset}` takes {bare} periods and is won {wins}."
        );
        ensure!(with * 4 <= bare * 5, "{preset} takes {with} periods, against {bare}");
    }
    // The ring closes in during a lull too, and so ends that game sooner.
    for (fortnight, shortest) in [(fortnight, 10), (slow_fortnight, 7)] {
        let lengths = [5, 95].map(|percent| percentile(&fortnight.periods, percent));
        ensure!(
            lengths.iter().all(|it| (shortest..=21).contains(it)),
            "a fortnight lasts {lengths:?}"
        );
        ensure!(percentile(&fortnight.sprees, 50) <= 4, "a fortnight snowballs");
    }
    ensure!(evening.first_shot_share() <= 60.0, "an evening goes to whoever shoots first");
    Ok(())
}

#[derive(Default)]
struct Figures {
    /// For each game, the period in which it ended.
    periods: Vec<u32>,
    /// For each game, the most kills by one tank in one period.
    sprees: Vec<u32>,
    kills: u32,
    /// Kills that ended a two-sided duel, in which each tank had shot the other.
    duels: u32,
    won_by_first_shot: u32,
    wins: [u32; TEMPERAMENTS.len()],
}

fn gather(
    settings: &GameSettings,
    tanks: RangeInclusive<u8>,
    lull: u32,
) -> anyhow::Result<Figures> {
    let mut figures = Figures::default();
    for (seed, tanks) in (0..GAMES).zip(tanks.cycle()) {
        let (game, events) = play(settings, tanks, lull, seed)?;
        figures.count(&game, &events);
    }
    Ok(figures)
}

/// Prints a row of the table.
fn measure(preset: Preset, tanks: RangeInclusive<u8>, lull: u32) -> anyhow::Result<Figures> {
    let figures = gather(&preset.settings(), tanks.clone(), lull)?;
    let Figures { periods, sprees, kills, duels, .. } = &figures;
    let tanks = match tanks.into_inner() {
        (fewest, most) if fewest == most => most.to_string(),
        (fewest, most) => format!("{fewest} to {most}"),
    };
    let lull = if lull > 0 { format!(", after a lull of {lull}") } else { String::new() };
    let [short, median, long] = [5, 50, 95].map(|percent| percentile(periods, percent));
    let [spree, worst] = [50, 100].map(|percent| percentile(sprees, percent));
    let wins = figures.shares_of_wins().map(|it| format!("{it:.0}%")).join(", ");
    println!(
        "| `{preset}`{lull} | {tanks} | {median} ({short} to {long}) | {spree} ({worst}) | {:.0}% | \
         {:.0}% of {duels} | {wins} |",
        share(kills - duels, *kills),
        figures.first_shot_share(),
    );
    Ok(figures)
}

impl Figures {
    fn count(&mut self, game: &Game, events: &[Event]) {
        let (mut period, mut worst_spree) = (1, 0);
        let mut sprees = HashMap::<Seat, u32>::new();
        let (mut shots, mut first_shots) = (HashSet::new(), HashSet::new());
        for event in events {
            match *event {
                Event::Distributed { periods } => {
                    period += periods;
                    sprees.clear();
                }
                Event::Shot { by, target } => {
                    shots.insert((by, target));
                    if !first_shots.contains(&(target, by)) {
                        first_shots.insert((by, target));
                    }
                }
                Event::Died { seat, killer: Some(killer) } => {
                    let spree = sprees.entry(killer).or_default();
                    *spree += 1;
                    worst_spree = worst_spree.max(*spree);
                    self.kills += 1;
                    if shots.contains(&(seat, killer)) {
                        self.duels += 1;
                        self.won_by_first_shot += u32::from(first_shots.contains(&(killer, seat)));
                    }
                }
                _ => {}
            }
        }
        self.periods.push(period);
        self.sprees.push(worst_spree);
        for (wins, temperament) in self.wins.iter_mut().zip(TEMPERAMENTS) {
            *wins += u32::from(game.view().winners().any(|tank| tank.bot == Some(temperament)));
        }
    }

    fn shares_of_wins(&self) -> [f64; TEMPERAMENTS.len()] {
        self.wins.map(|won| share(won, self.wins.iter().sum()))
    }

    fn first_shot_share(&self) -> f64 {
        share(self.won_by_first_shot, self.duels)
    }
}

/// A game in which each tank acts at its own random moments, after `lull` periods in which none does.
fn play(
    settings: &GameSettings,
    tanks: u8,
    lull: u32,
    seed: u64,
) -> anyhow::Result<(Game, Vec<Event>)> {
    let (mut dice, mut turns) = (Seeded::new(seed), Turns::default());
    let (mut game, started) = start(settings, tanks, &mut dice)?;
    let (mut records, mut events) = (vec![started], Vec::new());
    for _ in 0..lull {
        records = game.settle(game.due().context("no payment is due")?, &mut dice);
        events.extend(records.iter().filter_map(Record::public).cloned());
    }
    turns.follow(&game, &records, &mut dice);
    for _ in 0..LONGEST {
        let Some(payday) = game.due() else { return Ok((game, events)) };
        while let Some(records) = turns.advance(&mut game, payday, &mut dice) {
            turns.follow(&game, &records, &mut dice);
            events.extend(records.iter().filter_map(Record::public).cloned());
        }
    }
    Err(anyhow!("{settings:?} with {tanks} tanks and seed {seed} does not end"))
}

/// The share of games of two that go to the one who acts at once after every payment. Each of the
/// two temperaments is that one in half of the games.
fn quick_finger(preset: Preset) -> anyhow::Result<f64> {
    let mut won = 0;
    for (seed, order) in (0..GAMES).zip([[0, 1], [1, 0]].into_iter().cycle()) {
        let mut dice = Seeded::new(seed);
        let (mut game, Record { at: mut now, .. }) = start(&preset.settings(), 2, &mut dice)?;
        for _ in 0..LONGEST {
            order
                .into_iter()
                .for_each(|seat| drop(take_turn(&mut game, Seat(seat), now, &mut dice)));
            let Some(payday) = game.due() else { break };
            now = payday;
            game.settle(now, &mut dice);
        }
        let winner = game.standings().context("a game of two does not end")?[0].seat;
        won += u32::from(winner == Seat(order[0]));
    }
    Ok(share(won, GAMES.try_into()?))
}

fn start(settings: &GameSettings, bots: u8, dice: &mut Seeded) -> anyhow::Result<(Game, Record)> {
    let now = Timestamp::UNIX_EPOCH;
    let lobby = Lobby::<()>::new(GameSettings { bots, ..settings.clone() }, None, now);
    lobby.start_unattended(now, dice).map_err(|refusal| anyhow!("{refusal:?}"))
}

fn percentile(values: &[u32], percent: usize) -> u32 {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted[(sorted.len() - 1) * percent / 100]
}

fn share(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole)
}
