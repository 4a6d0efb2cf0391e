//! The JSON export of Wanderer's Guide, in its fourth version. It has every total.

use serde_json::Value;

use super::GAME;
use super::block::{add_checks, add_entry, add_strike};
use super::state::FOCUS_POINTS;
use crate::games::d20;
use crate::games::import::block::title_case;
use crate::games::import::findings::{SheetBuilder, in_range};
use crate::games::import::json::{at, entries, items, number, text};
use crate::games::import::{Imported, Problem, Warning};
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::traits::{self, RANGED};
use crate::games::sheet::value::plus;

const VERSION: i32 = 4;
const MAX_FOCUS_POINTS: usize = 3;

pub fn is_an_export(file: &Value) -> bool {
    file.pointer("/content/proficiencies").is_some() && file.get("character").is_some()
}

pub fn read(file: &Value) -> Result<Imported, Problem> {
    let (content, mut found) = (&file["content"], SheetBuilder::default());
    if number(file, "version")? > VERSION {
        found.warn(Warning::NewerFormat);
    }
    let total = |key: &str| {
        let total = at(content, &format!("proficiencies/{key}/total"))?;
        in_range(text(total).parse().ok(), key)
    };
    let perception = total("PERCEPTION")?;
    let saves = [("Fortitude", "SAVE_FORT"), ("Reflex", "SAVE_REFLEX"), ("Will", "SAVE_WILL")];
    add_checks(&mut found, Some(perception), saves.map(|(name, key)| (name, total(key).ok())));
    for weapon in items(&content["weapons"]) {
        add_weapon(&mut found, weapon, items(&content["all_traits"]))?;
    }
    for (key, _) in entries(&content["proficiencies"]) {
        let name = match (key.strip_prefix("SKILL_"), key.strip_prefix("SKILL_LORE_")) {
            // It stands for any lore that the character lacks.
            (_, Some("___")) | (None, _) => continue,
            (_, Some(lore)) => format!("{lore} Lore"),
            (Some(skill), None) => skill.into(),
        };
        found.skill(Group::Skills, &title_case(&name.replace('_', " ")), plus("1d20", total(key)?));
    }
    if number(content, "proficiencies/SPELL_ATTACK/parts/profValue").is_ok_and(|it| it > 0) {
        found.roll(
            Group::Supernatural,
            Purpose::Attack,
            "Spell attack",
            plus("1d20", total("SPELL_ATTACK")?),
        );
    }
    add_stats(&mut found, file)?;
    Ok(found.finish(text(&file["character"]["name"]), &GAME, plus("1d20", perception)))
}

fn add_stats(found: &mut SheetBuilder, file: &Value) -> Result<(), Problem> {
    let content = &file["content"];
    found.stat("Level", number(file, "character/level")?);
    found.expected_stat("HP", number(content, "max_hp").ok().filter(|it| *it > 0));
    found.expected_stat("AC", number(content, "ac").ok());
    let constitution = number(content, "attributes/ATTRIBUTE_CON/value")?;
    found.roll(Group::Attributes, Purpose::Ability, "Constitution", plus("1d20", constitution));
    for rank in 1..=10 {
        let slots = items(&content["spell_slots"]).iter().filter(|it| it["rank"] == rank).count();
        if slots > 0 {
            found.stat(d20::slots(rank).name, in_range(slots.try_into().ok(), "spell_slots")?);
        }
    }
    // A focus cantrip adds no point to the pool.
    let focus_spells = items(&content["focus_spells"]).iter().filter(|it| it["rank"] != 0).count();
    if focus_spells > 0 {
        found.stat(FOCUS_POINTS, focus_spells.min(MAX_FOCUS_POINTS) as i32);
    }
    for (list, key) in [("resistance", "resists"), ("weakness", "weaks"), ("immunity", "immunes")] {
        items(&content["resist_weaks"][key]).iter().for_each(|it| add_entry(found, list, text(it)));
    }
    Ok(())
}

fn add_weapon(
    found: &mut SheetBuilder,
    weapon: &Value,
    all_traits: &[Value],
) -> Result<(), Problem> {
    let (item, damage) = (&weapon["item"], &weapon["stats"]["damage"]);
    let name = text(&item["name"]);
    let attack = in_range(weapon["stats"]["attack_bonus"]["total"][0].as_i64(), name)?;
    let dice = format!("{}{}", number(damage, "dice")?, text(&damage["die"]));
    let kind = text(&damage["damageType"]);
    let kind = traits::physical_damage(kind).unwrap_or(kind).to_lowercase();
    if !items(&damage["other"]).is_empty() || !text(&damage["extra"]).is_empty() {
        found.skip(&format!("{name}: further damage"));
    }
    let owned = all_traits
        .iter()
        .filter(|it| items(&item["traits"]).iter().take(32).any(|id| *id == it["id"]));
    let mut traits = Vec::from_iter(owned.map(|it| text(&it["name"]).to_lowercase()));
    traits.extend(number(item, "meta_data/range").is_ok_and(|it| it > 0).then(|| RANGED.into()));
    add_strike(
        found,
        name,
        attack,
        &[(plus(&dice, number(damage, "bonus/total")?), kind)],
        &traits,
    );
    Ok(())
}
