//! What the buttons, menus and forms of characters carry. A character's id is 0 where there is none.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::features::roll::Visibility;
use crate::games::rolling::Adjustment;
use crate::games::sheet::character::CharacterId;
use crate::games::sheet::names;
use crate::platform::discord::component::CustomId;
use crate::platform::discord::id::{InteractionId, UserId};
use crate::platform::discord::limits::CUSTOM_ID;
use crate::platform::text::{length, shorten};
use crate::service::dispatch::{ButtonKind, Stamped};

/// A roll of one character, or a `$macro`, by its name. A label may follow that, after [`LABEL_SIGN`].
pub const ROLL: ButtonKind<(CharacterId, Packed, String)> = ButtonKind::new("skill");
/// The presser's roll of this name, whichever character they have here.
pub const AGAIN: ButtonKind<(Again, String)> = ButtonKind::new("skill-again");
pub const FOLLOW_UP: ButtonKind<FollowUpId> = ButtonKind::new("skill-next");
/// Whose roll it follows and which, and its place among that roll's follow-ups.
pub type FollowUpId = (UserId, InteractionId, Slot, CharacterId, Visibility);

/// The form that asks what a spell costs, with the fields of the button that opened it.
pub const COST_FORM: ButtonKind<FollowUpId> = ButtonKind::new("skill-cost");

/// The panel's menu of rolls and groups, with the modifier and the options.
pub const BROWSE: ButtonKind<(CharacterId, Packed)> = ButtonKind::new("sheet-browse");
/// The panel's menu of modifiers, with the page that is open.
pub const MODIFY: ButtonKind<(CharacterId, usize)> = ButtonKind::new("sheet-modify");
pub const SHOW: ButtonKind<(CharacterId,)> = ButtonKind::new("sheet-show");
pub const MORE: ButtonKind<(CharacterId,)> = ButtonKind::new("sheet-more");
pub const EDIT: ButtonKind<(CharacterId,)> = ButtonKind::new("sheet-edit");
pub const EXPORT: ButtonKind<(CharacterId,)> = ButtonKind::new("sheet-export");
/// With whether it has been confirmed.
pub const DELETE: ButtonKind<(CharacterId, bool)> = ButtonKind::new("sheet-delete");
/// The form, stamped with the revision that it was opened on.
pub const SAVE: ButtonKind<(Stamped<CharacterId>,)> = ButtonKind::new("sheet-save");
/// Opens the form with the presser's draft.
pub const CORRECT: ButtonKind<()> = ButtonKind::new("sheet-correct");

/// Changes a counter or a condition by so much, and shows it. Without a name it only opens the tracker.
pub const TRACK: ButtonKind<(CharacterId, i8, String)> = ButtonKind::new("sheet-track");
/// One of the tracker's menus, which are numbered.
pub const PICK_TRACKED: ButtonKind<(CharacterId, usize)> = ButtonKind::new("sheet-tracked");
/// These two ask for an amount, or without a name for a condition of the player's own.
pub const ASK_AMOUNT: ButtonKind<(CharacterId, String)> = ButtonKind::new("sheet-amount");
pub const AMOUNT_FORM: ButtonKind<(CharacterId, String)> = ButtonKind::new("sheet-amount-form");
pub const RESTS: ButtonKind<(CharacterId,)> = ButtonKind::new("sheet-rests");
/// With the rest's id, or [`FRESH_START`].
pub const REST: ButtonKind<(CharacterId, String)> = ButtonKind::new("sheet-rest");
pub const FRESH_START: &str = "fresh";

pub const LABEL_SIGN: &str = " #";

/// With as much of the label as fits.
pub fn roll_id((id, packed): (CharacterId, Packed), name: &str, label: &str) -> Option<CustomId> {
    let fitting = |text: String| ROLL.id_if_it_fits((id, packed, text));
    let lengths = (2..=length(label).min(CUSTOM_ID)).rev();
    let mut labelled = lengths.map(|it| [name, LABEL_SIGN, &shorten(label, it)].concat());
    labelled.find_map(fitting).or_else(|| id_for_name(name, fitting))
}

/// Tries the name, and then the shorter form that finds the same roll.
pub fn id_for_name(name: &str, id: impl Fn(String) -> Option<CustomId>) -> Option<CustomId> {
    id(name.into()).or_else(|| id(names::fold(name)))
}

/// How a roll is to be made: `-2,16,point,gm,+1d4`. What is as usual is left off the end.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Packed(pub Adjustment, pub Visibility);

impl Display for Packed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self(Adjustment { modifier, difficulty, boosts, dice }, visibility) = *self;
        let words = [
            Some(modifier.to_string()),
            difficulty.map(|it| it.to_string()),
            Some(boosts.to_string()),
            (visibility != Visibility::Public).then(|| visibility.to_string()),
            Some(dice.to_string()),
        ];
        formatter.write_str(words.map(Option::unwrap_or_default).join(",").trim_end_matches(','))
    }
}

impl FromStr for Packed {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = text.split(',');
        let mut next = || words.next().unwrap_or_default();
        let modifier = next().parse::<i16>()?.into();
        let difficulty = next().parse::<i16>().ok().map(i32::from);
        let (boosts, visibility) =
            (next().parse().unwrap_or_default(), next().parse().unwrap_or_default());
        let dice = next().parse().unwrap_or_default();
        Ok(Self(Adjustment { modifier, difficulty, boosts, dice }, visibility))
    }
}

/// A [`Packed`] after what its modifier's sign means, if it has one: `harder/3,16`.
#[derive(Debug, Clone, Copy)]
pub struct Again {
    pub plus_is_harder: Option<bool>,
    pub packed: Packed,
    /// Follows an `@`. The options and the further dice hold for this roller alone.
    pub owner: Option<UserId>,
}

impl Display for Again {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let meaning = self.plus_is_harder.map(|it| if it { "harder/" } else { "easier/" });
        write!(formatter, "{}{}", meaning.unwrap_or_default(), self.packed)?;
        self.owner.iter().try_for_each(|owner| write!(formatter, "@{owner}"))
    }
}

impl FromStr for Again {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (text, owner) =
            text.split_once('@').map_or((text, None), |(it, owner)| (it, owner.parse().ok()));
        let (meaning, packed) = text.split_once('/').unzip();
        let plus_is_harder = meaning.map(|it| it == "harder");
        Ok(Self { plus_is_harder, packed: packed.unwrap_or(text).parse()?, owner })
    }
}

/// A follow-up's place, with `!` if its damage is to be critical. Both buttons use up the one place.
#[derive(Debug, Clone, Copy)]
pub struct Slot {
    pub place: i32,
    pub is_critical: bool,
}

impl Display for Slot {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.place, if self.is_critical { "!" } else { "" })
    }
}

impl FromStr for Slot {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self { place: text.trim_end_matches('!').parse()?, is_critical: text.ends_with('!') })
    }
}
