//! Random games under every option, checked at every step. A failure names its seed.
//!
//! The checkers keep books of their own, with the prices written out again, so that they do not
//! merely repeat the code they check.

use std::collections::{BTreeSet, HashSet};

use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::features::battle::bots::{Situation, Turns};
use crate::features::battle::rules::event::{Contents, Ending, Event, PauseCause, Seat};
use crate::features::battle::rules::ring::Ground;
use crate::features::battle::rules::square::Direction;
use crate::features::battle::rules::teams::Team;
use crate::features::battle::rules::view::{Outfit, View};
use crate::features::battle::schedule::{ScheduleRequest, later};
use crate::platform::chance::Seeded;

const GAMES: u64 = 160;
const STEPS: usize = 400;

#[test]
fn random_games_keep_every_invariant() {
    let mut seen = BTreeSet::new();
    for seed in 0..GAMES {
        let played = std::panic::catch_unwind(|| play(seed, |_, _| {}));
        let history = played.unwrap_or_else(|_| panic!("the game with seed {seed} went wrong"));
        seen.extend(history.iter().map(kind));
    }
    // 30 kinds of event besides the 8 endings, and 5 kinds of secret.
    assert_eq!(seen.len(), 43, "the games reached only {seen:?}");
}

/// Plays one game, lets `watch` see it after every step, and returns its history.
pub fn play(seed: u64, watch: impl FnMut(&Game, Timestamp)) -> Vec<Record> {
    let steps = Simulation::new(seed).play(watch);
    steps.into_iter().flat_map(|step| step.records).collect()
}

/// Plays one game, and returns it as it was opened, with its steps.
pub fn steps(seed: u64) -> (Game, Vec<Played>) {
    let simulation = Simulation::new(seed);
    (simulation.opening.clone(), simulation.play(|_, _| {}))
}

/// One change to a game.
pub struct Played {
    pub records: Vec<Record>,
    /// Otherwise the clock or a computer tank brought it about.
    pub is_by_a_person: bool,
}

/// The name of a record's variant.
fn kind(record: &Record) -> String {
    let name = match &record.fact {
        Fact::Public(Event::Ended { ending }) => format!("{ending:?}"),
        Fact::Public(event) => format!("{event:?}"),
        Fact::Secret(secret) => format!("{secret:?}"),
    };
    name.split(' ').next().unwrap().to_owned()
}

