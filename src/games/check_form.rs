//! A game's subcommand of `/check`, as data.

use std::str::FromStr;

use super::Text;
use crate::dice::Request;
use crate::dice::check::MAX_NUMBER;
use crate::platform::i18n::t;

pub struct CheckForm {
    /// The whole name, such as `check ilaris`.
    pub command: &'static str,
    /// Required ones come first. **Roll again** keeps the answers in this order, so a new one goes last.
    pub fields: &'static [Field],
    /// The check, or why the answers make none.
    pub read: fn(&Answers) -> Result<Request, Text>,
}

pub struct Field {
    pub name: &'static str,
    pub kind: FieldKind,
    pub is_required: bool,
}

#[derive(Clone, Copy)]
pub enum FieldKind {
    Number {
        least: i32,
        most: i32,
    },
    Switch,
    /// Several numbers, with anything between them.
    Numbers,
    Choice(&'static [&'static str]),
}

/// One for each field of a form, and empty where there is none.
#[derive(Clone)]
pub struct Answers {
    form: &'static CheckForm,
    texts: Vec<String>,
}

impl Field {
    pub const fn new(name: &'static str, kind: FieldKind) -> Self {
        Self { name, kind, is_required: false }
    }

    pub const fn number(name: &'static str) -> Self {
        Self::new(name, FieldKind::Number { least: -MAX_NUMBER, most: MAX_NUMBER })
    }

    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    fn accepts(&self, text: &str) -> bool {
        match self.kind {
            _ if text.is_empty() => true,
            FieldKind::Number { least, most } => {
                text.parse().is_ok_and(|it| (least..=most).contains(&it))
            }
            FieldKind::Switch => text.parse::<bool>().is_ok(),
            FieldKind::Numbers => true,
            FieldKind::Choice(choices) => choices.contains(&text),
        }
    }
}

impl Answers {
    pub fn new(form: &'static CheckForm, answer: impl Fn(&Field) -> Option<String>) -> Self {
        let text = |field| {
            let text = answer(field).unwrap_or_default();
            let words = text.split(|it: char| matches!(it, '/' | ',') || it.is_whitespace());
            Vec::from_iter(words.filter(|word| !word.is_empty())).join("/")
        };
        Self { form, texts: form.fields.iter().map(text).collect() }
    }

    /// Reads what [`Self::packed`] wrote.
    pub fn unpack(form: &'static CheckForm, packed: &str) -> Option<Self> {
        let texts = Vec::from_iter(packed.split(',').map(String::from));
        let are_valid = form.fields.iter().zip(&texts).all(|(field, text)| field.accepts(text));
        (are_valid && texts.len() <= form.fields.len()).then_some(Self { form, texts })
    }

    pub fn packed(&self) -> String {
        self.texts.join(",")
    }

    pub fn request(&self) -> Result<Request, Text> {
        (self.form.read)(self)
    }

    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        let place = self.form.fields.iter().position(|field| field.name == name)?;
        self.texts.get(place)?.parse().ok()
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T, Text> {
        self.get(name).ok_or(|language| t!(language, "dispatch-unknown-button"))
    }
}
