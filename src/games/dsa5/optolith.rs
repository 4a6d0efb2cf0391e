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
use crate::platform::i18n::t;

/// `ATTR_1` to `ATTR_8`.
const ATTRIBUTES: [&str; 8] = ["MU", "KL", "IN", "CH", "FF", "GE", "KO", "KK"];
const LIFE_OF_RACES: [(&str, i32); 4] = [("R_1", 5), ("R_2", 2), ("R_3", 5), ("R_4", 8)];
const MELEE: i32 = 1;
const RANGED: i32 = 2;
const ARMOUR: i32 = 4;
/// Of all the weapons that we know.
const LOWEST_THRESHOLD: i32 = 13;
const SHIELDS: &str = "CT_10";
const BRAWLING: &str = "CT_9";
const GUTTER_STYLE: &str = "SA_901";
const IMPROVED_DODGE: &str = "SA_64";
const INURED_TO_ENCUMBRANCE: &str = "SA_41";
/// The advantages that give these points. Their maximum depends on a tradition, which the file has only as a number.
const ENERGIES: [(&str, &str); 2] = [("ADV_50", "AsP"), ("ADV_12", "KaP")];
const COMBAT_REFLEXES: &str = "SA_51";
const HIGH_LIFE: &str = "ADV_25";
const LOW_LIFE: &str = "DISADV_28";

static TABLES: LazyLock<[Table; 4]> = LazyLock::new(|| {
    ["talents", "spells", "liturgies", "techniques"]
        .map(|it| Table::new(include_str!("dsa5.txt"), it))
});

static THRESHOLDS: LazyLock<Table> =
    LazyLock::new(|| Table::new(include_str!("dsa5.txt"), "thresholds"));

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
        if is_of_group(item, MELEE) || is_of_group(item, RANGED) {
            hero.add_weapon(item, &mut found)?;
        }
    }
    let dodge = rounded(attribute("GE"), 2) + higher_parry / 2 + hero.weigh_armour(&mut found)?;
    found.roll(Group::Combat, Purpose::Defence, "Ausweichen", at_most(dodge));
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
    for (advantage, points) in ENERGIES {
        if hero.tier(advantage)? > 0 {
            found.skip(points);
        }
    }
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

/// An improvised weapon is in any group, and says which kind of weapon it serves as.
fn is_of_group(item: &Value, group: i32) -> bool {
    item["gr"] == group || item["imp"] == group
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
        let mut unknown = 0;
        for (key, table) in [("spells", spells), ("liturgies", liturgies)] {
            for (id, skill) in entries(at(self.file, key)?) {
                match table.get(id) {
                    Some(row) => found.skill(
                        Group::Supernatural,
                        row[0],
                        check(row, in_range(skill.as_i64(), id)?),
                    ),
                    None => unknown += 1,
                }
            }
        }
        if unknown > 0 {
            found.warn(Warning::UnknownSpells(unknown));
        }
        Ok(())
    }

    /// The file does not say which armour is worn, so it only warns. Returns what an unarmoured hero adds to a dodge.
    fn weigh_armour(&self, found: &mut SheetBuilder) -> Result<i32, Problem> {
        let mut has_armour = false;
        for (_, item) in
            entries(&self.file["belongings"]["items"]).filter(|it| it.1["gr"] == ARMOUR)
        {
            has_armour |= number_or(item, "pro", 0)? > 0;
            if number_or(item, "enc", 0)? > self.tier(INURED_TO_ENCUMBRANCE)? {
                found.warn(Warning::Armour(text(&item["name"]).into()));
            }
        }
        let bonus = self.tier(IMPROVED_DODGE)?;
        if has_armour && bonus > 0 {
            found.remark(|language| t!(language, "dsa5-improved-dodge"));
        }
        Ok(if has_armour { 0 } else { bonus })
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
        let (flat, bonus) =
            (number_or(item, "damageFlat", 0)?, self.damage_bonus(item, id, &row[2..])?);
        let damage =
            (count > 0).then(|| plus(&format!("{count}d{sides}"), flat + bonus.unwrap_or(0)));
        if damage.is_none() && item["isTemplateLocked"] == true {
            found.skip(&format!("{name} TP"));
        } else if bonus.is_none() {
            found.skip(&format!("{name}: Schadensbonus"));
        }
        found.weapon(
            name,
            [("AT", Some(attack)), ("PA", parry.map(|it| at_most(it + own_parry))), ("TP", damage)],
        );
        found.mark(Purpose::Attack, trait_of(row));
        found.mark(Purpose::Defence, (id == SHIELDS).then_some("shield"));
        Ok(())
    }

    /// By how much the best primary attribute exceeds its threshold. A pair is for GE and KK. `None` if
    /// that is left to a template that we lack, and could matter.
    fn damage_bonus(
        &self,
        item: &Value,
        technique: &str,
        of_technique: &[&str],
    ) -> Result<Option<i32>, Problem> {
        let rule = &item["primaryThreshold"];
        let template =
            THRESHOLDS.get(text(&item["template"])).filter(|_| item["isTemplateLocked"] == true);
        let own = match &rule["primary"] {
            Value::Array(ids) => {
                Vec::from_iter(ids.iter().filter_map(|it| attribute_called(text(it))))
            }
            id if id == "ATTR_6_8" || (id.is_null() && rule["threshold"].is_array()) => {
                vec!["GE", "KK"]
            }
            id => Vec::from_iter(attribute_called(text(id))),
        };
        let (primaries, threshold): (_, Value) = match (&rule["threshold"], template) {
            _ if !is_of_group(item, MELEE) => return Ok(Some(0)),
            (Value::Null, Some([threshold, primaries @ ..])) => {
                (primaries, threshold.parse::<i32>().ok().into())
            }
            (Value::Null, _) => {
                let could_matter = ["GE", "KK"]
                    .iter()
                    .chain(of_technique)
                    .any(|it| self.attributes[it] > LOWEST_THRESHOLD);
                return Ok((item["isTemplateLocked"] != true || !could_matter).then_some(0));
            }
            (threshold, _) => (if own.is_empty() { of_technique } else { &own }, threshold.clone()),
        };
        let lowered = i32::from(technique == BRAWLING && self.tier(GUTTER_STYLE)? > 0);
        let best = primaries.iter().enumerate().try_fold(0, |best: i32, (index, name)| {
            let threshold =
                in_range(threshold.get(index).unwrap_or(&threshold).as_i64(), "threshold")?;
            Ok(best.max(self.attributes[name] - threshold + lowered))
        });
        best.map(Some)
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
