//! A sheet as text, which reads back to the same sheet.

use std::fmt::Display;

use strum::VariantArray;

use super::{counters, read};
use crate::games::Game;
use crate::games::sheet::purpose::Group;
use crate::games::sheet::{Sheet, Values};

/// Starts a line that was set by hand. To [`read`] it is a bullet.
const MARK: char = '*';
const LEGEND: &str = "# * =";

pub fn write(sheet: &Sheet) -> String {
    format!(
        "name: {}\nsystem: {}\n{}\n",
        sheet.name,
        sheet.game,
        marked_lines(sheet, true, &Values::default())
    )
}

pub fn write_without_name(sheet: &Sheet) -> String {
    marked_lines(sheet, false, &Values::default())
}

/// Like [`write`], with a mark on each line that was set by hand. The `legend` explains the mark.
pub fn write_marked(sheet: &Sheet, by_hand: &Values, legend: &str) -> String {
    let lines = marked_lines(sheet, true, by_hand);
    format!("name: {}\nsystem: {}\n{LEGEND} {legend}\n{lines}\n", sheet.name, sheet.game)
}

/// The marked values of a text that [`write_marked`] began. `None` for any other text.
pub fn read_marked(text: &str, game: &'static Game) -> Option<Values> {
    let lines = || text.split(['\n', '\r']).map(str::trim_start);
    lines().find(|line| line.starts_with(LEGEND))?;
    let marked = Vec::from_iter(lines().filter(|line| line.starts_with([MARK, '#'])));
    read(&marked.join("\n"), "", game).ok().map(|sheet| sheet.values)
}

/// Headings for the groups are left out unless they are wanted, or needed to read it back.
pub fn write_values(values: &Values, game: &'static Game, with_groups: bool) -> String {
    marked_lines(
        &Sheet { values: values.clone(), ..Sheet::blank("", game) },
        with_groups,
        &Values::default(),
    )
}

fn marked_lines(sheet: &Sheet, with_groups: bool, marked: &Values) -> String {
    let values = &sheet.values;
    let with_groups = with_groups || values.rolls.iter().any(|it| it.group != it.purpose.group());
    let line = |is_marked: bool, name: &str, value: &dyn Display| match is_marked {
        true => format!("{MARK} {name}: {value}"),
        false => format!("{name}: {value}"),
    };
    let initiative = values.initiative.iter();
    let mut lines =
        Vec::from_iter(initiative.map(|it| line(marked.initiative.is_some(), "initiative", it)));
    lines.extend(values.stats.iter().map(|(stat, max)| {
        let value = counters::value_of(stat, *max, values, sheet.game, sheet.used(stat));
        line(marked.stats.contains_key(stat), stat, &value)
    }));
    let harm = sheet.counters().into_iter().filter(|it| it.used != 0 && it.now + it.used > 0);
    let harm = harm.filter(|it| !values.stats.contains_key(&it.name));
    lines.extend(harm.map(|it| line(false, &it.name, &it.value())));
    lines.extend(counters::conditions_line(sheet));
    lines.extend(
        values
            .lists
            .iter()
            .map(|(name, list)| line(marked.lists.contains_key(name), name, &list.join(", "))),
    );
    for group in Group::VARIANTS {
        let mut rolls = values.rolls.iter().filter(|roll| roll.group == *group).peekable();
        lines.extend(rolls.peek().filter(|_| with_groups).map(|_| format!("\n# {group}")));
        lines.extend(rolls.map(|roll| {
            let traits = roll.traits.join(", ");
            let value = if traits.is_empty() {
                roll.dice.to_string()
            } else {
                format!("{} ({traits})", roll.dice)
            };
            line(marked.roll(&roll.name).is_some(), &roll.name, &value)
        }));
    }
    lines.join("\n")
}
