//! The private controls. A button is enabled by the same check that will judge it.

mod head;
mod jury;

use std::num::NonZeroU32;

use jiff::Timestamp;

use super::{PublicGame, overview};
use crate::features::battle::buttons::{Stamp, Tap};
use crate::features::battle::rules::event::Seat;
use crate::features::battle::rules::ring::Ground;
use crate::features::battle::rules::square::{Direction, Square};
use crate::features::battle::rules::view::Tank;
use crate::features::battle::rules::{Action, Aim, BASIC_COST, Game, IMPROVEMENT_COST, Player};
use crate::features::battle::state::inbox::Reading;
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::markdown::shorten;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;

/// So many of a player's own items fit into the message beside the digest and the legend.
pub const NEWS_AT_A_LOOK: usize = 8;
/// With **Back** they fill one row. More targets are a menu.
const TARGETS_AS_BUTTONS: usize = 4;
const LONGEST_BUTTON_NAME: usize = 20;
/// The gifts of AP that are offered beside all of it.
const GIFTS: [u32; 2] = [1, 3];

/// What the controls are asking for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The arrow pad and the actions, or for the dead the jury's panel.
    Main,
    /// The same, with a second shot at this target one tap away.
    Hit(Seat),
    Targets(Aim),
    Push(Seat),
    Gift(Seat),
    LastHeart(Seat),
    NeedlessUpgrade,
    Vote,
}

/// One player's look at a game.
pub struct Panel<'a> {
    pub public: &'a PublicGame<'a>,
    pub game: &'a Game,
    pub tank: &'a Tank,
    pub player: &'a Player,
    pub now: Timestamp,
    /// As in [`Stamp`].
    pub guarded_until: Option<Timestamp>,
}

/// What the player is told besides their figures.
#[derive(Default)]
pub struct Briefing {
    /// What came of the last tap.
    pub notice: Option<String>,
    pub news: Reading,
}

