//! Holds the controls, as Discord would get them, to what the rules then do.

use std::num::NonZeroU32;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::PublicGame;
use super::panel::{Briefing, NEWS_AT_A_LOOK, Panel, Screen};
use crate::features::battle::buttons::{Guarded, Tap};
use crate::features::battle::rules::event::{PauseCause, Seat};
use crate::features::battle::rules::square::{Direction, Square};
use crate::features::battle::rules::{
    Action, Aim, Fact, Game, GameSettings, Record, Secret, Share, simulation,
};
use crate::features::battle::schedule::ScheduleRequest;
use crate::features::battle::state::inbox::{Fall, News, Reading, Topic};
use crate::features::battle::state::{BattleId, StartedGame};
use crate::platform::chance::{Chance, Seeded};
use crate::platform::discord::id::UserId;
use crate::platform::discord::message::Showing;
use crate::platform::i18n::{Language, t};

#[test]
fn a_button_is_enabled_exactly_when_its_action_is_legal() {
    let (mut enabled, mut disabled) = (0, 0);
    for seed in 0..12 {
        let mut dice = Seeded::new(seed);
        simulation::play(seed, |game, now| {
            let living: Vec<_> = game.view().living().map(|tank| tank.seat).collect();
            let mut any = || living[dice.roll(living.len().try_into().unwrap()) as usize - 1];
            let (seat, target) = (any(), any());
            let screens = [Screen::Push(target), Screen::Gift(target), Screen::LastHeart(target)];
            let menus = [Aim::Shoot, Aim::Push, Aim::Gift].map(Screen::Targets);
            let screens = [
                &screens[..],
                &menus,
                &[Screen::Main, Screen::Main, Screen::Hit(target), Screen::NeedlessUpgrade],
            ]
            .concat();
            if game.ending().is_none() {
                let screen = screens[dice.roll(10) as usize - 1];
                let shown = show(game, seat, screen, &Briefing::default(), Language::English, now);
                for control in controls(&shown) {
                    check(&Trial { game, seat, now }, control, seed);
                    *(if control["disabled"] == true { &mut disabled } else { &mut enabled }) += 1;
                }
            }
        });
    }
    assert!(enabled > 1_000 && disabled > 1_000, "{enabled} enabled, {disabled} disabled");
}

#[test]
fn a_panel_shows_the_ap_of_friends_and_of_nobody_else_and_explains_every_label() {
    let (mut friends, mut rivals) = (0, 0);
    for seed in 0..24 {
        let mut dice = Seeded::new(seed);
        simulation::play(seed, |game, now| {
            if game.ending().is_some() || dice.roll(8) > 1 {
                return;
            }
            let tanks = Vec::from_iter(game.view().on_board());
            let mut any = || tanks[dice.roll(tanks.len().try_into().unwrap()) as usize - 1];
            let (own, other) = (any(), any());
            let mut richer = game.clone();
            let paid = Secret::Paid { periods: 1, shares: vec![Share { seat: other.seat, ap: 1 }] };
            richer.apply(&Record { at: now, fact: Fact::Secret(paid) });
            let [shown, changed] = [game, &richer].map(|it| {
                show(it, own.seat, Screen::Main, &Briefing::default(), Language::English, now)
            });
            let is_friend = own.team.is_some() && own.team == other.team;
            assert_eq!(shown != changed, is_friend || own.seat == other.seat, "seed {seed}");
            *(if is_friend { &mut friends } else { &mut rivals }) += u32::from(own.team.is_some());

            let (legend, figures) = (shown["content"].to_string(), shown["embeds"][0].to_string());
            for label in figures.split('`').skip(1).step_by(2).filter(|it| !it.starts_with('/')) {
                assert!(legend.contains(&format!("`{label}`")), "{label} with seed {seed}");
            }
        });
    }
    assert!(friends > 20 && rivals > 20, "{friends} friends, {rivals} rivals");
}

