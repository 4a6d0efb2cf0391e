//! The games. Each has a folder with its table, its rules, its file formats and its cases, and a line
//! in [`GAMES`]. The other modules are what they share. Nothing above this one names a game.

pub mod attack;
pub mod check_form;
pub mod import;
pub mod rolling;
pub mod sheet;
pub mod state;

// What two games have in common.
mod d20;
mod dark_eye;

mod notation;
mod pattern;

#[cfg(test)]
mod cases;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;

use self::attack::rules::AttackTable;
use self::check_form::CheckForm;
use self::import::Format;
pub use self::notation::{parse, parse_strictly};
use self::pattern::pattern;
use self::rolling::follow_up::FollowUp;
use self::rolling::{Adjustment, RollError, RollOption, Terms};
use self::sheet::purpose::Purpose;
use self::sheet::roll::SheetRoll;
use self::sheet::value::LineFault;
use self::sheet::{Sheet, Values, lines, names};
use self::state::harm::Health;
use self::state::rules::StateTable;
use crate::dice::{Base, Breakdown, Judgement, Mechanic, Outcome, Request, Rolled};
use crate::platform::i18n::{Language, t};

mod blades;
mod cthulhu;
mod daggerheart;
mod dnd5e;
mod dsa4;
mod dsa5;
mod ilaris;
mod other;
mod pf2e;
mod savage;
mod shadowrun;
mod vampire;

/// In the order in which menus list them.
pub const GAMES: &[&Game] = &[
    &ilaris::GAME,
    &dsa4::GAME,
    &dsa5::GAME,
    &dnd5e::GAME,
    &pf2e::GAME,
    &shadowrun::GAME,
    &blades::GAME,
    &cthulhu::GAME,
    &vampire::GAME,
    &savage::GAME,
    &daggerheart::GAME,
    &other::GAME,
];

/// Stands for any game that is not listed.
pub const GENERIC: &Game = &other::GAME;

/// A game's table. It leaves out whatever is as in [`Game::USUAL`].
pub struct Game {
    /// Commands, sheets and stored rows spell it so.
    pub id: &'static str,
    /// What else a sheet's `system` line may call it.
    pub names: &'static [&'static str],
    pub words: Words,
    /// Its stats, which are numbers and no rolls. A sheet of any game may have them.
    pub stats: &'static [&'static str],
    /// Further names of stats on its own sheets, each with the stat.
    pub stat_aliases: &'static [(&'static str, &'static str)],
    /// Groups of words that mean the same in the name of a roll, as `names::fold` writes them.
    pub synonyms: &'static [&'static [&'static str]],
    /// The dice that only it has. Its rules hold for them on any sheet, and a fudge can wait for them.
    pub mechanic: Option<Mechanic>,
    /// The sides of the dice that it rolls to hit. An "attack" with others is damage.
    pub attack_die: Option<u32>,
    pub plus_is_harder: bool,
    /// The usual ones, for a GM to pick from.
    pub difficulties: &'static [i32],
    pub options: &'static [RollOption],
    pub initiative: InitiativeRule,
    /// Without these, its heroes fight by the rules of [`GENERIC`].
    pub fight: Option<FightRules>,
    /// Its subcommand of `/check`.
    pub check: Option<CheckForm>,
    pub formats: &'static [Format],
    pub state: StateTable,
    pub attack: AttackTable,
    pub rules: &'static dyn Rules,
}

pub type Text = fn(Language) -> String;

