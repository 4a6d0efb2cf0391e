//! What the GM is told when a fudge or karma has acted.

use super::{fudge, listed};
use crate::dice::{self, Request, Roll};
use crate::features::influence::rules::Event;
use crate::features::influence::rules::fudge::{Fudge, Fudged};
use crate::features::influence::rules::luck::{Due, Help};
use crate::platform::discord::markdown::{self, code, escape, shorten};
use crate::platform::i18n::{Language, t};

const LONGEST_NAME: usize = 100;
/// More rejected tries than this are summed up.
const MAX_LISTED: usize = 10;

pub fn of(
    event: &Event,
    player: &str,
    request: &Request,
    roll: &Roll,
    language: Language,
) -> String {
    let mut name = match request.check {
        Some(check) => dice::text::title(check, language),
        None => code(&shorten(&roll.to_string(), LONGEST_NAME)),
    };
    name.extend(
        request.label.iter().map(|it| format!(" ({})", escape(&shorten(it, LONGEST_NAME)))),
    );
    let roll = t!(language, "whisper-roll", player = markdown::bold(player), roll = name);
    match event {
        Event::Fudged(fudged) => of_fudge(fudged, roll, language),
        Event::Helped(help) => of_karma(help, roll, language),
    }
}

/// For a fudge that has decided an attack or a defence.
pub fn of_contest(
    fudge: &Fudge,
    (player, request): (&str, &Request),
    (has_passed, rejected): (bool, usize),
    language: Language,
) -> String {
    let name = escape(&shorten(request.label.as_deref().unwrap_or_default(), LONGEST_NAME));
    let (roll, aim) = (
        t!(language, "whisper-roll", player = markdown::bold(player), roll = name),
        fudge::aim(fudge.aim, language),
    );
    let verdict = match fudge.aim.formula.distance(0, Some(has_passed)) {
        0 => t!(language, "whisper-contest", aim = aim, rejected = rejected),
        _ => t!(language, "whisper-contest-lost", aim = aim),
    };
    let state = if fudge.is_persistent {
        t!(language, "whisper-still-armed")
    } else {
        t!(language, "whisper-spent")
    };
    format!("🎭 {roll}\n{verdict}\n{state}")
}

fn of_fudge(fudged: &Fudged, roll: String, language: Language) -> String {
    let (aim, shown) = (fudge::aim(fudged.aim, language), fudged.shown.to_string());
    let verdict = if fudged.gave_up && fudged.aim.formula.is_verdict() {
        t!(language, "whisper-no-such-verdict", aim = aim, shown = shown)
    } else if fudged.gave_up {
        t!(language, "whisper-gave-up", aim = aim, shown = shown)
    } else if fudged.rejected.is_empty() {
        t!(language, "whisper-no-change", aim = aim, shown = shown)
    } else {
        t!(language, "whisper-fudged", aim = aim, shown = shown)
    };
    let state = match fudged.is_persistent {
        true => t!(language, "whisper-still-armed"),
        false => t!(language, "whisper-spent"),
    };
    let crit = fudged.kept_a_crit.then(|| t!(language, "whisper-kept-a-crit"));
    let lines = [
        Some(format!("🎭 {roll}")),
        Some(verdict),
        crit,
        rejected(&fudged.rejected, language),
        Some(state),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

fn rejected(values: &[i64], language: Language) -> Option<String> {
    let (low, high) = (values.iter().min()?.to_string(), values.iter().max()?.to_string());
    Some(match values.len() {
        ..=MAX_LISTED => t!(language, "whisper-rejected", values = listed(values, ", ")),
        count => t!(
            language,
            "whisper-rejected-many",
            count = count,
            first = values[0].to_string(),
            low = low,
            high = high
        ),
    })
}

fn of_karma(help: &Help, roll: String, language: Language) -> String {
    let (natural, shown) = (help.natural, help.shown);
    let change = match help.due {
        _ if natural == shown => t!(language, "whisper-other-dice", shown = shown),
        Due::Over(_) => t!(language, "whisper-simple", natural = natural, shown = shown),
        Due::Nudge { .. } => t!(language, "whisper-average", natural = natural, shown = shown),
    };
    format!("🍀 {roll}\n{change}")
}