impl Panel<'_> {
    pub fn show(&self, screen: Screen, briefing: &Briefing) -> Message {
        let language = self.public.language;
        let head = |question| self.head(briefing, question);
        let name = |seat| self.public.name(seat);
        let back = self.button(Tap::Refresh, t!(language, "battle-back"));
        match screen {
            _ if !self.tank.is_alive() => jury::for_the_dead(self, screen, head(None)),
            Screen::Main => self.actions(head(None), None),
            Screen::Hit(target) => self.actions(head(None), Some(target)),
            Screen::Targets(aim) => self.targets(briefing, aim, back),
            Screen::Push(target) => {
                let question = t!(language, "battle-ask-direction", name = name(target));
                let cost = self.button(Tap::Nothing, t!(language, "battle-cost", ap = BASIC_COST));
                let pad = self.pad(cost.enabled(false), |towards| Action::Push(target, towards));
                pad.into_iter().fold(head(Some(question)), Message::buttons).buttons([back])
            }
            Screen::Gift(target) => {
                let heart = self.act(Action::GiveHeart(target), t!(language, "battle-give-heart"));
                let teams = self.game.settings().teams.unwrap_or(0);
                let question = t!(language, "battle-ask-gift", name = name(target), teams = teams);
                head(Some(question))
                    .buttons(self.gifts_of_ap(target))
                    .buttons([heart.emoji("❤️"), back])
            }
            Screen::LastHeart(target) => {
                let confirm = self.act(Action::Sacrifice(target), t!(language, "battle-confirm"));
                let question = t!(language, "battle-last-heart", name = name(target));
                // The wide button covers the place of the heart's, where the finger still is.
                let keep = self.button(Tap::Refresh, t!(language, "battle-keep-heart"));
                head(Some(question)).buttons([keep, confirm.style(Style::Danger)])
            }
            Screen::NeedlessUpgrade => {
                let anyway = self.act(Action::Upgrade, t!(language, "battle-upgrade-anyway"));
                head(Some(t!(language, "battle-ask-upgrade", ap = IMPROVEMENT_COST)))
                    .buttons([back, anyway])
            }
            Screen::Vote => jury::ballot(self, head(None), back),
        }
    }

    fn stamp(&self) -> Stamp {
        Stamp {
            battle: self.public.id,
            seat: self.tank.seat,
            actions: self.player.actions,
            guarded_until: self.guarded_until,
        }
    }

    fn button(&self, tap: Tap, label: String) -> Button {
        Button::new(tap.id(self.stamp()), label)
    }

    /// Three rows of three. An arrow that leads onto a heart or a crate is green, and one that leads
    /// into the ring is red.
    fn pad(&self, middle: Button, action: impl Fn(Direction) -> Action) -> [[Button; 3]; 3] {
        let view = self.public.view;
        let arrow = |direction| {
            let action = action(direction);
            let style = match self.destination(action) {
                Some(square) if view.ground(square) != Ground::Safe => Style::Danger,
                Some(square) if view.has_drop(square) => Style::Success,
                _ => Style::Secondary,
            };
            let button = Button::icon(Tap::Act(action).id(self.stamp()), arrow_emoji(direction));
            button.style(style).enabled(self.allows(action))
        };
        let [north_west, north, north_east, west, east, south_west, south, south_east] =
            Direction::ALL.map(arrow);
        [[north_west, north, north_east], [west, middle, east], [south_west, south, south_east]]
    }

    /// Four rows leave a phone room for the picture. What stands beside the arrows asks before it
    /// spends, in case the finger slips, unless it repeats a shot.
    fn actions(&self, message: Message, just_hit: Option<Seat>) -> Message {
        let (language, seat) = (self.public.language, self.tank.seat);
        let aim = |aim, label| {
            let has_target = self.game.check_targets(seat, aim, self.now).is_ok();
            self.button(Tap::Aim(aim), label).enabled(has_target)
        };
        let again = just_hit.filter(|&target| self.allows(Action::Shoot(target)));
        let has_others = self.game.targets(seat, Aim::Shoot, self.now).len() > 1;
        let shoot = match again {
            Some(target) => {
                self.button(Tap::ShootAgain(target), t!(language, "battle-shoot-again"))
            }
            None => aim(Aim::Shoot, t!(language, "battle-shoot")),
        };
        let heal = self.act(Action::Heal, t!(language, "battle-heal", ap = IMPROVEMENT_COST));
        let upgrade = if self.tank.covers(self.public.view.size) {
            self.button(Tap::AskUpgrade, t!(language, "battle-upgrade-needless"))
                .enabled(self.allows(Action::Upgrade))
        } else {
            self.act(Action::Upgrade, t!(language, "battle-upgrade", ap = IMPROVEMENT_COST))
        };
        let last = if again.is_some() && has_others {
            Some(aim(Aim::Shoot, t!(language, "battle-other-target")))
        } else {
            self.game.jury_matters().then(|| self.button(Tap::Ballot, t!(language, "battle-vote")))
        };
        let pad = self.pad(Button::icon(Tap::Refresh.id(self.stamp()), "🔄"), Action::Move);
        let beside = [
            shoot.style(Style::Danger),
            aim(Aim::Push, t!(language, "battle-push")),
            aim(Aim::Gift, t!(language, "battle-gift")),
        ];
        let rows = pad.into_iter().zip(beside).map(|(row, last)| row.into_iter().chain([last]));
        rows.fold(message, Message::buttons).buttons([heal, upgrade].into_iter().chain(last))
    }

    fn targets(&self, briefing: &Briefing, aim: Aim, back: Button) -> Message {
        let language = self.public.language;
        let question = match aim {
            Aim::Shoot => t!(language, "battle-ask-shoot", ap = BASIC_COST),
            Aim::Push => t!(language, "battle-ask-push", ap = BASIC_COST),
            Aim::Gift => t!(language, "battle-ask-receiver"),
        };
        let targets = self.game.targets(self.tank.seat, aim, self.now);
        if targets.len() > TARGETS_AS_BUTTONS {
            let options = targets.into_iter().map(|tank| option(self.public, tank));
            let menu = Menu::new(Tap::Pick(aim).id(self.stamp()), question, options);
            return self.head(briefing, None).menu(menu).buttons([back]);
        }
        let buttons = targets.into_iter().map(|tank| {
            let entry = self.public.menu_entry(tank.seat);
            let hearts =
                if tank.is_alive() { overview::hearts(tank.hearts) } else { "💀".into() };
            let label = format!("{} {hearts}", shorten(&entry, LONGEST_BUTTON_NAME));
            match aim {
                Aim::Shoot => self.act(Action::Shoot(tank.seat), label).style(Style::Danger),
                Aim::Push | Aim::Gift => self.button(Tap::Choose(aim, tank.seat), label),
            }
        });
        self.head(briefing, Some(question)).buttons([back].into_iter().chain(buttons))
    }

    /// "All" carries the balance that was shown, so it never gives more than that.
    fn gifts_of_ap(&self, target: Seat) -> impl Iterator<Item = Button> {
        let (language, balance) = (self.public.language, self.player.ap);
        let fixed = GIFTS.map(|ap| (ap, t!(language, "battle-cost", ap = ap)));
        let all = (!GIFTS.contains(&balance))
            .then(|| (balance, t!(language, "battle-give-all", ap = balance)));
        fixed.into_iter().chain(all).filter_map(move |(ap, label)| {
            Some(self.act(Action::GiveAp(target, NonZeroU32::new(ap)?), label).emoji("⚡"))
        })
    }

    fn act(&self, action: Action, label: String) -> Button {
        self.button(Tap::Act(action), label).enabled(self.allows(action))
    }

    fn allows(&self, action: Action) -> bool {
        self.game.allows(self.tank.seat, action, self.now)
    }

    fn destination(&self, action: Action) -> Option<Square> {
        let view = self.public.view;
        match action {
            Action::Move(direction) => self.tank.square.step(direction, view.size),
            Action::Push(target, direction) => view.tank(target)?.square.step(direction, view.size),
            _ => None,
        }
    }
}

/// A player in a menu. The value is their seat.
fn option(public: &PublicGame, tank: &Tank) -> MenuOption {
    MenuOption::new(public.menu_entry(tank.seat), tank.seat.0)
        .description(overview::figures(public, tank))
}

fn arrow_emoji(direction: Direction) -> &'static str {
    match direction {
        Direction::NorthWest => "↖️",
        Direction::North => "⬆️",
        Direction::NorthEast => "↗️",
        Direction::West => "⬅️",
        Direction::East => "➡️",
        Direction::SouthWest => "↙️",
        Direction::South => "⬇️",
        Direction::SouthEast => "↘️",
    }
}