#[test]
fn the_fullest_panel_loses_no_news() {
    let now = Timestamp::UNIX_EPOCH;
    let schedule =
        ScheduleRequest { ends_after: Some("9d"), ..Default::default() }.parse().unwrap();
    let settings = GameSettings { schedule, ..GameSettings::default() };
    let players = Square::all(5).map(|square| ("*".repeat(32), square));
    let (mut game, _) = Game::open(settings, 10, players, now);
    game.pause(PauseCause::ChannelLost, now).unwrap();
    let own =
        vec![News { topic: Topic::KilledBy(Seat(24)), amount: 1, shown: None }; NEWS_AT_A_LOOK];
    let falls = (0..12)
        .map(|seat| Fall { seat: Seat(seat), killer: Some(Seat(seat + 12)), has_burned: false })
        .collect();
    let briefing =
        Briefing { notice: Some("n".repeat(200)), news: Reading { falls, own, waiting: 99 } };
    for language in Language::ALL {
        let shown = show(&game, Seat(12), Screen::LastHeart(Seat(13)), &briefing, language, now);
        let (above, below) = (&shown["content"], &shown["embeds"][0]["description"]);
        let ending = t!(language, "battle-news-killed", name = "|");
        let told =
            format!("{above}{below}").matches(ending.split('|').next_back().unwrap()).count();
        assert_eq!(told, NEWS_AT_A_LOOK, "{language:?}");
    }
}

/// Finds out what is legal by doing it to a copy of the game.
struct Trial<'a> {
    game: &'a Game,
    seat: Seat,
    now: Timestamp,
}

impl Trial<'_> {
    fn succeeds(&self, action: Action) -> bool {
        let confirmed =
            if let Action::GiveHeart(to) = action { Action::Sacrifice(to) } else { action };
        self.game.clone().act(self.seat, confirmed, self.now).is_ok()
    }

    fn targets(&self, aim: Aim) -> Vec<Seat> {
        let is_target = |&target: &Seat| match aim {
            Aim::Shoot => self.succeeds(Action::Shoot(target)),
            Aim::Push => Direction::ALL.iter().any(|&to| self.succeeds(Action::Push(target, to))),
            Aim::Gift => {
                self.succeeds(Action::GiveAp(target, NonZeroU32::MIN))
                    || self.succeeds(Action::GiveHeart(target))
            }
        };
        self.game.view().tanks.iter().map(|tank| tank.seat).filter(is_target).collect()
    }
}

fn check(trial: &Trial, control: &Value, seed: u64) {
    let id = control["custom_id"].as_str().unwrap();
    let is_legal = match id.rsplit(':').next().unwrap().parse::<Guarded>().unwrap().tap {
        Tap::Act(action) => trial.succeeds(action),
        Tap::ShootAgain(target) => trial.succeeds(Action::Shoot(target)),
        Tap::Aim(aim) => !trial.targets(aim).is_empty(),
        Tap::Pick(aim) => {
            let options = control["options"].as_array().unwrap().iter();
            let seats = options.map(|it| Seat(it["value"].as_str().unwrap().parse().unwrap()));
            let mut offered: Vec<_> = seats.collect();
            offered.sort();
            return assert_eq!(offered, trial.targets(aim), "{id} with seed {seed}");
        }
        Tap::Choose(aim, target) => trial.targets(aim).contains(&target),
        Tap::AskUpgrade => trial.succeeds(Action::Upgrade),
        Tap::Ballot => trial.game.clone().vote(trial.seat, None, trial.now).is_ok(),
        Tap::Refresh => true,
        Tap::Nothing => false,
        Tap::Vote | Tap::ClearVote => panic!("{id} belongs to the ballot"),
    };
    assert_eq!(control["disabled"] != true, is_legal, "{id} with seed {seed}");
}

fn show(
    game: &Game,
    seat: Seat,
    screen: Screen,
    briefing: &Briefing,
    language: Language,
    now: Timestamp,
) -> Value {
    let state =
        StartedGame::new(game.clone(), (0..).map(UserId).take(game.view().tanks.len()), None, now);
    let (public, (tank, player)) =
        (&PublicGame::of(BattleId(1), &state, language), game.player(seat).unwrap());
    json!(
        Panel { public, game, tank, player, now, guarded_until: None }
            .show(screen, briefing)
            .body(Showing::Private)
    )
}

fn controls(message: &Value) -> impl Iterator<Item = &Value> {
    let rows = message["components"].as_array().unwrap();
    rows.iter().flat_map(|row| row["components"].as_array().unwrap())
}