pub struct Words {
    pub name: Text,
    /// The name of its page in `/help`, and that page, whose first line is its title.
    pub help: Option<(&'static str, Text)>,
    /// A few lines of a sheet.
    pub sheet_example: Text,
    /// What a sheet has after a check's name.
    pub value_example: &'static str,
    /// The heading of a sheet's attributes.
    pub attributes: Text,
}

#[derive(Clone, Copy)]
pub struct InitiativeRule {
    /// The die that a bonus is added to. Without one, the bonus is the result.
    pub die: Option<&'static str>,
    pub ties: Ties,
    /// If a round has several passes: what each takes off. Every round is then rolled anew.
    pub pass_cost: Option<i32>,
}

/// Who acts first on the same initiative.
#[derive(Clone, Copy)]
pub enum Ties {
    HigherBonus,
    Heroes,
    Foes,
}

pub struct FightRules {
    /// What a fight calls these rules.
    pub name: Text,
    pub health: Health,
    pub defence: Defence,
    /// The stat that an attack has to reach, where no defence is rolled.
    pub class_stat: &'static str,
    pub critical_damage: Doubling,
    /// An `/init add` with likely values.
    pub foe_example: Text,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Defence {
    Roll,
    /// A parry is then a manoeuvre, and does not take its place.
    ArmourClass,
    Either,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubling {
    Dice,
    Total,
}

/// What a table cannot say. Each default is that of a game without rules of its own.
pub trait Rules: Sync {
    /// The notation for a value as the game's books print it, such as a bare number. `None` leaves the
    /// value to be read as dice.
    fn read(&self, value: &str, _purpose: Purpose) -> Result<Option<String>, LineFault> {
        sheet::value::number(value).map_or(Ok(None), |_| Err(LineFault::NoGame))
    }

    /// Our lines for one that only this game's books print so. `None` leaves it to the usual readings.
    fn spread(&self, _line: &str, _context: &lines::Context) -> Option<Vec<String>> {
        None
    }

    /// The name of the roll that an entry of a `proficient` line stands for.
    fn proficiency_in(&self, _entry: &str) -> Option<String> {
        None
    }

    /// The rolls that follow from a sheet's other values. Those that it spells out take their place.
    fn derived(&self, _sheet: &Sheet) -> Values {
        Values::default()
    }

    /// The amount and the kind of a fixed damage as the game's books print it.
    fn fixed_damage<'v>(&self, _value: &'v str) -> Option<(&'v str, &'static str)> {
        None
    }

    /// The notation for the number that a foe's stat block gives for an attack or a rolled defence.
    fn foe_roll(&self, value: i64) -> String {
        format!("1d20{value:+}")
    }

    /// Makes one of the game's checks of a roll that begins with such dice.
    fn adjust(&self, roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
        rolling::unjudged(roll, terms)
    }

    /// What it means for such a check if the GM names a difficulty.
    fn against(&self, _base: Base, difficulty: i32) -> Adjustment {
        Adjustment { difficulty: Some(difficulty), ..Adjustment::default() }
    }

    /// Whether a natural 20 hits and a natural 1 misses, however an attack is written.
    fn naturals_decide_attacks(&self) -> bool {
        false
    }

    fn judge(&self, outcome: &Outcome) -> Judgement {
        outcome.judgement()
    }

    /// What the roller may do after one of its checks.
    fn follow_ups(&self, _made: &MadeCheck) -> Vec<FollowUp> {
        Vec::new()
    }

    /// The words for a [`FollowUp::Offer`] of the game's. `amount` is what it costs.
    fn offer_in_words(&self, id: &str, _amount: i32, _language: Language) -> String {
        id.into()
    }
}

/// A check that has just been rolled.
pub struct MadeCheck<'a> {
    pub sheet: &'a Sheet,
    pub roll: &'a SheetRoll,
    pub base: Base,
    pub rolled: &'a Rolled<'a>,
    pub adjustment: Adjustment,
    /// What the roller said it was for.
    pub remark: &'a str,
    /// A check is boosted once, before or after it.
    pub may_boost: bool,
    /// It is a second try that was bought.
    pub is_repeat: bool,
}

impl Game {
    pub const USUAL: Self = Self {
        id: "",
        names: &[],
        words: Words::USUAL,
        stats: &[],
        stat_aliases: &[("trefferpunkte", "HP")],
        synonyms: &[],
        mechanic: None,
        attack_die: None,
        plus_is_harder: false,
        difficulties: &[],
        options: &[],
        initiative: InitiativeRule { die: None, ties: Ties::HigherBonus, pass_cost: None },
        fight: None,
        check: None,
        formats: &[],
        state: StateTable::USUAL,
        attack: AttackTable::USUAL,
        rules: &other::NoRules,
    };

    /// By its id or any of its names, however that is typed.
    pub fn called(typed: &str) -> Option<&'static Self> {
        let typed = names::fold(typed);
        let is_called =
            |game: &&Self| game.names.iter().chain([&game.id]).any(|it| names::fold(it) == typed);
        GAMES.iter().copied().find(is_called)
    }

    pub fn name(&self, language: Language) -> String {
        (self.words.name)(language)
    }

    /// The option that a defence can take.
    pub fn boost_for_a_point(&self) -> Option<&'static RollOption> {
        self.options.iter().find(|it| it.cost.is_some_and(|(_, amount)| amount == 1))
    }

    /// Whether a character can come from a generator's file.
    pub fn has_generators(&self) -> bool {
        self.formats.iter().any(|it| !matches!(it, Format::Block { .. }))
    }

    pub fn is_generic(&self) -> bool {
        self == GENERIC
    }

    /// The game whose fights its heroes join.
    pub fn for_fights(&'static self) -> &'static Self {
        if self.fight.is_some() { self } else { GENERIC }
    }

    pub fn fight_rules(&self) -> &FightRules {
        self.fight.as_ref().unwrap_or(&FightRules::USUAL)
    }

    /// The game whose rules hold for a roll on such dice, on a sheet of this one.
    fn ruling(&'static self, base: Base) -> &'static Self {
        let has_the_dice = |game: &&Self| game.mechanic == Some(base.mechanic());
        [self].into_iter().chain(GAMES.iter().copied()).find(has_the_dice).unwrap_or(self)
    }
}

impl Words {
    pub const USUAL: Self = Self {
        name: |language| t!(language, "other-name"),
        help: None,
        sheet_example: |language| t!(language, "other-sheet-example"),
        value_example: "1d20+3",
        attributes: |language| t!(language, "other-attributes"),
    };
}

impl FightRules {
    pub const USUAL: Self = Self {
        name: |language| t!(language, "other-fight-name"),
        health: Health::USUAL,
        defence: Defence::Either,
        class_stat: "AC",
        critical_damage: Doubling::Total,
        foe_example: |language| t!(language, "other-foe-example"),
    };
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Game {}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}

impl FromStr for &'static Game {
    type Err = strum::ParseError;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        GAMES.iter().copied().find(|game| game.id == id).ok_or(strum::ParseError::VariantNotFound)
    }
}

impl VariantArray for &'static Game {
    const VARIANTS: &[Self] = GAMES;
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> Deserialize<'de> for &'static Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
