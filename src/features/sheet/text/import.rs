//! What an import found, skipped or refused.

use super::{listed, quoted, state};
use crate::dice;
use crate::games::import::{
    DEEPEST, Imported, LARGEST_FILE, LONGEST_BLOCK, LONGEST_TEXT, Problem, Warning,
};
use crate::games::sheet::MAX_ROLLS;
use crate::games::sheet::Values;
use crate::games::sheet::character::Source;
use crate::games::sheet::lines::{BadLine, LineFault};
use crate::games::sheet::names;
use crate::games::state::counter::MAX_OWN_COUNTERS;
use crate::games::{GAMES, GENERIC};
use crate::platform::discord::markdown::{bold, code, escape, shorten};
use crate::platform::i18n::{Language, t};

/// So many typed lines are shown as they were read.
const MAX_ECHOED: usize = 10;
const LONGEST_ECHO: usize = 40;

pub fn report(
    file: &Imported,
    earlier: Option<&Source>,
    now: &Source,
    language: Language,
) -> String {
    let (name, rolls) = (bold(&now.name), file.sheet.values.rolls.len());
    let mut lines = vec![match earlier {
        Some(_) => t!(language, "sheet-updated", name = name, rolls = rolls),
        None => t!(language, "sheet-imported", name = name, rolls = rolls),
    }];
    let before = earlier.map(Source::values).unwrap_or_default();
    let listed = |names: Vec<String>| (!names.is_empty()).then(|| listed(&names, language));
    let gone = listed(before.rolls_missing_in(&now.values()));
    lines.extend(gone.map(|names| t!(language, "sheet-rolls-gone", names = names)));
    if file.is_text {
        let unlisted = listed(now.values().rolls_missing_in(&file.sheet.values));
        lines.extend(unlisted.map(|names| t!(language, "sheet-kept-unlisted", names = names)));
        lines.extend(as_read(&before, now, language));
    } else {
        match listed(overriding(now)) {
            Some(names) => lines.push(t!(language, "sheet-kept-overriding", names = names)),
            None if now.lines.is_empty() => {}
            None => lines.push(t!(language, "sheet-kept")),
        }
    }
    lines.extend(file.warnings.iter().map(|it| format!("⚠️ {}", warning(it, language))));
    lines.join("\n")
}

/// After the form.
pub fn saved(earlier: Option<&Source>, now: &Source, language: Language) -> String {
    let news = match earlier {
        None => t!(language, "sheet-saved-new", name = bold(&now.name)),
        Some(it) if it.name == now.name => t!(language, "sheet-saved"),
        Some(it) => t!(language, "sheet-renamed", old = bold(&it.name), new = bold(&now.name)),
    };
    let lines = as_read(&earlier.map(Source::values).unwrap_or_default(), now, language);
    let removed = earlier.and_then(|earlier| removed(earlier, now, language));
    let removed = removed.map(|names| t!(language, "sheet-removed", names = names));
    Vec::from_iter([news].into_iter().chain(removed).chain(lines)).join("\n")
}

/// For a form that was opened before the character's last change.
pub fn outdated(present: &Source, typed: &Source, language: Language) -> String {
    let warning = t!(language, "sheet-outdated", name = bold(&present.name));
    match removed(present, typed, language) {
        Some(names) => format!("{warning} {}", t!(language, "sheet-would-remove", names = names)),
        None => warning,
    }
}

fn removed(before: &Source, after: &Source, language: Language) -> Option<String> {
    let names = before.values().missing_in(&after.values());
    (!names.is_empty()).then(|| listed(&names, language))
}

/// The rolls that are new or changed with their dice, so that a misread shows before it is rolled.
fn as_read(before: &Values, now: &Source, language: Language) -> Option<String> {
    let changed = now.values().differing_from(before).rolls;
    let shown = changed.iter().take(MAX_ECHOED).map(|roll| {
        let [name, dice] = [&*roll.name, &roll.dice].map(|it| shorten(it, LONGEST_ECHO));
        format!("{} {}", escape(&name), code(&dice))
    });
    let names = Vec::from_iter(shown).join(" · ");
    match changed.len().checked_sub(MAX_ECHOED) {
        _ if changed.is_empty() => None,
        Some(more @ 1..) => Some(t!(language, "sheet-and-more", names = names, more = more)),
        _ => Some(names),
    }
    .map(|line| format!("-# {line}"))
}

/// The imported values that lines set by hand override.
fn overriding(Source { by_hand: own, imported, .. }: &Source) -> Vec<String> {
    let rolls = own.rolls.iter().map(|it| &it.name).filter(|name| imported.roll(name).is_some());
    let stats = own.stats.keys().filter(|stat| imported.stats.contains_key(*stat));
    let initiative = own.initiative.as_ref().and(imported.initiative.as_ref());
    rolls.chain(stats).cloned().chain(initiative.map(|_| "initiative".into())).collect()
}

