//! What an import found, skipped or refused.

use super::{listed, quoted};
use crate::dice;
use crate::features::sheet::import::{DEEPEST, LARGEST_FILE, Problem, Warning};
use crate::features::sheet::rules::character::Source;
use crate::features::sheet::rules::lines::{BadLine, LineFault};
use crate::features::sheet::rules::names;
use crate::features::sheet::rules::sheet::MOST_ROLLS;
use crate::platform::discord::markdown::bold;
use crate::platform::i18n::{Language, t};

pub fn report(
    source: &Source,
    is_update: bool,
    warnings: &[Warning],
    language: Language,
) -> String {
    let (name, rolls) = (bold(&source.name), source.imported.rolls.len());
    let mut lines = vec![match is_update {
        true => t!(language, "sheet-updated", name = name, rolls = rolls),
        false => t!(language, "sheet-imported", name = name, rolls = rolls),
    }];
    let (own, imported) = (&source.by_hand, &source.imported);
    let rolls = own.rolls.iter().map(|it| &it.name).filter(|name| imported.roll(name).is_some());
    let stats = own.stats.keys().filter(|stat| imported.stats.contains_key(*stat));
    let mut overriding = Vec::from_iter(rolls.chain(stats).cloned());
    overriding.extend(
        own.initiative.as_ref().and(imported.initiative.as_ref()).map(|_| "initiative".into()),
    );
    if !overriding.is_empty() {
        lines.push(t!(language, "sheet-kept-overriding", names = listed(&overriding, language)));
    } else if !source.lines.is_empty() {
        lines.push(t!(language, "sheet-kept"));
    }
    lines.extend(warnings.iter().map(|it| format!("⚠️ {}", warning(it, language))));
    lines.join("\n")
}

pub fn warning(warning: &Warning, language: Language) -> String {
    match warning {
        Warning::Skipped(names) => t!(language, "sheet-skipped", names = listed(names, language)),
        Warning::HouseRules(names) => t!(language, "sheet-house-rules", names = quoted(names)),
        Warning::Script(name) => t!(language, "sheet-script", name = quoted(name)),
        Warning::NewerFormat => t!(language, "sheet-newer-format"),
        Warning::TooManyRolls => t!(language, "sheet-rolls-cut", limit = MOST_ROLLS),
        Warning::NoEncumbrance => t!(language, "sheet-no-encumbrance"),
        Warning::NoWeapons => t!(language, "sheet-no-weapons"),
    }
}

pub fn problem(problem: &Problem, language: Language) -> String {
    let cause = match problem {
        Problem::Empty => t!(language, "sheet-file-empty"),
        Problem::TooLarge => t!(language, "sheet-file-too-large", limit = LARGEST_FILE >> 20),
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
        Problem::Line(bad) => bad_line(bad, language),
    };
    match problem {
        Problem::Empty
        | Problem::Pdf
        | Problem::Archive
        | Problem::Picture
        | Problem::OtherProgram(_)
        | Problem::Unknown => {
            format!("{cause}\n{}", t!(language, "sheet-file-formats"))
        }
        _ => cause,
    }
}

pub fn bad_line(BadLine { number, text, fault }: &BadLine, language: Language) -> String {
    let cause = match fault {
        LineFault::NoValue => t!(language, "sheet-line-no-value"),
        LineFault::TooLong => t!(language, "sheet-line-too-long", limit = names::LONGEST),
        LineFault::UnknownSystem => t!(language, "sheet-line-unknown-system"),
        LineFault::NotANumber => t!(language, "sheet-line-not-a-number"),
        LineFault::NeedsDice => t!(language, "sheet-line-needs-dice"),
        LineFault::Doubtful(meant) => t!(language, "sheet-line-doubtful", meant = quoted(meant)),
        LineFault::Twice => t!(language, "sheet-line-twice"),
        LineFault::TooMany => t!(language, "sheet-line-too-many", limit = MOST_ROLLS),
        LineFault::Dice(error) => dice::text::error(error, language),
    };
    t!(language, "sheet-line", number = number, line = quoted(text), cause = cause)
}
