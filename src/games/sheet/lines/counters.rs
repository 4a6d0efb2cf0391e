//! The lines of a state: `AsP: 22/28`, `Wounds: 3`, `Ki: 3/5 (short)` and `conditions: poisoned`.

use crate::games::Game;
use crate::games::sheet::names::{self, fold};
use crate::games::sheet::value::{LineFault, number};
use crate::games::sheet::{Sheet, Values};
use crate::games::state::condition::Condition;
use crate::games::state::counter::{CounterRule, LONGEST_COUNTER_NAME, MAX_OWN_COUNTERS};
use crate::platform::i18n::Language;
use crate::platform::text::length;

pub(super) struct CounterLine {
    pub name: String,
    rule: Option<CounterRule>,
    /// `None` for a line that gives only the maximum.
    now: Option<i32>,
    max: Option<i32>,
    brackets: Option<String>,
}

/// What follows `conditions:`.
pub(super) fn conditions_in(line: &str) -> Option<&str> {
    let (key, list) = line.split_once([':', '='])?;
    ["conditions", "condition", "zustande", "zustand"].contains(&fold(key).as_str()).then_some(list)
}

pub(super) fn add_conditions(sheet: &mut Sheet, list: &str) -> Result<(), LineFault> {
    // A note may hold a comma, and then stands between semicolons.
    let separator = if list.contains(';') { ';' } else { ',' };
    for typed in list.split(separator).filter(|it| !it.trim().is_empty()) {
        let condition = Condition::read(typed, sheet.game).map_err(LineFault::Condition)?;
        sheet.add_condition(condition).map_err(LineFault::Condition)?;
    }
    Ok(())
}

pub(super) fn conditions_line(sheet: &Sheet) -> Option<String> {
    let all = Vec::from_iter(
        sheet.state.conditions.iter().map(|it| it.in_words(sheet.game, Language::English)),
    );
    let has_a_comma = all.iter().any(|it| it.contains(','));
    let list = if has_a_comma { all.join("; ") + ";" } else { all.join(", ") };
    (!all.is_empty()).then(|| format!("conditions: {list}"))
}

impl CounterLine {
    /// A bare number is the maximum of a counter that needs one, and the present value of any other.
    pub(super) fn read(name: &str, value: &str, game: &Game) -> Option<Self> {
        let in_brackets = value.strip_suffix(')').and_then(|it| it.split_once('('));
        let (value, brackets) = in_brackets
            .map_or((value, None), |(value, it)| (value, Some(it.trim().to_lowercase())));
        let (first, second) =
            value.split_once('/').map_or((value, None), |(now, max)| (now, Some(max)));
        let first = number(first.trim())?;
        let rule = game.counter_rule(name).copied();
        // The 99 of `Sanity: 55/99` is everyone's, and says nothing of where this one starts.
        let second = second.filter(|max| {
            rule.and_then(|it| it.ceiling).is_none_or(|it| number(max.trim()) != Some(it))
        });
        let (now, max) = match (second, rule) {
            (Some(max), _) if !name.contains('/') => (Some(first), Some(number(max.trim())?)),
            (None, Some(rule)) => match rule.usual_max {
                None if rule.needs_stat => (None, Some(first)),
                // `Stress 9` is the size of the track, since nobody stays at its end.
                Some(usual) if first >= usual && rule.starts_over => (None, Some(first)),
                _ => (Some(first), None),
            },
            _ => return None,
        };
        let name = rule.map_or_else(|| names::normalize(name, names::LONGEST), |it| it.name.into());
        Some(Self { name, rule, now, max, brackets })
    }

    /// Returns whether the sheet had no such line before.
    pub(super) fn add_to(self, sheet: &mut Sheet) -> Result<bool, LineFault> {
        let Self { name, now, max, brackets, .. } = self;
        let rule = self.rule.unwrap_or(CounterRule::points(""));
        let values = &mut sheet.values;
        let is_new = !values
            .stats
            .keys()
            .chain(sheet.state.used.keys())
            .any(|it| names::are_same(it, &name));
        let full = rule.max_with(max);
        if let Some(now) = now {
            if rule.ceiling.or(full).is_some_and(|most| now > most) {
                return Err(LineFault::AboveMaximum);
            } else if now < 0 && !rule.goes_below_zero {
                return Err(LineFault::NotOneValue);
            }
            sheet
                .state
                .used
                .insert(name.clone(), if rule.counts_down { full.unwrap_or(0) - now } else { now });
        }
        if self.rule.is_none() || brackets.is_some() {
            if length(&name) > LONGEST_COUNTER_NAME {
                return Err(LineFault::TooLong);
            } else if values.counters.len() >= MAX_OWN_COUNTERS {
                return Err(LineFault::TooManyCounters);
            }
            let note = brackets.map(|it| rest_or_die(&it, sheet.game)).transpose()?;
            values.counters.insert(name.clone(), note.unwrap_or_default());
        }
        let is_worth_a_stat =
            rule.needs_stat || full != rule.usual_max || values.counters.contains_key(&name);
        values.stats.extend(full.filter(|_| is_worth_a_stat).map(|full| (name, full)));
        Ok(is_new)
    }

    /// The line without its present value, if anything is left of it then.
    pub(super) fn without_state(self, game: &'static Game) -> Option<String> {
        let (name, mut sheet) = (self.name.clone(), Sheet::blank("", game));
        self.add_to(&mut sheet).ok()?;
        let max = *sheet.values.stats.get(&name)?;
        Some(format!("{name}: {}", value_of(&name, max, &sheet.values, game, 0)))
    }

    pub(super) fn has_state(&self) -> bool {
        self.now.is_some()
    }
}

/// What a stat's line has after its name, if so much of it is `used`.
pub(super) fn value_of(name: &str, max: i32, values: &Values, game: &Game, used: i32) -> String {
    let (rule, brackets) = (game.counter_rule(name), values.counters.get(name));
    let is_read_as_maximum = rule.is_some_and(|it| it.needs_stat && it.usual_max.is_none());
    if brackets.is_none() && (rule.is_none() || (used == 0 && is_read_as_maximum)) {
        return max.to_string();
    }
    let max = rule.and_then(|it| it.max_with(Some(max))).unwrap_or(max);
    let now = if rule.is_none_or(|it| it.counts_down) { max - used } else { used };
    match brackets.filter(|it| !it.is_empty()) {
        Some(brackets) => format!("{now}/{max} ({brackets})"),
        None => format!("{now}/{max}"),
    }
}

/// The id of one of the game's rests, or a hit die.
fn rest_or_die(typed: &str, game: &Game) -> Result<String, LineFault> {
    if let Some(sides @ 2..) =
        typed.trim_start_matches('1').strip_prefix(['d', 'w']).and_then(|it| it.parse::<u8>().ok())
    {
        return Ok(format!("d{sides}"));
    }
    let (typed, rests) = (fold(typed), game.state.rests);
    let starts_so = |name: String| typed.len() > 2 && fold(&name).starts_with(&typed);
    let rest = rests.iter().find(|rest| {
        fold(rest.id) == typed || Language::ALL.iter().any(|it| starts_so((rest.label)(*it)))
    });
    rest.map(|it| it.id.into())
        .ok_or_else(|| LineFault::UnknownRest(rests.iter().map(|it| it.id).collect()))
}