pub fn warning(warning: &Warning, language: Language) -> String {
    match warning {
        Warning::Skipped(names)
            if names.iter().all(|it| it.starts_with("SPELL_") || it.starts_with("LITURGY_")) =>
        {
            t!(language, "sheet-skipped-spells", count = names.len())
        }
        Warning::Skipped(names) => t!(language, "sheet-skipped", names = listed(names, language)),
        Warning::HouseRules(names) => t!(language, "sheet-house-rules", names = quoted(names)),
        Warning::Script(name) => t!(language, "sheet-script", name = quoted(name)),
        Warning::NewerFormat => t!(language, "sheet-newer-format"),
        Warning::TooManyRolls => t!(language, "sheet-rolls-cut", limit = MAX_ROLLS),
        Warning::NoEncumbrance => t!(language, "sheet-no-encumbrance"),
        Warning::NoWeapons => t!(language, "sheet-no-weapons"),
    }
}

pub fn problem(problem: &Problem, language: Language) -> String {
    let cause = match problem {
        Problem::Empty => t!(language, "sheet-file-empty"),
        Problem::TooLarge => t!(language, "sheet-file-too-large", limit = LARGEST_FILE >> 20),
        Problem::TextTooLong => t!(language, "sheet-text-too-long", limit = LONGEST_TEXT >> 10),
        Problem::BlockTooLong => t!(language, "sheet-block-too-long", limit = LONGEST_BLOCK >> 10),
        Problem::NotText => t!(language, "sheet-file-not-text"),
        Problem::Pdf => t!(language, "sheet-file-pdf"),
        Problem::Archive => t!(language, "sheet-file-archive"),
        Problem::Picture => t!(language, "sheet-file-picture"),
        Problem::HouseRules => t!(language, "sheet-file-house-rules"),
        Problem::OtherProgram(name) => t!(language, "sheet-file-other-program", program = *name),
        Problem::Unknown => t!(language, "sheet-file-unknown"),
        Problem::Damaged { line } => t!(language, "sheet-file-damaged", line = line),
        Problem::TooComplex => t!(language, "sheet-file-too-complex", depth = DEEPEST),
        Problem::Entities => t!(language, "sheet-file-entities"),
        Problem::SeveralHeroes => t!(language, "sheet-file-several"),
        Problem::Missing(what) => t!(language, "sheet-file-missing", what = quoted(what)),
        Problem::BadValue(what) => t!(language, "sheet-file-bad-value", what = quoted(what)),
        Problem::Wrapped => t!(language, "sheet-file-wrapped"),
        Problem::Line(bad) => bad_line(bad, language),
    };
    match problem {
        Problem::Empty
        | Problem::Pdf
        | Problem::Archive
        | Problem::Picture
        | Problem::OtherProgram(_)
        | Problem::Unknown
        | Problem::Line(BadLine { number: 1, .. }) => {
            format!("{cause}\n{}", t!(language, "sheet-file-formats"))
        }
        _ => cause,
    }
}

pub fn bad_line(BadLine { number, text, fault }: &BadLine, language: Language) -> String {
    t!(language, "sheet-line", number = number, line = quoted(text), cause = cause(fault, language))
}

/// For a line that was made from the field of a form.
pub fn bad_answer(BadLine { text, fault, .. }: &BadLine, language: Language) -> String {
    t!(language, "sheet-answer", line = quoted(text), cause = cause(fault, language))
}

fn cause(fault: &LineFault, language: Language) -> String {
    match fault {
        LineFault::NoValue => t!(language, "sheet-line-no-value"),
        LineFault::TooLong => t!(language, "sheet-line-too-long", limit = names::LONGEST),
        LineFault::UnknownSystem => {
            let named = GAMES.iter().filter(|game| !game.is_generic()).map(|game| code(game.id));
            let games = Vec::from_iter(named).join(", ");
            t!(language, "sheet-line-unknown-system", games = games, last = code(GENERIC.id))
        }
        LineFault::NotANumber => t!(language, "sheet-line-not-a-number"),
        LineFault::NoGame => t!(language, "sheet-line-no-game"),
        LineFault::DamageNeedsDice => t!(language, "sheet-line-damage-needs-dice"),
        LineFault::NeedsAttributes => t!(language, "sheet-line-needs-attributes"),
        LineFault::ScoreForModifier => t!(language, "sheet-line-score"),
        LineFault::DashOrMinus => t!(language, "sheet-line-dash"),
        LineFault::SeveralRolls => t!(language, "sheet-line-several"),
        LineFault::NotOneValue => t!(language, "sheet-line-not-one-value"),
        LineFault::Doubtful(meant) => t!(language, "sheet-line-doubtful", meant = quoted(meant)),
        LineFault::UnknownRest(rests) => t!(
            language,
            "sheet-line-unknown-rest",
            rests = Vec::from_iter(rests.iter().map(|it| code(it))).join(", ")
        ),
        LineFault::AboveMaximum => t!(language, "sheet-line-above-maximum"),
        LineFault::TooManyCounters => {
            t!(language, "sheet-line-too-many-counters", limit = MAX_OWN_COUNTERS)
        }
        LineFault::Condition(bad) => state::bad_condition(bad, language),
        LineFault::Twice => t!(language, "sheet-line-twice"),
        LineFault::TooMany => t!(language, "sheet-line-too-many", limit = MAX_ROLLS),
        LineFault::Dice(error) => dice::text::error(error, language),
    }
}
