//! Optolith 1, for The Dark Eye 5. Its files leave out every value that is still at its start: 8 for
//! an attribute, 6 for a combat technique and 0 for a talent.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde_json::Value;

use super::GAME;
use crate::games::dark_eye::{at_most, talent_check};
use crate::games::import::findings::{Imported, Problem, SheetBuilder, Warning, in_range, rounded};
use crate::games::import::json::{at, entries, items, number, number_or, text};
use crate::games::import::table::Table;
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::traits;
use crate::games::sheet::value::plus;

/// `ATTR_1` to `ATTR_8`.
const ATTRIBUTES: [&str; 8] = ["MU", "KL", "IN", "CH", "FF", "GE", "KO", "KK"];
const LIFE_OF_RACES: [(&str, i32); 4] = [("R_1", 5), ("R_2", 2), ("R_3", 5), ("R_4", 8)];
const SHIELDS: &str = "CT_10";
const COMBAT_REFLEXES: &str = "SA_51";
const HIGH_LIFE: &str = "ADV_25";
const LOW_LIFE: &str = "DISADV_28";

static TABLES: LazyLock<[Table; 4]> = LazyLock::new(|| {
    ["talents", "spells", "liturgies", "techniques"]
        .map(|it| Table::new(include_str!("dsa5.txt"), it))
});

struct Hero<'a> {
    file: &'a Value,
    attributes: HashMap<&'static str, i32>,
    /// An optional rule adds this to every parry.
    higher_parry: i32,
}

pub fn read(file: &Value) -> Result<Imported, Problem> {
    if !text(&file["clientVersion"]).starts_with(['0', '1']) {
        return Err(Problem::OtherProgram("Optolith 2"));
    }
    let higher_parry = number_or(file, "rules/higherParadeValues", 0)?;
    let hero = Hero { file, attributes: attributes(file)?, higher_parry };
    let (mut found, attribute) = (SheetBuilder::default(), |name| hero.attributes[name]);
    for name in ATTRIBUTES {
        found.roll(Group::Attributes, Purpose::Ability, name, at_most(attribute(name)));
    }
    for (_, item) in entries(&file["belongings"]["items"]) {
        if item["gr"] == 1 || item["gr"] == 2 {
            hero.add_weapon(item, &mut found)?;
        }
    }
    found.roll(
        Group::Combat,
        Purpose::Defence,
        "Ausweichen",
        at_most(rounded(attribute("GE"), 2) + higher_parry / 2),
    );
    let [.., techniques] = &*TABLES;
    for (id, row) in techniques.rows() {
        let (attack, parry) = hero.technique(id, row)?;
        found.weapon(
            row[0],
            [("AT", Some(at_most(attack))), ("PA", parry.map(at_most)), ("TP", None)],
        );
        found.mark(Purpose::Attack, trait_of(row));
    }
    hero.add_checks(&mut found)?;
    match LIFE_OF_RACES.iter().find(|(race, _)| file["r"] == *race) {
        Some((_, base)) => found.stat("LeP", base + hero.life()?),
        None => found.skip("LeP"),
    }
    found.warn(Warning::NoEncumbrance);
    let initiative = rounded(attribute("MU") + attribute("GE"), 2) + hero.tier(COMBAT_REFLEXES)?;
    Ok(found.finish(text(&file["name"]), &GAME, plus("1d6", initiative)))
}

/// Each is `{id, value}`, or in very old files `[id, value, modifier]`.
fn attributes(file: &Value) -> Result<HashMap<&'static str, i32>, Problem> {
    let mut attributes = HashMap::from(ATTRIBUTES.map(|name| (name, 8)));
    let listed =
        at(file, "attr/values")?.as_array().ok_or_else(|| Problem::bad_value("attr/values"))?;
    for entry in listed {
        let (id, value) =
            if entry.is_array() { (&entry[0], &entry[1]) } else { (&entry["id"], &entry["value"]) };
        let name = attribute_called(text(id)).ok_or_else(|| Problem::bad_value("attr/values"))?;
        attributes.insert(name, in_range(value.as_i64(), name)?);
    }
    Ok(attributes)
}

/// By the row of a combat technique.
fn trait_of(technique: &[&str]) -> Option<&'static str> {
    let is_thrown = ["Wurfwaffen", "Diskusse"].contains(&technique[0]);
    (technique[1] == "ranged").then_some(if is_thrown { traits::THROWN } else { traits::RANGED })
}

