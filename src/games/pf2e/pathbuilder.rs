//! The JSON export of Pathbuilder 2e, for Pathfinder.

use serde_json::Value;

use super::GAME;
use crate::games::import::findings::{Imported, Problem, SheetBuilder, Warning, in_range};
use crate::games::import::json::{at, entries, items, number, number_or, text};
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::value::plus;

const SAVES: [(&str, &str); 3] = [("Fortitude", "con"), ("Reflex", "dex"), ("Will", "wis")];
const SKILLS: [(&str, &str); 16] = [
    ("Acrobatics", "dex"),
    ("Arcana", "int"),
    ("Athletics", "str"),
    ("Crafting", "int"),
    ("Deception", "cha"),
    ("Diplomacy", "cha"),
    ("Intimidation", "cha"),
    ("Medicine", "wis"),
    ("Nature", "wis"),
    ("Occultism", "int"),
    ("Performance", "cha"),
    ("Religion", "wis"),
    ("Society", "int"),
    ("Stealth", "dex"),
    ("Survival", "wis"),
    ("Thievery", "dex"),
];

struct Build<'a> {
    file: &'a Value,
    level: i32,
}

pub fn read(file: &Value) -> Result<Imported, Problem> {
    let (build, mut found) =
        (Build { file, level: number(file, "level")? }, SheetBuilder::default());
    let perception = build.listed("Perception", "wis", 0)?;
    found.skill(Group::Attributes, "Perception", d20(perception));
    for (save, ability) in SAVES {
        found.roll(
            Group::Attributes,
            Purpose::Save,
            save,
            d20(build.listed(save, ability, 0)? + build.resilience()),
        );
    }
    for weapon in items(&file["weapons"]) {
        add_weapon(weapon, &mut found)?;
    }
    let improvised = build.improvisation();
    for (skill, ability) in SKILLS {
        found.skill(Group::Skills, skill, d20(build.listed(skill, ability, improvised)?));
    }
    for lore in items(&file["lores"]) {
        let name = format!("{} Lore", text(&lore[0]).trim_end_matches(" Lore"));
        let ability = if name == "Esoteric Lore" { "cha" } else { "int" };
        let proficiency = in_range(lore[1].as_i64(), &name)?;
        found.skill(
            Group::Skills,
            &name,
            d20(build.total(&name, ability, proficiency, improvised)?),
        );
    }
    for caster in items(&file["spellCasters"]) {
        let name = format!("{} spell attack", text(&caster["name"]));
        let bonus =
            build.total(&name, text(&caster["ability"]), number(caster, "proficiency")?, 0)?;
        found.roll(Group::Supernatural, Purpose::Attack, &name, d20(bonus));
    }
    found.stat("Level", build.level);
    found.roll(Group::Attributes, Purpose::Ability, "Constitution", d20(build.modifier("con")?));
    found.stat("HP", build.hit_points()?);
    if let Ok(armour_class) = number(file, "acTotal/acTotal") {
        found.stat("AC", armour_class);
    }
    found.warn(Warning::NoEncumbrance);
    let initiative = perception + 2 * i32::from(build.has_feat("Incredible Initiative"));
    Ok(found.finish(text(&file["name"]), &GAME, d20(initiative)))
}

fn d20(bonus: i32) -> String {
    plus("1d20", bonus)
}

/// Older files have no totals for weapons.
fn add_weapon(weapon: &Value, found: &mut SheetBuilder) -> Result<(), Problem> {
    let name = text(&weapon["name"]);
    if weapon["attack"].is_null() {
        found.skip(name);
        return Ok(());
    }
    let count = match text(&weapon["str"]) {
        "striking" => 2,
        "greaterStriking" => 3,
        "majorStriking" => 4,
        _ => 1,
    };
    let sides = in_range(text(&weapon["die"]).trim_start_matches('d').parse().ok(), "die")?;
    let mut damage = plus(&format!("{count}d{sides}"), number(weapon, "damageBonus")?);
    for extra in items(&weapon["extraDamage"]).iter().map(text) {
        let is_amount = |word: &str| word.splitn(2, 'd').all(|part| part.parse::<u8>().is_ok());
        match extra.split_once(' ') {
            Some((amount, kind)) if is_amount(amount) && kind.chars().all(char::is_alphabetic) => {
                damage += &format!(" + {amount} [{kind}]");
            }
            _ => found.skip(&format!("{name}: {extra}")),
        }
    }
    let attack = d20(number(weapon, "attack")?);
    found.weapon(name, [("attack", Some(attack)), ("parry", None), ("damage", Some(damage))]);
    Ok(())
}

impl Build<'_> {
    fn listed(&self, name: &str, ability: &str, untrained: i32) -> Result<i32, Problem> {
        let proficiency = number(self.file, &format!("proficiencies/{}", name.to_lowercase()))?;
        self.total(name, ability, proficiency, untrained)
    }

    /// `proficiency` is 0, 2, 4, 6 or 8, and no rank.
    fn total(
        &self,
        name: &str,
        ability: &str,
        proficiency: i32,
        untrained: i32,
    ) -> Result<i32, Problem> {
        let training = if proficiency > 0 { self.level + proficiency } else { untrained };
        let bonuses =
            entries(&self.file["mods"][name]).map(|(kind, it)| in_range(it.as_i64(), kind));
        Ok(self.modifier(ability)? + training + bonuses.sum::<Result<i32, _>>()?)
    }

    fn modifier(&self, ability: &str) -> Result<i32, Problem> {
        Ok((number(self.file, &format!("abilities/{ability}"))? - 10).div_euclid(2))
    }

    /// Files that have `mods` count the rune among them.
    fn resilience(&self) -> i32 {
        let worn = items(&self.file["armor"]).iter().filter(|armour| armour["worn"] == true);
        let runes = worn.map(|armour| match text(&armour["res"]).to_lowercase() {
            rune if rune.contains("major") => 3,
            rune if rune.contains("greater") => 2,
            rune if rune.contains("resilient") => 1,
            _ => armour["res"].as_i64().map_or(0, |bonus| bonus.clamp(0, 3) as i32),
        });
        runes.max().filter(|_| self.file["mods"].is_null()).unwrap_or(0)
    }

    /// What an untrained skill gets.
    fn improvisation(&self) -> i32 {
        match self.has_feat("Untrained Improvisation") {
            true if self.level >= 7 => self.level,
            true => self.level / 2,
            false => 0,
        }
    }

    fn has_feat(&self, name: &str) -> bool {
        items(&self.file["feats"]).iter().any(|feat| feat[0] == name)
    }

    fn hit_points(&self) -> Result<i32, Problem> {
        let given = at(self.file, "attributes")?;
        let each_level = number(given, "classhp")? + number_or(given, "bonushpPerLevel", 0)?;
        let once = number(given, "ancestryhp")? + number_or(given, "bonushp", 0)?;
        Ok(once + self.level * (each_level + self.modifier("con")?))
    }
}
