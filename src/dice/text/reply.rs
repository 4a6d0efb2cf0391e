//! A whole outcome as one message, in as much detail as fits.

use std::collections::BTreeMap;

use super::line::Writer;
use super::{Medium, notes, percent, spelled, title, words};

use crate::dice::notation::syntax::Part;
use crate::dice::roll::check::Check;
use crate::dice::{Outcome, Roll, Rolled};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{length, pieces, shorten};
use crate::platform::i18n::{Language, t};

/// Once dice are left out, the echo may not crowd out the totals either.
const LONGEST_SHORT_ECHO: usize = 120;

/// The rest is for the lines around a result, with a name that may be all emoji.
const MAX_PIECES: usize = limits::FORMATTED_PIECES - 45;

/// An attack shows many rolls in one message.
const LONGEST_WORKING: usize = 200;
const MAX_WORKING_PIECES: usize = 30;

/// Of more checks than this, a chat message shows only the tally.
const MAX_LISTED_CHECKS: usize = 20;

/// Discord markdown of at most `limit` UTF-16 units, which clients draw to its end. Dice give way
/// before totals do.
pub fn reply(outcome: &Outcome, language: Language, limit: usize) -> String {
    let mut details = Detail::FROM_MOST_TO_LEAST.into_iter();
    let fitting = details.find_map(|detail| {
        write(outcome, Medium::Discord, language, detail, limit)
            .filter(|it| length(it) <= limit && pieces(it) <= MAX_PIECES)
    });
    fitting.unwrap_or_else(|| bare_totals(outcome, limit))
}

/// Plain text with every die.
pub fn reply_for_terminal(outcome: &Outcome, language: Language) -> String {
    write(outcome, Medium::Terminal, language, Detail::Lines(usize::MAX), usize::MAX)
        .unwrap_or_default()
}

/// The dice and totals on one line, with no verdict and no mark, for a roll that something else judges.
pub fn working(outcome: &Outcome, language: Language) -> String {
    let lines =
        [40, 8, 0].map(|dice_shown| write_working(outcome, Medium::Discord, language, dice_shown));
    let fitting =
        lines.iter().find(|it| length(it) <= LONGEST_WORKING && pieces(it) <= MAX_WORKING_PIECES);
    fitting.cloned().unwrap_or_else(|| bare_totals(outcome, LONGEST_WORKING))
}

pub fn working_for_terminal(outcome: &Outcome, language: Language) -> String {
    write_working(outcome, Medium::Terminal, language, usize::MAX)
}

