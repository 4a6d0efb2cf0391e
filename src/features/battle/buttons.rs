//! What the battle's buttons and menus carry. Messages outlive releases, so this text is frozen.

use std::fmt;
use std::num::{NonZeroU32, ParseIntError};
use std::str::FromStr;

use jiff::{SignedDuration, Timestamp};
use strum::{Display, EnumString, VariantArray};

use crate::features::battle::rules::choices::Setting;
use crate::features::battle::rules::event::Seat;
use crate::features::battle::rules::teams::Team;
use crate::features::battle::rules::{Action, Aim};
use crate::features::battle::state::BattleId;
use crate::platform::discord::component::CustomId;
use crate::platform::discord::id::{MessageId, UserId};
use crate::service::dispatch::ButtonKind;

/// Two taps closer than this are one slip of the finger.
pub const DOUBLE_TAP: SignedDuration = SignedDuration::from_millis(400);

pub const LOBBY: ButtonKind<(BattleId,)> = ButtonKind::new("battle-lobby");
pub const JOIN: ButtonKind<(BattleId,)> = ButtonKind::new("battle-join");
/// Joins on a team, or changes to it.
pub const TEAM: ButtonKind<(BattleId, Team)> = ButtonKind::new("battle-team");
pub const LEAVE: ButtonKind<(BattleId,)> = ButtonKind::new("battle-leave");
pub const START: ButtonKind<(BattleId,)> = ButtonKind::new("battle-start");
/// Asks the question that [`CLOSE`] answers.
pub const CANCEL: ButtonKind<(BattleId,)> = ButtonKind::new("battle-cancel");
/// With whether the answer to the question is yes.
pub const CLOSE: ButtonKind<(BattleId, bool)> = ButtonKind::new("battle-close");
pub const SETTINGS: ButtonKind<(BattleId,)> = ButtonKind::new("battle-settings");
/// A menu of [`Setting`]s. This and the next carry the lobby's message, which a change edits.
pub const UNFOLD: ButtonKind<(BattleId, MessageId)> = ButtonKind::new("battle-unfold");
/// A menu of one setting's values.
pub const SET: ButtonKind<(BattleId, MessageId, Setting)> = ButtonKind::new("battle-set");
pub const CONTROLS: ButtonKind<(BattleId,)> = ButtonKind::new("battle-controls");
pub const REMATCH: ButtonKind<(BattleId,)> = ButtonKind::new("battle-rematch");
/// A menu of [`Kicked`].
pub const KICK: ButtonKind<(BattleId,)> = ButtonKind::new("battle-kick");
/// A menu of [`Handover`]s to this late-comer.
pub const REPLACE: ButtonKind<(BattleId, UserId)> = ButtonKind::new("battle-replace");
/// With whether the answer to the question is yes.
pub const FINISH: ButtonKind<(BattleId, bool)> = ButtonKind::new("battle-finish");
/// Ends a deserted game without a winner.
pub const CALL_OFF: ButtonKind<(BattleId,)> = ButtonKind::new("battle-call-off");
/// With whether the answer to the question is yes.
pub const FORFEIT: ButtonKind<(BattleId, bool)> = ButtonKind::new("battle-forfeit");
/// Like [`FORFEIT`], for a lobby. It does nothing once the game has begun.
pub const WITHDRAW: ButtonKind<(BattleId, bool)> = ButtonKind::new("battle-withdraw");
/// With the page that is being shown.
pub const LOG: ButtonKind<(BattleId, u32, Turn)> = ButtonKind::new("battle-log");
/// With the rest of a [`Stamp`].
pub const PANEL: ButtonKind<(BattleId, u8, u32, Guarded)> = ButtonKind::new("battle-panel");

/// Whose controls these are, and how often they had acted when the controls were drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub battle: BattleId,
    pub seat: Seat,
    pub actions: u32,
    /// Controls that a tap brought up may lie under the finger, and so spend nothing before this.
    pub guarded_until: Option<Timestamp>,
}

/// A tap, and for one that spends, the time before which it is taken for a double tap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Guarded {
    pub tap: Tap,
    pub until: Option<Timestamp>,
}

/// A button or menu of the controls. A menu's values are seats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tap {
    Act(Action),
    /// Another shot at the target that was just hit.
    ShootAgain(Seat),
    /// Asks for the targets.
    Aim(Aim),
    /// The menu of many targets.
    Pick(Aim),
    /// The button of one among few.
    Choose(Aim, Seat),
    /// Upgrades only after a question, since the range covers the board already.
    AskUpgrade,
    /// Asks for the menu of candidates.
    Ballot,
    /// That menu.
    Vote,
    ClearVote,
    Refresh,
    /// The middle of the arrow pad, which only shows the price.
    Nothing,
}

/// Whom a moderator removes. A person goes by their id, which a lobby knows too.
#[derive(Debug, Clone, Copy)]
pub enum Kicked {
    Person(UserId),
    Bot(Seat),
}

/// A tank, and the name of the late-comer who is to get it.
pub struct Handover {
    pub seat: Seat,
    pub name: String,
}

/// A way to turn the pages of the log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Turn {
    First,
    Earlier,
    Later,
    Last,
}

impl Tap {
    pub fn id(self, stamp: Stamp) -> CustomId {
        let spends = matches!(
            self,
            Self::Act(_) | Self::ShootAgain(_) | Self::Pick(Aim::Shoot) | Self::ClearVote
        );
        let guarded = Guarded { tap: self, until: stamp.guarded_until.filter(|_| spends) };
        PANEL.id((stamp.battle, stamp.seat.0, stamp.actions, guarded))
    }

