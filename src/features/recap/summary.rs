//! What is kept of a roll. Its size is bounded, however many dice were thrown.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::dice::{self, Highlight, Luck, Outcome, Request};
use crate::platform::discord::markdown::shorten;
use crate::platform::i18n::Language;

const LONGEST_LABEL: usize = 100;
const LONGEST_RESULT: usize = 400;
/// More would not fit into the result anyway.
const MAX_DICE_SHOWN: usize = 80;
const MAX_ROLLS_SHOWN: usize = 12;

/// This form is stored, so a field may be added but never renamed.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    pub label: Option<String>,
    pub notation: String,
    /// One line of plain text, with the notation and the dice.
    pub result: String,
    pub checks: u32,
    pub passed: u32,
    pub luck: Luck,
    pub highlights: BTreeMap<Highlight, u32>,
}

impl Summary {
    pub fn of(outcome: &Outcome, language: Language) -> Self {
        let request = outcome.request;
        let notation = one_line(&request.notation(), LONGEST_LABEL);
        let mut summary = Self {
            label: request.label.as_deref().map(|label| one_line(label, LONGEST_LABEL)),
            result: one_line(&result(outcome, &notation, language), LONGEST_RESULT),
            notation,
            luck: Luck::of(outcome),
            ..Self::default()
        };
        for (part, rolls) in outcome.parts() {
            for rolled in rolls {
                // An attack without a target has a verdict only on a 20 or a 1, and is no check.
                if request.has_verdict(&part.roll) {
                    summary.checks += 1;
                    summary.passed += u32::from(request.verdict(&part.roll, rolled) == Some(true));
                }
                for highlight in request.highlights(&part.roll, rolled) {
                    *summary.highlights.entry(highlight).or_default() += 1;
                }
            }
        }
        summary
    }
}

fn result(outcome: &Outcome, notation: &str, language: Language) -> String {
    let pools = outcome.rolls.iter().flat_map(|it| it.sides()).flat_map(|side| &side.pools);
    let asked_for = outcome.request.parts.iter().map(|part| part.roll.dice() as usize).sum();
    let dice = pools.map(|pool| pool.dice.len()).sum::<usize>().max(asked_for);
    if dice <= MAX_DICE_SHOWN && outcome.rolls.len() <= MAX_ROLLS_SHOWN {
        let Request { parts, check, kind, .. } = outcome.request;
        let bare = Request { check: *check, kind: *kind, ..Request::of(parts.clone()) };
        let outcome = Outcome { request: &bare, rolls: outcome.rolls.clone() };
        return dice::text::reply_for_terminal(&outcome, language).replace('\n', " · ");
    }
    let totals = outcome.rolls.iter().filter_map(|rolled| rolled.total()).take(LONGEST_RESULT);
    match Vec::from_iter(totals.map(|total| total.to_string())).join(", ") {
        totals if totals.is_empty() => notation.into(),
        totals => format!("{notation} = {totals}"),
    }
}

/// A user's text must not be able to pass for another line of the file.
pub fn one_line(text: &str, limit: usize) -> String {
    let breaks = |it: char| it.is_control() || matches!(it, '\u{2028}' | '\u{2029}');
    shorten(text, limit).replace(breaks, " ")
}
