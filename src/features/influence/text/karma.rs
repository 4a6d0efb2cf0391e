//! Karma's rules and a player's luck in words.

use super::listed;
use crate::features::influence::rules::karma::{Direction, Mode, Modes, Rules, Unworkable};
use crate::features::influence::rules::luck::{Due, Luck};
use crate::platform::i18n::{Language, t};

/// As many as can be taken in at a glance.
const ROLLS_SHOWN: u32 = 8;

pub fn name(mode: Mode, language: Language) -> String {
    match mode {
        Mode::Simple => t!(language, "karma-simple"),
        Mode::Average => t!(language, "karma-average"),
        Mode::Deck => t!(language, "karma-deck"),
    }
}

/// A mode's name and state, with a line on what it does while it is on.
pub fn rule(rules: Rules, mode: Mode, language: Language) -> String {
    let (scope, name) = (rules.scope(mode), name(mode, language));
    if !scope.is_on {
        return t!(language, "karma-mode-off", mode = name);
    }
    let Rules { simple, average, .. } = rules;
    let (is_down, from_the_top) = (scope.direction == Direction::Down, |face| scope.die + 1 - face);
    let effect = match mode {
        Mode::Simple if is_down => t!(
            language,
            "karma-simple-down",
            history = simple.history,
            threshold = from_the_top(simple.threshold),
            maximum = from_the_top(simple.minimum)
        ),
        Mode::Average if is_down => t!(
            language,
            "karma-average-down",
            history = average.history,
            threshold = from_the_top(average.threshold),
            nudge = average.nudge
        ),
        Mode::Simple => t!(
            language,
            "karma-simple-rule",
            history = simple.history,
            threshold = simple.threshold,
            minimum = simple.minimum
        ),
        Mode::Average => t!(
            language,
            "karma-average-rule",
            history = average.history,
            threshold = average.threshold,
            nudge = average.nudge
        ),
        Mode::Deck => t!(language, "karma-deck-rule"),
    };
    let is_average = mode == Mode::Average;
    let traits = [
        Some(t!(language, "karma-die", die = scope.die)),
        (is_average && average.cumulative).then(|| t!(language, "karma-cumulative")),
        (is_average && average.no_crits).then(|| t!(language, "karma-no-crits")),
        (scope.include_gm && !is_down).then(|| t!(language, "karma-includes-gm")),
        scope.low_is_good.then(|| t!(language, "karma-low-is-good")),
    ];
    format!(
        "🟢 **{name}** · {}\n{effect}",
        Vec::from_iter(traits.into_iter().flatten()).join(" · ")
    )
}

/// Who, what is due for them, and their latest rolls.
pub fn luck(player: &str, luck: &Luck, modes: Option<Modes>, language: Language) -> String {
    let outlook = match modes.and_then(|modes| luck.due(modes)) {
        Some((_, Direction::Down)) => t!(language, "karma-due-down"),
        Some((Due::Over(minimum), _)) => t!(language, "karma-due-over", minimum = minimum),
        Some((Due::Nudge { by, .. }, _)) => t!(language, "karma-due-nudge", nudge = by),
        None if modes.is_some_and(|modes| modes.has_deck) => {
            let left = if luck.deck.is_empty() { luck.die as usize } else { luck.deck.len() };
            t!(language, "karma-cards-left", count = left)
        }
        None => t!(language, "karma-not-due"),
    };
    let window = modes.and_then(|modes| modes.average).map_or(ROLLS_SHOWN, |rule| rule.history);
    let judged = luck.latest(window);
    // Rounded down, so that a mean below a threshold never reads as the threshold itself.
    let tenths = judged.iter().sum::<u32>() * 10 / judged.len().max(1) as u32;
    let mean = format!("{}{}{}", tenths / 10, t!(language, "dice-decimal"), tenths % 10);
    let rolls = listed(luck.latest(ROLLS_SHOWN), " ");
    let history = t!(language, "karma-history", rolls = rolls, count = judged.len(), mean = mean);
    let die = t!(language, "karma-die", die = luck.die);

    format!("{player} · {die} · {outlook}\n{history}")
}

/// A line for each, since a smaller die usually needs two settings changed at once.
pub fn unworkable(problems: &[Unworkable], language: Language) -> String {
    let lines = problems.iter().map(|problem| {
        let (least, most) = (*problem.allowed.start(), *problem.allowed.end());
        t!(
            language,
            "karma-unworkable",
            setting = problem.setting,
            value = problem.value,
            die = problem.die,
            least = least,
            most = most,
            example = least.midpoint(most)
        )
    });
    Vec::from_iter(lines).join("\n")
}