    fn read(text: &str) -> Option<Self> {
        let seat = |text: &str| text.parse().ok().map(Seat);
        Some(match text.split('.').collect::<Vec<_>>()[..] {
            ["move", towards] => Self::Act(Action::Move(towards.parse().ok()?)),
            ["shoot", target] => Self::Act(Action::Shoot(seat(target)?)),
            ["push", target, towards] => {
                Self::Act(Action::Push(seat(target)?, towards.parse().ok()?))
            }
            ["again", target] => Self::ShootAgain(seat(target)?),
            ["heal"] => Self::Act(Action::Heal),
            ["upgrade"] => Self::Act(Action::Upgrade),
            ["give-ap", target] => Self::Act(Action::GiveAp(seat(target)?, NonZeroU32::MIN)),
            ["give-ap", target, ap] => Self::Act(Action::GiveAp(seat(target)?, ap.parse().ok()?)),
            ["give-heart", target] => Self::Act(Action::GiveHeart(seat(target)?)),
            ["sacrifice", target] => Self::Act(Action::Sacrifice(seat(target)?)),
            ["aim", aim] => Self::Aim(aim.parse().ok()?),
            ["pick", aim] => Self::Pick(aim.parse().ok()?),
            ["choose", aim, target] => Self::Choose(aim.parse().ok()?, seat(target)?),
            ["ask-upgrade"] => Self::AskUpgrade,
            ["ballot"] => Self::Ballot,
            ["vote"] => Self::Vote,
            ["clear-vote"] => Self::ClearVote,
            ["refresh"] => Self::Refresh,
            ["nothing"] => Self::Nothing,
            _ => return None,
        })
    }
}

impl fmt::Display for Tap {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Act(Action::Move(towards)) => write!(formatter, "move.{towards}"),
            Self::Act(Action::Shoot(target)) => write!(formatter, "shoot.{}", target.0),
            Self::Act(Action::Push(target, towards)) => {
                write!(formatter, "push.{}.{towards}", target.0)
            }
            Self::Act(Action::Heal) => formatter.write_str("heal"),
            Self::Act(Action::Upgrade) => formatter.write_str("upgrade"),
            Self::Act(Action::GiveAp(target, NonZeroU32::MIN)) => {
                write!(formatter, "give-ap.{}", target.0)
            }
            Self::Act(Action::GiveAp(target, ap)) => write!(formatter, "give-ap.{}.{ap}", target.0),
            Self::Act(Action::GiveHeart(target)) => write!(formatter, "give-heart.{}", target.0),
            Self::Act(Action::Sacrifice(target)) => write!(formatter, "sacrifice.{}", target.0),
            Self::ShootAgain(target) => write!(formatter, "again.{}", target.0),
            Self::Aim(aim) => write!(formatter, "aim.{aim}"),
            Self::Pick(aim) => write!(formatter, "pick.{aim}"),
            Self::Choose(aim, target) => write!(formatter, "choose.{aim}.{}", target.0),
            Self::AskUpgrade => formatter.write_str("ask-upgrade"),
            Self::Ballot => formatter.write_str("ballot"),
            Self::Vote => formatter.write_str("vote"),
            Self::ClearVote => formatter.write_str("clear-vote"),
            Self::Refresh => formatter.write_str("refresh"),
            Self::Nothing => formatter.write_str("nothing"),
        }
    }
}

impl fmt::Display for Guarded {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.tap.fmt(formatter)?;
        self.until.map_or(Ok(()), |until| write!(formatter, "~{}", until.as_millisecond()))
    }
}

impl FromStr for Guarded {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let time = |text: &str| Timestamp::from_millisecond(text.parse().ok()?).ok();
        let (tap, until) = match text.split_once('~') {
            Some((tap, until)) => (tap, Some(time(until).ok_or(())?)),
            None => (text, None),
        };
        Ok(Self { tap: Tap::read(tap).ok_or(())?, until })
    }
}

impl fmt::Display for Kicked {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Person(user) => user.fmt(formatter),
            Self::Bot(seat) => write!(formatter, "bot.{}", seat.0),
        }
    }
}

impl FromStr for Kicked {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        match text.strip_prefix("bot.") {
            Some(seat) => seat.parse().map(Seat).map(Self::Bot),
            None => text.parse().map(Self::Person),
        }
    }
}

impl fmt::Display for Handover {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}", self.seat.0, self.name)
    }
}

impl FromStr for Handover {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let (seat, name) = text.split_once('.').unwrap_or_default();
        Ok(Self { seat: Seat(seat.parse()?), name: name.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_taps_of_old_messages_keep_their_text() {
        let texts = "move.nw move.n move.ne move.w move.e move.sw move.s move.se shoot.3 push.24.se \
                     heal upgrade give-ap.0 give-heart.1 sacrifice.2 aim.shoot aim.push pick.gift \
                     ballot vote clear-vote refresh nothing give-ap.0.3 choose.push.2 ask-upgrade \
                     again.3 heal~1800000000400";
        for text in texts.split(' ') {
            assert_eq!(text.parse::<Guarded>().unwrap().to_string(), text);
        }
        for text in [
            "",
            "move",
            "move.up",
            "shoot.256",
            "push.1",
            "heal.1",
            "give-ap.0.0",
            "heal~",
            "heal~9223372036854775807",
        ] {
            assert_eq!(text.parse::<Guarded>(), Err(()), "{text}");
        }
    }
}
