//! Stress, harm, resistance rolls and downtime in Blades in the Dark.

use crate::dice::{Mark, Outcome, Rolled};
use crate::games::Text;
use crate::games::rolling::Boosts;
use crate::games::rolling::modifier::{Effect, Label, Modifier};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::counter::CounterRule;
use crate::games::state::rest::{RestRule, total};
use crate::games::state::rules::{StateRules, StateTable};
use crate::platform::i18n::t;

/// Each with the actions that it counts.
pub const ATTRIBUTES: [(&str, [&str; 4]); 3] = [
    ("Insight", ["Hunt", "Study", "Survey", "Tinker"]),
    ("Prowess", ["Finesse", "Prowl", "Skirmish", "Wreck"]),
    ("Resolve", ["Attune", "Command", "Consort", "Sway"]),
];
/// From the lowest row up.
const HARM: [&str; 3] = ["Lesser harm", "Moderate harm", "Severe harm"];
const CLOCK: i32 = 4;

/// A treatment by a healer with so many dice.
const fn recovery<const DICE: u8>(id: &'static str) -> RestRule {
    RestRule {
        id,
        label: |language| t!(language, "blades-recover", dice = DICE),
        includes: &[],
        dice: |_| Ok(vec![format!("{DICE}b")]),
        restore: |sheet, rolled| recover(sheet, rolled, DICE == 0),
    }
}

pub const TABLE: StateTable = StateTable {
    counters: &[
        CounterRule { starts_over: true, ..CounterRule::boxes("Stress", 9) },
        CounterRule::boxes("Trauma", 4),
        CounterRule::boxes(HARM[0], 2),
        CounterRule::boxes(HARM[1], 2),
        CounterRule::boxes(HARM[2], 1),
        CounterRule::boxes("Healing", CLOCK),
    ],
    conditions: &[],
    rests: &[
        RestRule {
            id: "vice",
            label: |language| t!(language, "blades-vice"),
            includes: &[],
            dice: |sheet| {
                Ok(vec![format!(
                    "{}b",
                    ATTRIBUTES
                        .iter()
                        .filter_map(|it| sheet.number(it.0))
                        .min()
                        .unwrap_or(0)
                        .clamp(0, 9)
                )])
            },
            restore: indulge,
        },
        recovery::<0>("recover-0"),
        recovery::<1>("recover-1"),
        recovery::<2>("recover-2"),
        recovery::<3>("recover-3"),
        recovery::<4>("recover-4"),
    ],
    attributes: &[],
    rules: &Blades,
};

struct Blades;

pub fn is_attribute(roll: &SheetRoll) -> bool {
    ATTRIBUTES.iter().any(|it| it.0.eq_ignore_ascii_case(&roll.name))
}

fn indulge(sheet: &mut Sheet, rolled: &[Rolled]) -> Option<Text> {
    let is_too_much = sheet.use_up("Stress", -total(rolled.first())) < 0;
    is_too_much.then_some(|language| t!(language, "blades-overindulged"))
}

/// When the clock fills, every harm drops a level, and spare ticks carry over.
fn recover(sheet: &mut Sheet, rolled: &[Rolled], is_untreated: bool) -> Option<Text> {
    let ticks = match rolled.first()?.marks().first()? {
        Mark::Critical => 5,
        Mark::Success => 3,
        Mark::Mixed => 2,
        _ => 1,
    };
    let mut filled = sheet.used("Healing") + ticks;
    while filled >= CLOCK {
        let [_, moderate, severe] = HARM.map(|row| sheet.used(row));
        HARM.into_iter().for_each(|row| sheet.refresh(row));
        sheet.use_up(HARM[0], moderate);
        sheet.use_up(HARM[1], severe);
        filled -= CLOCK;
    }
    sheet.refresh("Healing");
    sheet.use_up("Healing", filled);
    Blades.track(sheet, "Stress", is_untreated.into());
    None
}

impl StateRules for Blades {
    /// Harm counts only where it matters, which the option `hurt` says. Until then it is only named.
    fn modifiers(&self, sheet: &Sheet, roll: &SheetRoll, boosts: Boosts) -> Vec<Modifier> {
        let marked = HARM.into_iter().filter(|row| sheet.used(row) > 0 && !is_attribute(roll));
        let modifier = |row| match boosts.has("hurt") {
            true if row == HARM[0] => Modifier::new(
                Label::Words(|language| t!(language, "blades-less-effect")),
                Effect::Reminder,
            ),
            true if row == HARM[1] => Modifier::new(Label::Counter(row), Effect::Number(-1)),
            _ => Modifier::new(Label::Counter(row), Effect::Reminder),
        };
        marked.map(modifier).collect()
    }

    /// The last box of stress is a trauma, and harm moves up from a full row.
    fn track(&self, sheet: &mut Sheet, counter: &str, amount: i32) {
        let mut beyond = sheet.use_up(counter, amount);
        if counter == "Stress" && sheet.max(counter) == Some(sheet.used(counter)) {
            sheet.refresh(counter);
            sheet.use_up("Trauma", 1);
        } else if let Some(row) = HARM.iter().position(|it| *it == counter).filter(|_| amount > 0) {
            for higher in &HARM[row + 1..] {
                beyond = sheet.use_up(higher, beyond);
            }
            sheet.refresh("Healing");
        }
    }

    /// An attribute is the number of its actions that have a rating.
    fn built_in_rolls(&self, sheet: &Sheet) -> Vec<SheetRoll> {
        let attribute = |(name, actions): (&str, [&str; 4])| {
            let rated = actions.iter().filter(|action| sheet.number(action) > Some(0)).count();
            SheetRoll::new(name, format!("{rated}b"), Purpose::Ability)
        };
        ATTRIBUTES.map(attribute).into()
    }

    /// A resistance roll costs 6 stress less its die, and a critical clears 1.
    fn after_roll(&self, sheet: &mut Sheet, roll: &SheetRoll, outcome: &Outcome) {
        if let [rolled] = &outcome.rolls[..]
            && is_attribute(roll)
            && roll.breakdown().is_some()
        {
            let is_critical = rolled.marks().contains(&Mark::Critical);
            self.track(
                sheet,
                "Stress",
                if is_critical { -1 } else { (6 - total(Some(rolled))).max(0) },
            );
        }
    }
}
