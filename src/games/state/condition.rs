//! A condition: one of the game's, one with a bonus that a player made up, or only a note.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::dice::{self, Roll};
use crate::games::Game;
use crate::games::sheet::names::{self, fold};
use crate::games::sheet::purpose::Purpose;
use crate::platform::i18n::Language;
use crate::platform::text::length;

pub const MAX_CONDITIONS: usize = 10;
/// With its bonus and the rolls that it touches.
pub const LONGEST_CONDITION: usize = 40;
const MAX_BONUS_DICE: u32 = 20;
const MAX_BONUS: i64 = 99;

/// This form is stored, so a field may be added but never renamed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    /// For one of the game's, its id.
    pub name: String,
    pub level: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bonus: Option<Bonus>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    /// With its sign: `+1d4`, `-2`. Plus always helps.
    pub amount: String,
    pub on: Vec<Scope>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Scope {
    Attacks,
    Defences,
    Saves,
    Skills,
    /// Every roll but damage.
    Checks,
    Damage,
}

/// One of a game's own conditions. Its German name is the message `name-condition-ID`.
pub struct ConditionRule {
    pub id: &'static str,
    pub max_level: u8,
    /// What the book calls it, where that is not its name here.
    pub other_names: &'static [&'static str],
    /// Its bearer cannot act. The app says so, and leaves it to the table.
    pub disables: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BadCondition {
    TooLong,
    TooMany,
    Level { max: u8 },
}

impl ConditionRule {
    pub const fn plain(id: &'static str) -> Self {
        Self::levels(id, 1)
    }

    pub const fn levels(id: &'static str, max_level: u8) -> Self {
        Self { id, max_level, other_names: &[], disables: false }
    }

    pub const fn disabling(id: &'static str) -> Self {
        Self { disables: true, ..Self::plain(id) }
    }

    pub const fn or_called(self, other_names: &'static [&'static str]) -> Self {
        Self { other_names, ..self }
    }
}

impl Game {
    /// By its name in any language.
    pub fn condition(&self, typed: &str) -> Option<&'static ConditionRule> {
        let typed = fold(typed);
        let is_called = |rule: &&ConditionRule| {
            Language::ALL.iter().any(|it| fold(&name_of(rule.id, *it)) == typed)
                || rule.other_names.iter().any(|it| fold(it) == typed)
        };
        self.state.conditions.iter().find(is_called)
    }
}

/// The name of one of a game's conditions.
pub fn name_of(id: &str, language: Language) -> String {
    language.if_there_is(&format!("name-condition-{id}"), None).unwrap_or_else(|| id.into())
}

impl Condition {
    /// `poisoned`, `frightened 2` or `Bless +1d4 attacks saves`. Any other text is a note.
    pub fn read(typed: &str, game: &Game) -> Result<Self, BadCondition> {
        let text = names::normalize(typed, 2 * LONGEST_CONDITION);
        if !(1..=LONGEST_CONDITION).contains(&length(&text)) {
            return Err(BadCondition::TooLong);
        }
        let with_level = text
            .rsplit_once(' ')
            .and_then(|(name, level)| Some((name, level.parse::<u32>().ok()?)));
        let (name, level) = with_level.unwrap_or((&text, 1));
        if let Some(rule) = game.condition(name) {
            let level = u8::try_from(level).ok().filter(|it| *it <= rule.max_level);
            let level = level.ok_or(BadCondition::Level { max: rule.max_level })?;
            return Ok(Self { name: rule.id.into(), level, bonus: None });
        }
        Ok(with_bonus(&text).unwrap_or(Self { name: text, level: 1, bonus: None }))
    }

    pub fn is_called(&self, name: &str) -> bool {
        names::are_same(&self.name, name)
    }

    /// As [`Self::read`] reads it back.
    pub fn in_words(&self, game: &Game, language: Language) -> String {
        let rule = game.state.conditions.iter().find(|it| it.id == self.name);
        match (rule, &self.bonus) {
            (_, Some(Bonus { amount, on })) => {
                let rolls = Vec::from_iter(on.iter().map(|scope| scope.name(language)));
                format!("{} {amount} {}", self.name, rolls.join(" "))
            }
            (Some(rule), _) if rule.max_level > 1 => {
                format!("{} {}", name_of(rule.id, language), self.level)
            }
            (Some(rule), _) => name_of(rule.id, language),
            (None, _) => self.name.clone(),
        }
    }
}

impl Scope {
    pub fn covers(self, purpose: Purpose) -> bool {
        match self {
            Self::Attacks => purpose == Purpose::Attack,
            Self::Defences => purpose == Purpose::Defence,
            Self::Saves => matches!(purpose, Purpose::Save | Purpose::DeathSave),
            Self::Skills => matches!(purpose, Purpose::Skill | Purpose::Ability),
            Self::Checks => purpose != Purpose::Damage,
            Self::Damage => purpose == Purpose::Damage,
        }
    }

    pub fn name(self, language: Language) -> String {
        language
            .if_there_is(&format!("name-scope-{self}"), None)
            .unwrap_or_else(|| self.to_string())
    }

    /// In any language, also in the singular.
    fn called(word: &str) -> Option<Self> {
        let word = fold(word).replace("defense", "defence");
        let is_called = |name: String| name.starts_with(&word) && word.len() + 2 >= name.len();
        Self::VARIANTS
            .iter()
            .copied()
            .find(|scope| Language::ALL.iter().any(|it| is_called(fold(&scope.name(*it)))))
    }
}

fn with_bonus(text: &str) -> Option<Condition> {
    let words = Vec::from_iter(text.split([' ', ',']).filter(|word| !word.is_empty()));
    let at =
        words.iter().position(|it| it.starts_with('+') || it.starts_with(dice::MINUS_SIGNS))?;
    let amount = dice::with_plain_minus(words[at]);
    let (sign, size) = amount.split_at(1);
    let request = dice::parse(size).ok().filter(|it| it.label.is_none())?;
    let size =
        request.single().filter(|it| matches!(it, Roll::Sum(_)) && it.dice() <= MAX_BONUS_DICE)?;
    let is_small =
        size.dice() > 0 || size.to_string().parse().is_ok_and(|it| (1..=MAX_BONUS).contains(&it));
    let rolls = words[at + 1..].iter().filter(|it| !["on", "to", "and", "auf", "und"].contains(it));
    let on = rolls.map(|word| Scope::called(word)).collect::<Option<Vec<_>>>()?;
    let amount = format!("{sign}{}", size.to_string().replace(' ', ""));
    (at > 0 && is_small && !on.is_empty()).then(|| Condition {
        name: words[..at].join(" "),
        level: 1,
        bonus: Some(Bonus { amount, on }),
    })
}