fn write_working(
    outcome: &Outcome,
    medium: Medium,
    language: Language,
    dice_shown: usize,
) -> String {
    let mut writer = Writer { text: String::new(), medium, language, dice_shown };
    writer.echo(&spelled(&outcome.request.notation(), language));
    for rolled in &outcome.rolls {
        let Some(side) = rolled.sides().next() else { continue };
        if !side.pools.is_empty() || side.total.to_string() != outcome.request.notation() {
            writer.push(" ");
            match rolled {
                // Nothing else judges these.
                Rolled::Custom(..) => writer.rolled(rolled, None),
                _ => writer.side(side),
            }
        }
    }
    writer.text
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Detail {
    /// A line for each roll, with up to this many dice of each term.
    Lines(usize),
    /// Up to this many totals of each repeat, on one line.
    Totals(usize),
}

impl Detail {
    const FROM_MOST_TO_LEAST: [Self; 10] = [
        Self::Lines(usize::MAX),
        Self::Lines(100),
        Self::Lines(20),
        Self::Lines(5),
        Self::Lines(0),
        Self::Totals(usize::MAX),
        Self::Totals(250),
        Self::Totals(100),
        Self::Totals(20),
        Self::Totals(3),
    ];
}

/// Gives up as soon as the text is sure to exceed `limit`.
fn write(
    outcome: &Outcome,
    medium: Medium,
    language: Language,
    detail: Detail,
    limit: usize,
) -> Option<String> {
    // One UTF-16 unit takes at most three bytes.
    let most_bytes = limit.saturating_mul(3);
    let dice_shown = if let Detail::Lines(dice) = detail { dice } else { 0 };
    let mut writer = Writer { text: String::with_capacity(128), medium, language, dice_shown };
    let request = outcome.request;
    if let Some(label) = &request.label {
        writer.push(&medium.label(label));
        writer.push("\n");
    }
    for (index, (part, rolls)) in outcome.parts().enumerate() {
        writer.push(if index == 0 { "" } else { "\n" });
        if let Some(check) = request.check {
            writer.wrapped([medium.aside(), "\n"], title(check, language));
        }
        let echo = request.typed.spell(part.to_string());
        // Nobody types the dice of a game's check.
        writer.echo(&if request.check.is_some() { spelled(&echo, language) } else { echo });
        let check = request.check_of(&part.roll);
        let is_tallied = request.is_multi_check(part);
        if is_tallied {
            writer.tally(rolls, check);
        }
        match (detail, rolls) {
            (_, [rolled]) => {
                writer.push("  ");
                match (check, rolled) {
                    // On the line of the dice, a phone would wrap the verdict in its middle.
                    (Some(check), _) => writer.judged(check, rolled, "\n"),
                    (None, Rolled::Custom(custom, side, _)) => writer.custom(custom, side, "\n"),
                    (None, _) => writer.rolled(rolled, None),
                }
            }
            _ if is_tallied && medium == Medium::Discord && rolls.len() > MAX_LISTED_CHECKS => {}
            (Detail::Lines(_), _) => {
                for (index, rolled) in request.listed(part, rolls).into_iter().enumerate() {
                    writer.wrapped(["\n", ": "], index + 1);
                    writer.rolled(rolled, check);
                    (writer.text.len() <= most_bytes).then_some(())?;
                }
            }
            (Detail::Totals(_), _) if is_tallied => {}
            (Detail::Totals(most), _) => writer.totals(part, &request.listed(part, rolls), most),
        }
        (writer.text.len() <= most_bytes).then_some(())?;
    }
    for note in &request.typed.notes {
        writer.wrapped(["\n", ""], medium.aside());
        writer.push(&notes::with_offers(note, language, medium));
    }
    Some(writer.text)
}

/// For so many separate rolls that not even their echoes fit.
fn bare_totals(outcome: &Outcome, limit: usize) -> String {
    let totals = outcome.rolls.iter().take(limit).map(|rolled| match rolled {
        Rolled::Zones(faces, _) => format!("{faces:?}"),
        _ => short_total(rolled),
    });
    shorten(&format!("= {}", totals.collect::<Vec<_>>().join(", ")), limit).into_owned()
}

fn short_total(rolled: &Rolled) -> String {
    let verdict = rolled.success().map_or("", |success| if success { " ✅" } else { " ❌" });
    format!("{}{verdict}", rolled.total().unwrap_or_default())
}

impl Writer {
    fn echo(&mut self, echo: &str) {
        let longest = if self.dice_shown > 5 { usize::MAX } else { LONGEST_SHORT_ECHO };
        self.push(&self.medium.code(&shorten(echo, longest)));
    }

    fn tally(&mut self, checks: &[Rolled], judge: Option<Check>) {
        let verdict = |it: &Rolled| judge.map_or(it.success(), |judge| judge.judge(it).success);
        let successes = checks.iter().filter(|check| verdict(check) == Some(true)).count();
        let share = percent(successes as f64 / checks.len() as f64, self.language);
        let failures = checks.len() - successes;
        let tally = t!(
            self.language,
            "dice-tally",
            successes = successes,
            failures = failures,
            share = share
        );
        self.push("  ");
        self.wrapped(self.medium.strong(), tally);
        self.mark_counts(checks.iter());
    }

    fn totals(&mut self, part: &Part, rolls: &[&Rolled], most: usize) {
        if let Roll::Zones(_, die) = part.roll {
            self.push("  = ");
            return self.zone_counts(
                rolls.iter().flat_map(|rolled| match rolled {
                    Rolled::Zones(faces, _) => &faces[..],
                    _ => &[],
                }),
                die,
            );
        }
        let totals: Vec<_> = rolls.iter().take(most).copied().map(short_total).collect();
        self.push("\n= ");
        self.wrapped(self.medium.strong(), totals.join(", "));
        if rolls.len() > most {
            self.wrapped([" ", ""], t!(self.language, "dice-more", count = rolls.len() - most));
        }
        self.mark_counts(rolls.iter().copied());
    }

    fn mark_counts<'r>(&mut self, rolls: impl Iterator<Item = &'r Rolled<'r>>) {
        let mut counts = BTreeMap::new();
        for mark in rolls.flat_map(Rolled::first_side_marks) {
            *counts.entry(mark).or_insert(0) += 1;
        }
        for (mark, count) in counts {
            let mark = words::mark(mark, self.language);
            self.wrapped(["  ", ""], format_args!("{mark} ×{count}"));
        }
    }
}
