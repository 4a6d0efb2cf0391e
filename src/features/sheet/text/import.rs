//! What an import found, skipped or refused.

use super::panel::LONGEST_NEWS;
use super::{listed, quoted, state};
use crate::dice;
use crate::games::import::{
    DEEPEST, Imported, LARGEST_FILE, LONGEST_BLOCK, LONGEST_TEXT, Problem, Warning,
};
use crate::games::sheet::MAX_ROLLS;
use crate::games::sheet::character::Source;
use crate::games::sheet::lines::{BadLine, LineFault};
use crate::games::sheet::names;
use crate::games::sheet::{Sheet, Values};
use crate::games::state::counter::MAX_OWN_COUNTERS;
use crate::games::{GAMES, GENERIC, Game};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::limits::{EMBED_DESCRIPTION, EMBED_TITLE, EMBED_TOTAL};
use crate::platform::discord::markdown::{bold, code, escape, shorten};
use crate::platform::i18n::{Language, t};
use crate::platform::text::length;

/// So many values are shown on one line as they were read. More get a list.
const MAX_IN_A_LINE: usize = 10;
/// The advice for more would not fit into a message. They are only named.
const MAX_EXPLAINED: usize = 3;
const LONGEST_ECHO: usize = 40;

pub fn report(file: &Imported, earlier: Option<&Source>, now: &Source, language: Language) -> News {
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
    } else {
        match listed(overriding(now)) {
            Some(names) => lines.push(t!(language, "sheet-kept-overriding", names = names)),
            None if now.lines.is_empty() => {}
            None => lines.push(t!(language, "sheet-kept")),
        }
    }
    News::new(lines, file.is_text.then_some((&before, now)), &file.warnings, language)
}

/// What goes above the panel of a character that was saved.
#[derive(Default)]
pub struct News {
    pub text: String,
    /// What is too long for the text.
    pub details: Vec<Embed>,
    /// The form is kept, since it has lines that were left out.
    pub has_draft: bool,
}

impl News {
    /// For `typed` values it shows how each new one was read, so that a misread shows before it is rolled.
    fn new(
        mut lines: Vec<String>,
        typed: Option<(&Values, &Source)>,
        warnings: &[Warning],
        language: Language,
    ) -> Self {
        let read = typed.map(|(before, now)| as_read(before, now)).unwrap_or_default();
        let mut details = Vec::new();
        if read.len() > MAX_IN_A_LINE {
            details.push(
                Embed::new()
                    .title(t!(language, "sheet-as-read"))
                    .description(as_a_list(&read, language)),
            );
        } else if !read.is_empty() {
            let shown =
                read.iter().map(|(name, value)| format!("{} {}", escape(name), code(value)));
            lines.push(format!("-# {}", Vec::from_iter(shown).join(" · ")));
        }
        let warnings = all_warnings(warnings, language);
        if length(&warnings) + length(&lines.concat()) + lines.len() > LONGEST_NEWS {
            details.insert(
                0,
                Embed::new()
                    .description(shorten(&warnings, EMBED_TOTAL - EMBED_DESCRIPTION - EMBED_TITLE)),
            );
        } else if !warnings.is_empty() {
            lines.push(warnings);
        }
        Self { text: lines.join("\n"), details, has_draft: false }
    }
}

