//! The JSON export of Chummer 5. It is its XML for printing turned into JSON, so every number is a string,
//! and a list of one is that one.

use serde_json::Value;

use super::attack::ARMOR;
use super::{EDGE, GAME, Shadowrun};
use crate::games::Rules;
use crate::games::import::findings::{SheetBuilder, in_range};
use crate::games::import::json::{at, text};
use crate::games::import::{Imported, Problem};
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::traits::{RANGED, THROWN};
use crate::games::sheet::value::plus;

const ATTRIBUTES: [(&str, &str); 8] = [
    ("BOD", "Body"),
    ("AGI", "Agility"),
    ("REA", "Reaction"),
    ("STR", "Strength"),
    ("WIL", "Willpower"),
    ("LOG", "Logic"),
    ("INT", "Intuition"),
    ("CHA", "Charisma"),
];
const ATTRIBUTE_TESTS: [(&str, &str); 5] = [
    ("composure", "Composure"),
    ("judgeintentions", "Judge Intentions"),
    ("liftandcarry", "Lift and Carry"),
    ("memory", "Memory"),
    ("surprise", "Surprise"),
];

pub fn is_an_export(file: &Value) -> bool {
    file.pointer("/characters/character").is_some()
}

pub fn read(file: &Value) -> Result<Imported, Problem> {
    let [runner] = list(&file["characters"]["character"]) else {
        return Err(Problem::SeveralHeroes);
    };
    let mut found = SheetBuilder::default();
    for weapon in list(&runner["weapons"]["weapon"]) {
        add_weapon(&mut found, weapon);
    }
    found.roll(Group::Combat, Purpose::Defence, "Defense", pool(number(runner, "dodge")?));
    let attributes =
        Vec::from_iter(list(&runner["attributes"]).iter().flat_map(|it| list(&it["attribute"])));
    let attribute = |short: &str| {
        let found = attributes.iter().find(|it| it["name_english"] == short);
        number(found.ok_or_else(|| Problem::missing(short))?, "total")
    };
    for (short, name) in ATTRIBUTES {
        found.roll(Group::Attributes, Purpose::Ability, name, pool(attribute(short)?));
    }
    for (key, name) in ATTRIBUTE_TESTS {
        number(runner, key)
            .into_iter()
            .for_each(|it| found.skill(Group::Attributes, name, pool(it)));
    }
    for skill in
        list(&runner["skills"]["skill"]).iter().filter(|it| it["isnativelanguage"] != "True")
    {
        let group = if skill["knowledge"] == "True" { Group::Other } else { Group::Skills };
        // A pool of 0 is a skill that cannot be used untrained.
        if let dice @ 1.. = number(skill, "total")? {
            found.skill(group, text(&skill["name"]), pool(dice));
        }
    }
    found.stat(EDGE, attribute("EDG")?);
    for (stat, key) in [("Boxes", "physicalcm"), ("Stun", "stuncm"), (ARMOR, "armor")] {
        found.expected_stat(stat, number(runner, key).ok());
    }
    let initiative =
        plus(&format!("{}d6", number(runner, "initdice")?), number(runner, "initvalue")?);
    let name =
        [text(&runner["alias"]), text(&runner["name"])].into_iter().find(|it| !it.is_empty());
    Ok(found.finish(name.unwrap_or_default(), &GAME, initiative))
}

/// Its damage is named as skipped unless it is plain, as that of a grenade or a flechette round is not.
fn add_weapon(found: &mut SheetBuilder, weapon: &Value) {
    let name = text(&weapon["name"]);
    // In `5 (7)` the second is with its accessories.
    let last_number = |key| {
        let last = text(&weapon[key]).trim_end_matches(')').rsplit('(').next()?;
        in_range(last.trim().parse().ok(), "").ok()
    };
    let Some(dice) = number(weapon, "dicepool").ok().filter(|it| *it > 0) else {
        return found.skip(name);
    };
    let limit = last_number("accuracy").filter(|it| *it > 0).map(|it| format!("@{it}"));
    let damage = Shadowrun.fixed_damage(text(&weapon["damage_english"]).trim_end_matches("(e)"));
    if damage.is_none() {
        found.skip(&format!("{name} damage"));
    }
    let attack = pool(dice) + &limit.unwrap_or_default();
    found.weapon(
        name,
        [("attack", Some(attack)), ("", None), ("damage", damage.map(|it| it.0.into()))],
    );
    let reach = if weapon["skill"] == "Throwing Weapons" { THROWN } else { RANGED };
    found.mark(Purpose::Attack, (weapon["type"] == "Ranged").then_some(reach));
    found.mark(Purpose::Damage, damage.map(|it| it.1));
    found.mark(
        Purpose::Damage,
        last_number("ap").filter(|it| *it != 0).map(|it| format!("ap {it}")),
    );
}

fn pool(dice: i32) -> String {
    format!("{dice}s")
}

fn number(parent: &Value, key: &str) -> Result<i32, Problem> {
    in_range(text(at(parent, key)?).parse().ok(), key)
}

fn list(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(all) => all,
        one => std::slice::from_ref(one),
    }
}