fn attribute_called(id: &str) -> Option<&'static str> {
    let number: usize = id.strip_prefix("ATTR_")?.parse().ok()?;
    ATTRIBUTES.get(number.checked_sub(1)?).copied()
}

impl Hero<'_> {
    fn add_checks(&self, found: &mut SheetBuilder) -> Result<(), Problem> {
        let [talents, spells, liturgies, _] = &*TABLES;
        let check = |row: &[&str], skill| {
            talent_check(&GAME, [1, 2, 3].map(|column| self.attributes[row[column]]), skill)
        };
        let bought = at(self.file, "talents")?;
        for (id, row) in talents.rows() {
            found.skill(Group::Talents, row[0], check(row, number_or(bought, id, 0)?));
        }
        for (key, table) in [("spells", spells), ("liturgies", liturgies)] {
            for (id, skill) in entries(at(self.file, key)?) {
                match table.get(id) {
                    Some(row) => found.skill(
                        Group::Supernatural,
                        row[0],
                        check(row, in_range(skill.as_i64(), id)?),
                    ),
                    None => found.skip(id),
                }
            }
        }
        Ok(())
    }

    /// AT, and PA if it has one.
    fn technique(&self, id: &str, row: &[&str]) -> Result<(i32, Option<i32>), Problem> {
        let value = number_or(at(self.file, "ct")?, id, 6)?;
        let bonus = |attribute: i32| ((attribute - 8) / 3).max(0);
        let primary = row[2..].iter().map(|name| self.attributes[name]).max().unwrap_or_default();
        let attack =
            value + bonus(if row[1] == "ranged" { primary } else { self.attributes["MU"] });
        let parry = rounded(value, 2) + bonus(primary) + self.higher_parry;
        Ok((attack, (row[1] == "melee").then_some(parry)))
    }

    fn add_weapon(&self, item: &Value, found: &mut SheetBuilder) -> Result<(), Problem> {
        let ([.., techniques], name) = (&*TABLES, text(&item["name"]));
        let id = text(&item["combatTechnique"]);
        let Some(row) = techniques.get(id) else {
            found.skip(name);
            return Ok(());
        };
        let (attack, parry) = self.technique(id, row)?;
        let attack = at_most(attack + number_or(item, "at", 0)?);
        let own_parry = number_or(item, "pa", 0)? * if id == SHIELDS { 2 } else { 1 };
        let (count, sides) =
            (number_or(item, "damageDiceNumber", 0)?, number_or(item, "damageDiceSides", 6)?);
        let bonus = number_or(item, "damageFlat", 0)? + self.damage_bonus(item, &row[2..])?;
        let damage = (count > 0).then(|| plus(&format!("{count}d{sides}"), bonus));
        found.weapon(
            name,
            [("AT", Some(attack)), ("PA", parry.map(|it| at_most(it + own_parry))), ("TP", damage)],
        );
        found.mark(Purpose::Attack, trait_of(row));
        Ok(())
    }

    /// By how much the best primary attribute exceeds its threshold. A pair is for GE and KK.
    fn damage_bonus(&self, item: &Value, of_technique: &[&str]) -> Result<i32, Problem> {
        let rule = &item["primaryThreshold"];
        let own = attribute_called(text(&rule["primary"]));
        let primaries = match (&own, &rule["threshold"]) {
            (_, Value::Null) => return Ok(0),
            _ if item["gr"] != 1 => return Ok(0),
            (Some(own), _) => std::slice::from_ref(own),
            (None, pair) if pair.is_array() || rule["primary"] == "ATTR_6_8" => &["GE", "KK"],
            (None, _) => of_technique,
        };
        primaries.iter().enumerate().try_fold(0, |best: i32, (index, name)| {
            let threshold = rule["threshold"].get(index).unwrap_or(&rule["threshold"]);
            Ok(best.max(self.attributes[name] - in_range(threshold.as_i64(), "threshold")?))
        })
    }

    /// Without the race's share.
    fn life(&self) -> Result<i32, Problem> {
        let bought =
            number(self.file, "attr/lp")? - number_or(self.file, "attr/permanentLP/lost", 0)?;
        Ok(2 * self.attributes["KO"] + bought + self.tier(HIGH_LIFE)? - self.tier(LOW_LIFE)?)
    }

    /// An empty list means that it is not owned.
    fn tier(&self, id: &str) -> Result<i32, Problem> {
        let owned = items(&at(self.file, "activatable")?[id]).first();
        owned.map_or(Ok(0), |entry| number_or(entry, "tier", 1))
    }
}
