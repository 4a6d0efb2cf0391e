//! What changes a roll by itself, such as a wound or a blessing. The reply names each.

use crate::games::Text;
use crate::games::state::{condition, counter};
use crate::platform::i18n::{Language, t};

#[derive(Debug, Clone)]
pub struct Modifier {
    pub label: Label,
    pub effect: Effect,
}

#[derive(Debug, Clone)]
pub enum Label {
    Words(Text),
    /// One of the game's, by its id.
    Condition(&'static str),
    /// The same, on the target of the roll.
    TargetIs(&'static str),
    Counter(&'static str),
    /// A user's text.
    Own(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Above zero it helps, whichever sign the game has for that.
    Number(i32),
    /// With their sign: `+1d4`.
    Dice(String),
    Advantage,
    Disadvantage,
    /// The roll is not even made.
    Fails,
    /// It changes no die, and the table should know.
    Reminder,
}

impl Modifier {
    pub fn new(label: Label, effect: Effect) -> Self {
        Self { label, effect }
    }

    /// `None` for a penalty of 0.
    pub fn penalty(label: Label, amount: i32) -> Option<Self> {
        (amount != 0).then(|| Self::new(label, Effect::Number(-amount)))
    }

    pub fn amount(&self) -> i32 {
        if let Effect::Number(amount) = self.effect { amount } else { 0 }
    }

    pub fn in_words(&self, language: Language) -> String {
        let label = match &self.label {
            Label::Words(words) => words(language),
            Label::Condition(id) => condition::name_of(id, language),
            Label::TargetIs(id) => {
                t!(language, "attack-target-is", condition = condition::name_of(id, language))
            }
            Label::Counter(name) => counter::name_of(name, language),
            Label::Own(name) => name.clone(),
        };
        match &self.effect {
            Effect::Number(amount) => format!("{label} {amount:+}"),
            Effect::Dice(dice) => format!("{label} {dice}"),
            Effect::Advantage => t!(language, "state-advantage", cause = label),
            Effect::Disadvantage => t!(language, "state-disadvantage", cause = label),
            Effect::Fails | Effect::Reminder => label,
        }
    }
}

pub const WOUNDS: Label = Label::Words(|language| t!(language, "sheet-wounds"));