impl From<String> for News {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

pub fn all_warnings(warnings: &[Warning], language: Language) -> String {
    let is_unread = |it: &&Warning| matches!(it, Warning::Unread(_));
    let (unread, others): (Vec<_>, Vec<_>) = warnings.iter().partition(is_unread);
    let (explained, further) = unread.split_at(unread.len().min(MAX_EXPLAINED));
    let mut lines = Vec::from_iter(explained.iter().chain(&others).map(|it| warning(it, language)));
    let numbers = further.iter().filter_map(|it| match it {
        Warning::Unread(bad) => Some(bad.number.to_string()),
        _ => None,
    });
    if !further.is_empty() {
        lines.push(t!(
            language,
            "sheet-further-unread",
            numbers = Vec::from_iter(numbers).join(", ")
        ));
    }
    Vec::from_iter(lines.iter().map(|it| format!("⚠️ {it}"))).join("\n")
}

/// After the form.
pub fn saved(
    earlier: Option<&Source>,
    now: &Source,
    unread: Vec<BadLine>,
    language: Language,
) -> News {
    let news = match earlier {
        None => t!(language, "sheet-saved-new", name = bold(&now.name)),
        Some(it) if it.name == now.name => t!(language, "sheet-saved"),
        Some(it) => t!(language, "sheet-renamed", old = bold(&it.name), new = bold(&now.name)),
    };
    let before = earlier.map(Source::values).unwrap_or_default();
    let removed = earlier.and_then(|earlier| removed(earlier, now, language));
    let removed = removed.map(|names| t!(language, "sheet-removed", names = names));
    let warnings = Vec::from_iter(unread.into_iter().map(Warning::Unread));
    let lines = [news].into_iter().chain(removed).collect();
    News {
        has_draft: !warnings.is_empty(),
        ..News::new(lines, Some((&before, now)), &warnings, language)
    }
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

/// The names and values that are new or changed, with the rolls that follow from them. The panel has the stats.
fn as_read(before: &Values, now: &Source) -> Vec<(String, String)> {
    let [before, now] = [before.clone(), now.values()]
        .map(|values| Sheet { values, ..Sheet::blank("", now.game) }.with_derived_rolls().values);
    let Values { rolls, lists, .. } = now.differing_from(&before);
    let rolls = rolls.into_iter().map(|it| (it.name, it.dice.to_string()));
    let all = rolls.chain(lists.into_iter().map(|(name, list)| (name, list.join(", "))));
    all.map(|(name, value)| {
        (shorten(&name, LONGEST_ECHO).into(), shorten(&value, LONGEST_ECHO).into())
    })
    .collect()
}

/// Only a file can have more than fit.
fn as_a_list(read: &[(String, String)], language: Language) -> String {
    let mut room = EMBED_DESCRIPTION - 2 * LONGEST_ECHO;
    let lines = read.iter().map(|(name, value)| {
        format!(
            "{name}: {value}
"
        )
        .replace('`', "'")
    });
    let shown = Vec::from_iter(
        lines.take_while(|it| room.checked_sub(length(it)).map(|left| room = left).is_some()),
    );
    let names = format!(
        "```
{}```",
        shown.concat()
    );
    match read.len() - shown.len() {
        0 => names,
        more => t!(language, "sheet-and-more", names = names, more = more),
    }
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
        Warning::UnknownSpells(count) => t!(language, "sheet-skipped-spells", count = *count),
        Warning::Skipped(names) => t!(language, "sheet-skipped", names = listed(names, language)),
        Warning::HouseRules(names) => t!(language, "sheet-house-rules", names = quoted(names)),
        Warning::Script(name) => t!(language, "sheet-script", name = quoted(name)),
        Warning::NewerFormat => t!(language, "sheet-newer-format"),
        Warning::TooManyRolls => t!(language, "sheet-rolls-cut", limit = MAX_ROLLS),
        Warning::Armour(name) => t!(language, "sheet-armour", name = quoted(name)),
        Warning::Remark(remark) => remark.0(language),
        Warning::Unread(bad) => bad_line(bad, language),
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
        Problem::Advice(advice) => advice.0(language),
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

pub fn bad_line(BadLine { number, text, game, fault }: &BadLine, language: Language) -> String {
    t!(
        language,
        "sheet-line",
        number = number,
        line = quoted(text),
        cause = cause(fault, game, language)
    )
}

/// For a line that was made from the field of a form.
pub fn bad_answer(BadLine { text, game, fault, .. }: &BadLine, language: Language) -> String {
    t!(language, "sheet-answer", line = quoted(text), cause = cause(fault, game, language))
}

fn cause(fault: &LineFault, game: &Game, language: Language) -> String {
    let examples = (game.words.sheet_example)(language);
    let example = Vec::from_iter(examples.lines().take(2).map(code)).join(" · ");
    match fault {
        LineFault::NoValue => t!(language, "sheet-line-no-value", example = example),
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
        LineFault::NotOneValue => t!(language, "sheet-line-not-one-value", example = example),
        LineFault::NoCheck => t!(language, "sheet-line-no-check"),
        LineFault::NoProficiency => t!(language, "sheet-line-no-proficiency"),
        LineFault::FormIsFull => t!(language, "sheet-line-form-is-full"),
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
