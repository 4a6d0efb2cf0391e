//! Rests. One first says which dice it needs, and is then handed their results.

use crate::dice::Rolled;
use crate::games::Text;
use crate::games::sheet::Sheet;
use crate::platform::i18n::t;

pub struct RestRule {
    /// Buttons and a counter's line, such as `Ki: 3/5 (short)`, spell it so.
    pub id: &'static str,
    pub label: Text,
    /// The other rests whose counters it also fills.
    pub includes: &'static [&'static str],
    /// The notation of each roll, or why the rest cannot be taken.
    pub dice: fn(&Sheet) -> Result<Vec<String>, RestError>,
    /// It is given one result for each of those rolls, and may return a remark.
    pub restore: fn(&mut Sheet, &[Rolled]) -> Option<Text>,
}

#[derive(Debug, Clone, Copy)]
pub enum RestError {
    /// The sheet has neither a stat nor a roll of this name.
    NoStat(&'static str),
    Because(Text),
}

impl RestRule {
    /// It fills the counters whose lines end in `(session)`.
    pub const SESSION: Self =
        Self::plain("session", |language| t!(language, "rest-session"), |_, _| None);

    /// One that rolls nothing.
    pub const fn plain(
        id: &'static str,
        label: Text,
        restore: fn(&mut Sheet, &[Rolled]) -> Option<Text>,
    ) -> Self {
        Self { id, label, includes: &[], dice: |_| Ok(Vec::new()), restore }
    }
}

impl Sheet {
    pub fn rest(&mut self, rest: &RestRule, rolled: &[Rolled]) -> Option<Text> {
        let remark = (rest.restore)(self, rolled);
        self.state.end("prone");
        for (counter, filled_by) in &self.values.counters {
            if filled_by == rest.id || rest.includes.contains(&filled_by.as_str()) {
                self.state.used.remove(counter);
            }
        }
        self.settle();
        remark
    }

    /// No harm, no condition, and every counter full.
    pub fn start_afresh(&mut self) {
        self.state.used.clear();
        self.state.conditions.clear();
    }

    /// For a rest that needs it.
    pub fn required(&self, name: &'static str) -> Result<i32, RestError> {
        self.number(name).ok_or(RestError::NoStat(name))
    }
}

/// The total of a rest's roll.
pub fn total(rolled: Option<&Rolled>) -> i32 {
    rolled.and_then(Rolled::total).and_then(|it| i32::try_from(it).ok()).unwrap_or(0)
}
