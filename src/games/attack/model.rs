//! An attack as data: what is stored of it, who is in it, and what can be done to it.

use serde::{Deserialize, Serialize};

use super::option::{BadOption, Options};
use crate::dice::check::Kind;
use crate::dice::{self, Judgement, Mark, Outcome, Request};
use crate::games::Game;
use crate::games::rolling::{Boosts, RollError};
use crate::games::sheet::Sheet;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::Change;
use crate::games::state::harm::Harm;
use crate::platform::i18n::Language;

pub const MAX_TARGETS: usize = 12;

/// This form is stored, so a field or variant may be added but never renamed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub weapon: SheetRoll,
    pub options: Options,
    pub swing: Swing,
    /// One for each target.
    pub strikes: Vec<Strike>,
    /// All that the table may know of it, in order.
    pub log: Vec<Entry>,
    /// What its last step has to tell the leader alone, since it would give away a foe's sheet.
    #[serde(skip)]
    pub asides: Vec<String>,
    pub is_taken_back: bool,
    /// The attacker has spent a spell slot on it.
    #[serde(default)]
    pub is_paid: bool,
    /// What it has done to each of its fighters, in order.
    pub(super) changes: Vec<(Role, Change)>,
}

/// The roll to hit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swing {
    pub total: i32,
    pub natural: i32,
    /// It has failed by itself, so that nobody defends.
    pub has_failed: bool,
    pub is_critical: bool,
    /// It has a triumph, a fumble or the like.
    pub is_remarkable: bool,
    pub is_second_try: bool,
}

/// What an attack does to one target.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    /// `None` while the target has yet to defend.
    pub verdict: Option<Verdict>,
    /// The total of the defence, if one was rolled.
    pub defence: Option<i32>,
    /// Before armour and resistances.
    pub damage: Damage,
    /// After them.
    pub reached: i32,
    /// The checks that it calls for and that are yet to be made.
    pub calls: Vec<Call>,
    /// The target has spent a point against it.
    pub is_answered: bool,
    /// What the damage did.
    pub(super) harm: Change,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    pub amount: i32,
    pub harm: Harm,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Miss,
    /// A save that leaves half of the damage.
    Half,
    Hit,
    Critical,
    /// The rules that are modelled do not say, so the table does.
    Open,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// The roll that it asks for, as sheets call it.
    pub name: String,
    pub difficulty: i32,
    /// What it is for. Its German name is the message `name-call-ID`.
    pub id: String,
}

/// A line of an attack's message. Its text is plain, and holds users' words.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// `dice` is as the [`Thrower`] has worded it.
    Roll {
        text: String,
        dice: String,
    },
    Result(String),
    Note(String),
}

/// A hero or a foe, as an attack needs them.
#[derive(Debug, Clone)]
pub struct Fighter {
    pub sheet: Sheet,
    pub is_hero: bool,
    pub exertion: Exertion,
    /// The conditions that an attack has given them until their next turn ends.
    pub passing_conditions: Vec<&'static str>,
}

/// What someone has done lately that makes the next thing harder. This form is stored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exertion {
    /// In this turn.
    pub attacks: i32,
    /// Since they were last renewed.
    pub defences: i32,
    /// On the next attack or defence.
    pub penalty: i32,
    /// They have dealt the extra damage that a turn allows once.
    pub has_dealt_extra: bool,
}

/// Everything that an attack reads and changes.
pub struct Arena<'a> {
    pub game: &'static Game,
    pub attacker: &'a mut Fighter,
    pub targets: &'a mut [Fighter],
    pub thrower: &'a mut dyn Thrower,
    pub language: Language,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Attacker,
    Target(usize),
}

/// What someone does about one target of an attack.
#[derive(Debug, Clone, PartialEq)]
pub enum Act {
    /// With the roll of this name, or without a roll.
    Defend(Option<String>, Boosts),
    /// Gives an open verdict.
    Decide {
        hits: bool,
    },
    /// Makes the call with this id.
    Check(String),
    /// The target spends a point against the harm.
    Answer,
    /// The attacker spends a point after a miss.
    TryAgain,
    /// The attacker spends one of the slots of this name.
    Pay(String),
    Correct(Correction),
    TakeBack,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Correction {
    Add(i32),
    /// Adds these dice.
    Roll(Request),
    Halve,
    Set(i32),
}

pub trait Thrower {
    fn throw(&mut self, throw: Throw) -> Result<Thrown, AttackError>;
}

pub struct Throw<'t> {
    pub by: Role,
    pub request: &'t Request,
    pub kind: Option<Kind>,
    /// Whether it passes is not for this roll alone to say.
    pub is_contested: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Thrown {
    pub total: i32,
    /// What its first dice came to.
    pub natural: i32,
    pub judgement: Judgement,
    pub marks: Vec<Mark>,
    /// Its dice and total, without a verdict or a mark, since the attack may overrule those.
    pub words: String,
}

#[derive(Debug, Clone)]
pub enum AttackError {
    Roll(Box<(SheetRoll, RollError)>),
    Dice(dice::Error),
    Option(BadOption),
    /// It has been done already, or was never on offer.
    Stale,
    /// Too little is left of this counter.
    CannotPay(&'static str),
    /// The thrower knows why.
    Refused,
}

impl Thrown {
    pub fn of(outcome: &Outcome, words: String) -> Self {
        let small = |it: Option<i64>| it.unwrap_or(0).clamp(-99_999, 99_999) as i32;
        let Some(rolled) = outcome.rolls.first() else { return Self::default() };
        let (total, natural) = (small(rolled.total()), small(rolled.first_term_value()));
        Self { total, natural, judgement: outcome.judgement(), marks: rolled.marks(), words }
    }

    pub fn has_passed(&self) -> bool {
        self.judgement.success == Some(true)
    }
}

impl Fighter {
    pub fn new(sheet: Sheet, is_hero: bool) -> Self {
        Self { sheet, is_hero, exertion: Exertion::default(), passing_conditions: Vec::new() }
    }
}

impl Verdict {
    /// `None` while it is open.
    pub fn hits(self) -> Option<bool> {
        (self != Self::Open).then_some(self != Self::Miss)
    }

    pub fn of(hits: bool) -> Self {
        if hits { Self::Hit } else { Self::Miss }
    }
}

impl Call {
    pub fn new(id: &str, name: &str, difficulty: i32) -> Self {
        Self { name: name.into(), difficulty, id: id.into() }
    }

    pub fn in_words(&self, language: Language) -> String {
        let name =
            language.if_there_is(&format!("name-call-{}", self.id), None).unwrap_or_else(|| {
                let mut letters = self.id.chars().map(|it| if it == '-' { ' ' } else { it });
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            });
        if self.difficulty == 0 { name } else { format!("{name} {}", self.difficulty) }
    }
}