struct Simulation {
    dice: Seeded,
    now: Timestamp,
    opening: Game,
    game: Game,
    steps: Vec<Played>,
    /// Folded from the public events alone.
    view: View,
    ap: Vec<i64>,
    hearts: Vec<i64>,
    /// Public actions since the last payment, and payments since the last sign of life.
    acted: Vec<u8>,
    idled: Vec<u32>,
    turns: Turns,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut dice = Seeded::new(seed);
        // Shortly before the clocks go forward in Berlin, or back.
        let now = pick(&["2027-03-25T12:00Z", "2027-10-28T12:00Z"], &mut dice).unwrap();
        let now = now.parse().unwrap();
        let mut lobby = Lobby::new(random_settings(&mut dice), None, now);
        let teams = Team::among(lobby.settings().teams);
        let (bots, outfit) = (usize::from(lobby.settings().bots), lobby.settings().outfit);
        let players = pick(&[2, 3, 4, 6, 9, 25], &mut dice)
            .unwrap()
            .clamp(teams.len().max(bots + 1), lobby.settings().capacity());
        for id in 0..players - bots {
            lobby.join(Entrant::new(id, id.to_string()), now).unwrap();
        }
        if let Some(team) = pick(teams, &mut dice) {
            lobby.pick_team(Entrant::new(0, String::new()), team, now).unwrap();
        }
        let (game, started) = lobby.start(now, &mut dice).unwrap();
        let (view, opening) = (game.view().clone(), game.clone());
        let (ap, hearts) = (vec![outfit.ap.into(); players], vec![outfit.hearts.into(); players]);
        let (acted, idled, turns) = (vec![0; players], vec![0; players], Turns::default());
        let mut simulation = Self {
            dice,
            now,
            opening,
            game,
            steps: Vec::new(),
            view,
            ap,
            hearts,
            acted,
            idled,
            turns,
        };
        simulation.book(vec![started], true);
        simulation
    }

    fn play(mut self, mut watch: impl FnMut(&Game, Timestamp)) -> Vec<Played> {
        for step in 0..STEPS {
            // In some games everyone stays away for so long that the channel falls silent.
            if step == 10 && self.dice.roll(4) == 1 {
                (0..90).for_each(|_| self.let_time_pass());
            }
            if self.dice.roll(6) == 1 {
                self.let_time_pass();
            }
            let before = self.game.clone();
            match self.try_something() {
                Ok(records) => self.book(records, true),
                Err(_) => assert_eq!(self.game, before, "a refusal changed the game"),
            }
            self.check_board();
            self.check_balances();
            self.check_bots();
            watch(&self.game, self.now);
        }
        self.check_history();
        self.steps
    }

    /// Among people who can neither sleep nor burn, a cron that runs often and one that runs once must leave the
    /// same balances and clock.
    fn let_time_pass(&mut self) {
        let mut watched = self.game.clone();
        for _ in 0..3 {
            self.now = later(self.now, SignedDuration::from_mins(self.dice.roll(400).into()));
            watched.settle(self.now, &mut self.dice);
        }
        let due = |this: &Self| {
            this.game.due().into_iter().chain(this.turns.due()).any(|due| due <= this.now)
        };
        while due(self) {
            let records = self.turns.advance(&mut self.game, self.now, &mut self.dice);
            self.book(records.expect("something was due"), false);
        }
        assert_eq!(self.turns.advance(&mut self.game, self.now, &mut self.dice), None);
        let settings = self.game.settings();
        if settings.bots == 0 && settings.idle_after.or(settings.shrink_after).is_none() {
            assert!(self.game.players().eq(watched.players()), "the cron changed a balance");
            assert_eq!(
                (self.game.clock(), self.game.ending()),
                (watched.clock(), watched.ending())
            );
        }
    }

    fn try_something(&mut self) -> Result<Vec<Record>, Refusal> {
        let (seat, target, now) = (self.any_seat(), self.any_seat(), self.now);
        match self.dice.roll(1_000) {
            1 => {
                let endings = [Ending::Finished, Ending::CalledOff, Ending::TooLong];
                self.game.end(pick(&endings, &mut self.dice).unwrap(), now)
            }
            2..=3 => self.game.kick(seat, now),
            4..=5 => self.game.forfeit(seat, now),
            6..=10 => self.game.pause(PauseCause::Moderator, now),
            11..=60 => self.game.resume(now),
            61..=80 => self.game.distribute_extra(now, &mut self.dice),
            201..=203 => self.game.replace(seat, now),
            204..=300 => Ok(self.game.attend(seat, now)),
            81..=100 => self.game.toggle_truce(seat, now),
            101..=110 => self.game.vote(seat, None, now),
            111..=200 => self.game.vote(seat, Some(target), now),
            _ => {
                let action = self.any_action(target);
                let foreseen = self.game.check(seat, action, now);
                let outcome = self.game.act(seat, action, now);
                assert_eq!(foreseen.err(), outcome.as_ref().err().copied());
                outcome
            }
        }
    }

    /// Now and then a seat that does not exist.
    fn any_seat(&mut self) -> Seat {
        let seats = u32::try_from(self.ap.len()).unwrap() + u32::from(self.dice.roll(20) == 1);
        Seat(u8::try_from(self.dice.roll(seats) - 1).unwrap())
    }

    fn any_action(&mut self, target: Seat) -> Action {
        let direction = pick(&Direction::ALL, &mut self.dice).unwrap();
        match self.dice.roll(16) {
            1..=3 => Action::Move(direction),
            4..=5 => Action::Push(target, direction),
            6 => Action::Heal,
            7 => Action::Upgrade,
            8 => Action::GiveAp(target, self.dice.roll(3).try_into().unwrap()),
            9 => Action::GiveHeart(target),
            10 => Action::Sacrifice(target),
            _ => Action::Shoot(target),
        }
    }

    fn book(&mut self, records: Vec<Record>, is_by_a_person: bool) {
        let before = self.view.clone();
        self.turns.follow(&self.game, &records, &mut self.dice);
        for record in &records {
            if let (Some(actor), Some(_)) = (record.fact.actor(), record.public()) {
                let settings = self.game.settings();
                self.acted[actor.index()] = self.acted[actor.index()].saturating_add(1);
                assert!(self.acted[actor.index()] <= settings.action_limit.unwrap_or(u8::MAX));
                assert_eq!(settings.schedule.ceasefire_until(record.at), None);
            }
            match &record.fact {
                Fact::Public(event) => self.book_event(event),
                Fact::Secret(secret) => self.book_secret(secret),
            }
        }
        if records.iter().all(|record| record.public().is_none()) {
            assert_eq!(self.game.view(), &before, "a secret act showed on the board");
        }
        self.steps.push(Played { records, is_by_a_person });
    }

    fn book_event(&mut self, event: &Event) {
        self.view.apply(event);
        match *event {
            Event::Moved { seat: by, from, to } | Event::Pushed { by, from, to, .. } => {
                assert_eq!(from.distance(to), 1);
                self.ap[by.index()] -= 1;
            }
            Event::Shot { by, target } => {
                let [ours, theirs] = [by, target].map(|seat| self.view.tanks[seat.index()].team);
                assert!(ours.is_none() || ours != theirs, "a friend was shot");
                self.ap[by.index()] -= 1;
                self.hearts[target.index()] -= 1;
            }
            Event::Healed { seat } => {
                self.ap[seat.index()] -= 3;
                self.hearts[seat.index()] += 1;
            }
            Event::Upgraded { seat, .. } => self.ap[seat.index()] -= 3,
            Event::HeartGiven { by, target } => {
                self.hearts[by.index()] -= 1;
                self.hearts[target.index()] += 1;
            }
            Event::CrateFound { seat, square, contents } => {
                assert_eq!(self.view.tanks[seat.index()].square, square);
                self.ap[seat.index()] += if contents == Contents::Ap { 3 } else { 0 };
            }
            Event::CrateDropped { square, .. } | Event::HeartDropped { square } => {
                assert_eq!(self.view.ground(square), Ground::Safe);
            }
            Event::Burned { seat } => {
                assert_eq!(self.view.ground(self.view.tanks[seat.index()].square), Ground::Burning);
                self.hearts[seat.index()] -= 1;
            }
            Event::RingMarked { side } => assert!((5..self.view.size).contains(&side)),
            Event::Distributed { .. } => {
                self.acted.fill(0);
                let mut people = self.view.living().filter(|tank| tank.bot.is_none());
                if people.any(|tank| self.idled[tank.seat.index()] == 0) {
                    self.idled.iter_mut().for_each(|idled| *idled += 1);
                }
            }
            Event::ExtraDistributed => self.acted.fill(0),
            Event::Replaced { seat } => self.idled[seat.index()] = 0,
            Event::FellAsleep { seat } => {
                assert!(
                    self.idled[seat.index()] >= self.game.settings().idle_after.unwrap().into()
                );
                assert_eq!(self.view.tanks[seat.index()].bot, None);
            }
            Event::HeartFound { seat, .. } => self.hearts[seat.index()] += 1,
            Event::Died { seat, .. } | Event::BurnedOut { seat } => {
                assert_eq!(self.hearts[seat.index()], 0)
            }
            Event::Revived { seat } => assert_eq!(self.hearts[seat.index()], 1),
            Event::Kicked { seat } | Event::Forfeited { seat } => {
                (self.ap[seat.index()], self.hearts[seat.index()]) = (0, 0);
            }
            _ => {}
        }
    }

    fn book_secret(&mut self, secret: &Secret) {
        match *secret {
            Secret::ApGiven { by, target, ap } => {
                self.ap[by.index()] -= i64::from(ap);
                self.ap[target.index()] += i64::from(ap);
            }
            Secret::Attended { seat } => self.idled[seat.index()] = 0,
            Secret::Looted { by, target, ap } => {
                let held = std::mem::take(&mut self.ap[target.index()]);
                let due = match self.game.settings().loot {
                    Loot::All => held,
                    Loot::Half => held / 2,
                    Loot::None => 0,
                };
                assert_eq!(i64::from(ap), due);
                self.ap[by.index()] += i64::from(ap);
            }
            Secret::Paid { periods, ref shares } => {
                let paid = shares.iter().map(|share| share.seat);
                assert!(paid.eq(self.view.living().map(|tank| tank.seat)));
                for share in shares {
                    self.ap[share.seat.index()] += i64::from(share.ap * periods);
                }
            }
            Secret::Voted { .. } => assert_ne!(self.game.settings().jury, Jury::Off),
        }
    }

    fn check_board(&self) {
        let view = self.game.view();
        assert_eq!(view, &self.view, "the public events give another board");
        let mut taken = HashSet::new();
        let drops = view.hearts.iter().copied().chain(view.crates.iter().map(|it| it.square));
        for square in view.on_board().map(|tank| tank.square).chain(drops) {
            assert!(square.column < view.size && square.row < view.size);
            assert!(taken.insert(square), "two things share {square}");
        }
        let least_alive = if self.game.ending().is_some() { 1 } else { 2 };
        let sides = view.living().map(|tank| tank.team.ok_or(tank.seat));
        assert!(BTreeSet::from_iter(sides).len() >= least_alive);
    }

    fn check_balances(&self) {
        for (tank, player) in self.game.players() {
            let booked = (self.ap[tank.seat.index()], self.hearts[tank.seat.index()]);
            assert_eq!((i64::from(player.ap), i64::from(tank.hearts)), booked, "{:?}", tank.seat);
        }
    }

    /// What a computer tank chooses is legal, and a game goes on only for the sake of a person.
    fn check_bots(&mut self) {
        let (game, now) = (&self.game, self.now);
        for seat in game.living_seats().filter(|&seat| game.check_ready(seat, now).is_ok()) {
            let choice = Situation::of(game, seat).and_then(|it| it.choose(&mut self.dice));
            assert_eq!(choice.map_or(Ok(()), |action| game.check(seat, action, now)), Ok(()));
        }
        let has_hope = |tank: &view::Tank| match tank.team {
            Some(_) => game.view().on_board().any(|it| it.bot.is_none() && it.team == tank.team),
            None => tank.bot.is_none() || tank.bot == Some(view::Temperament::Healer),
        };
        assert!(game.ending().is_some() || game.view().living().any(has_hope));
    }

    fn check_history(&self) {
        let history = Vec::from_iter(self.steps.iter().flat_map(|step| step.records.clone()));
        let mut rebuilt = self.opening.clone();
        history.iter().for_each(|record| rebuilt.apply(record));
        assert_eq!(rebuilt, self.game, "the records give another game");
        assert!(history.is_sorted_by_key(|record| record.at));

        let stored = serde_json::to_string(&self.game).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&stored).unwrap(), self.game);

        if let Some(standings) = self.game.standings() {
            let winners = standings.iter().filter(|it| it.has_won);
            let teams = Vec::from_iter(
                winners.clone().filter_map(|it| self.view.tanks[it.seat.index()].team),
            );
            for tank in self.view.on_board().filter(|tank| tank.team.is_some()) {
                let has_won = winners.clone().any(|it| it.seat == tank.seat);
                assert_eq!(has_won, teams.iter().any(|&team| tank.team == Some(team)));
            }
            let shares_asleep = teams.is_empty()
                && self.view.living().count() > 1
                && winners.clone().any(|it| self.view.tanks[it.seat.index()].is_asleep);
            assert!(!shares_asleep && winners.clone().all(|it| it.place == 1));
            let ranked: BTreeSet<_> = standings.iter().map(|standing| standing.seat).collect();
            assert_eq!((ranked.len(), standings.len()), (self.ap.len(), self.ap.len()));
            let last = history.last().and_then(Record::public);
            assert!(matches!(last, Some(Event::Ended { .. })), "something happened after the end");
        }
    }
}

