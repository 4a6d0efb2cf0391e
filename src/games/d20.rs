//! What D&D and Pathfinder share: a d20 and a bonus against a difficulty class.

use super::attack::scene::Scene;
use super::sheet::lines::{Context, pairs_in};
use super::sheet::purpose::Purpose;
use super::sheet::roll::SheetRoll;
use super::sheet::value::{LineFault, number, plus};
use super::sheet::{Sheet, traits};
use super::state::counter::CounterRule;
use super::state::harm::Health;
use super::state::rest::RestError;
use super::{Defence, FightRules, Game, InitiativeRule, Ties, Words};
use crate::games::pattern;
use crate::platform::i18n::t;

/// No modifier of an ability is this high, and few scores are lower.
const LOWEST_SCORE: i32 = 8;
const HIGHEST_SCORE: i32 = 30;

pub const TABLE: Game = Game {
    stats: &["HP", "AC", "Level"],
    synonyms: &[
        &["str", "strength", "sta", "starke"],
        &["dex", "dexterity", "ges", "geschicklichkeit"],
        &["con", "constitution", "kon", "konstitution"],
        &["int", "intelligence", "intelligenz"],
        &["wis", "wisdom", "wei", "weisheit"],
        &["cha", "charisma"],
        &["fortitude", "fort"],
        &["reflex", "ref"],
    ],
    difficulties: &[5, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 25, 30, 35, 40],
    attack_die: Some(20),
    initiative: InitiativeRule { die: Some("1d20"), ties: Ties::HigherBonus, pass_cost: None },
    ..Game::USUAL
};

/// The spell slots of each level.
pub const fn slots(level: usize) -> CounterRule {
    const NAMES: [&str; 10] = [
        "Slots 1", "Slots 2", "Slots 3", "Slots 4", "Slots 5", "Slots 6", "Slots 7", "Slots 8",
        "Slots 9", "Slots 10",
    ];
    CounterRule::points(NAMES[level - 1])
}

pub fn refresh_slots(sheet: &mut Sheet) {
    sheet.state.used.retain(|counter, _| !counter.starts_with("Slots "));
}

/// The modifier of Constitution, under its whole name or its short one.
pub fn constitution(sheet: &Sheet) -> Result<i32, RestError> {
    sheet
        .number("CON")
        .or(sheet.number("Konstitution"))
        .map_or_else(|| sheet.required("Constitution"), Ok)
}

pub const WORDS: Words = Words {
    help: Some(("d20", |language| t!(language, "d20-help"))),
    value_example: "+3",
    ..Words::USUAL
};

pub const FIGHT: FightRules = FightRules {
    health: Health { armour_stat: "AC", ..Health::USUAL },
    defence: Defence::ArmourClass,
    ..FightRules::USUAL
};

pub fn read(value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
    let Some(bonus) = number(value) else { return Ok(None) };
    match purpose == Purpose::Ability && bonus >= LOWEST_SCORE && !value.starts_with('+') {
        true => Err(LineFault::ScoreForModifier),
        false => Ok(Some(plus("1d20", bonus))),
    }
}

/// `STR 16 (+3)`, `Skills Perception +3, Stealth +4` and `Saving Throws Dex +5`. Beside other scores, `CHA 7` is one.
pub fn spread(line: &str, context: &Context) -> Option<Vec<String>> {
    let listed =
        pattern!(r"(?i)^(?:(skills|fertigkeiten)|saving throws|saves|rettungswürfe):? +(\pL.*)$");
    if let Some(found) = listed.captures(line) {
        let name_of =
            |name: &str| match found.get(1).is_none() && Purpose::named(name) == Purpose::Ability {
                true => format!("{name} save"),
                false => name.to_owned(),
            };
        let lines = Vec::from_iter(
            pairs_in(&found[2]).iter().map(|it| format!("{}: {}", name_of(it.0), it.1)),
        );
        return Some(lines).filter(|it| !it.is_empty());
    }
    let [(name, value)] = pairs_in(line)[..] else { return None };
    let ability = pattern!(r"(?i) score$").replace(name, "");
    let (score, printed) = value.split_once('(').unwrap_or((value, ""));
    let score =
        number(score.trim()).filter(|_| value.starts_with(|it: char| it.is_ascii_digit()))?;
    let is_a_score = context.has_scores || ability != name;
    let agrees =
        printed.is_empty() || number(printed.trim_end_matches(')')) == Some(modifier(score));
    (Purpose::named(&ability) == Purpose::Ability && is_a_score && agrees && score <= HIGHEST_SCORE)
        .then(|| vec![format!("{ability}: {:+}", modifier(score))])
}

pub fn modifier(score: i32) -> i32 {
    (score - 10).div_euclid(2)
}

/// The kind of an attack's damage. `None` if it has none, or several, which the table has to sort out.
pub fn damage_type(scene: &mut Scene) -> Option<String> {
    let line = scene.arena.attacker.sheet.damage_of(&scene.attack.weapon)?;
    let label = line.dice.request().ok()?.label.as_deref().map(traits::normalized);
    let mut kinds = Vec::from_iter(
        line.traits.iter().cloned().chain(label).filter(|it| traits::is_damage_type(it)),
    );
    let (is_mixed, lists) =
        (kinds.len() > 1 || line.dice.contains('['), &scene.target().sheet.values.lists);
    // Such as "slashing from nonmagical attacks".
    let is_qualified = |entry: &String| {
        kinds.iter().map(String::as_str).chain(["physical", "all"]).any(|it| entry.starts_with(it))
            && entry.split(' ').filter(|it| it.parse::<i32>().is_err()).count() > 1
    };
    if !lists.is_empty() && (is_mixed || lists.values().flatten().any(is_qualified)) {
        let name = scene.target().sheet.name.clone();
        scene.confide(t!(scene.language(), "d20-check-resistances", name = name));
    }
    kinds.pop().filter(|_| !is_mixed)
}

/// The highest number that one of a sheet's lists has for any of these kinds. An entry without one has 0.
pub fn listed(sheet: &Sheet, list: &str, kinds: &[&str]) -> Option<i32> {
    let entries = sheet.values.lists.get(list).into_iter().flatten();
    let rests = entries.flat_map(|entry| kinds.iter().filter_map(|kind| entry.strip_prefix(kind)));
    rests.filter_map(|rest| if rest.is_empty() { Some(0) } else { rest.trim().parse().ok() }).max()
}

/// The target's roll for the save that an effect names among its traits.
pub fn save_roll(scene: &Scene) -> Option<SheetRoll> {
    let (effect, rolls) = (&scene.attack.weapon, &scene.target().sheet.values.rolls);
    let is_meant = |roll: &&SheetRoll| {
        traits::normalized(&roll.name).split(' ').next().is_some_and(|it| effect.has_trait(it))
    };
    let of = |purpose| rolls.iter().filter(|it| it.purpose == purpose).find(is_meant);
    // Someone who is not proficient saves with the ability.
    of(Purpose::Save)
        .or_else(|| of(Purpose::Ability))
        .map(|it| SheetRoll { purpose: Purpose::Save, ..it.clone() })
}