fn random_settings(dice: &mut Seeded) -> GameSettings {
    let mut sometimes = |text| (dice.roll(3) == 1).then_some(text);
    let (daily_at, quiet_hours) = (sometimes("02:30"), sometimes("23:00-02:30"));
    let request = ScheduleRequest {
        interval: daily_at.is_none().then_some("5h"),
        daily_at,
        timezone: daily_at.or(quiet_hours).and(Some("Europe/Berlin")),
        quiet_hours,
        ends_after: sometimes("12d"),
    };
    GameSettings {
        size: pick(&[None, Some(5), Some(6), Some(10)], dice).unwrap(),
        schedule: request.parse().unwrap(),
        jury: pick(&[Jury::Bonus, Jury::Haunt, Jury::Off], dice).unwrap(),
        heart_drops: dice.roll(2) == 1,
        loot: pick(&[Loot::All, Loot::Half, Loot::None], dice).unwrap(),
        outfit: pick(
            &[
                Outfit::default(),
                Outfit { hearts: 1, ap: 0, range: 1 },
                Outfit { hearts: 4, ap: 6, range: 3 },
            ],
            dice,
        )
        .unwrap(),
        action_limit: pick(&[None, Some(1), Some(4)], dice).unwrap(),
        idle_after: pick(&[None, Some(2), Some(6)], dice).unwrap(),
        bots: pick(&[0, 0, 1, 3, 5], dice).unwrap(),
        crates: dice.roll(2) == 1,
        shrink_after: pick(&[None, None, Some(1), Some(5)], dice).unwrap(),
        teams: pick(&[None, None, None, Some(2), Some(3), Some(4)], dice).unwrap(),
    }
}
