//! A creature as Foundry's Pathfinder system exports it.

use serde_json::Value;

use super::GAME;
use super::block::{add_checks, add_entry, add_strike};
use crate::games::import::block::{dice_in, title_case};
use crate::games::import::findings::SheetBuilder;
use crate::games::import::json::{entries, items, number, text};
use crate::games::import::{Imported, Problem};
use crate::games::sheet::purpose::Group;
use crate::games::sheet::traits::RANGED;
use crate::games::sheet::value::plus;

pub fn is_a_creature(file: &Value) -> bool {
    file["type"] == "npc" && file.pointer("/system/saves/fortitude").is_some()
}

pub fn read(file: &Value) -> Result<Imported, Problem> {
    let (system, mut found) = (&file["system"], SheetBuilder::default());
    let at = |path: &str| number(system, path).ok();
    found.expected_stat("HP", at("attributes/hp/max"));
    found.expected_stat("AC", at("attributes/ac/value"));
    items(&file["items"])
        .iter()
        .filter(|it| it["type"] == "melee")
        .for_each(|it| add_item(&mut found, it));
    let perception = at("perception/mod").or(at("attributes/perception/value"));
    let saves = ["Fortitude", "Reflex", "Will"]
        .map(|name| (name, at(&format!("saves/{}/value", name.to_lowercase()))));
    add_checks(&mut found, perception, saves);
    let skills =
        entries(&system["skills"]).map(|(name, skill)| (title_case(name), number(skill, "base")));
    let lores = items(&file["items"]).iter().filter(|it| it["type"] == "lore");
    for (name, bonus) in
        skills.chain(lores.map(|it| (text(&it["name"]).into(), number(it, "system/mod/value"))))
    {
        match bonus {
            Ok(bonus) => found.skill(Group::Skills, &name, plus("1d20", bonus)),
            Err(_) => found.skip(&name),
        }
    }
    for (list, key) in
        [("immunity", "immunities"), ("weakness", "weaknesses"), ("resistance", "resistances")]
    {
        for entry in items(&system["attributes"][key]) {
            let amount = number(entry, "value").map(|it| it.to_string()).unwrap_or_default();
            let condition =
                if ["exceptions", "doubleVs"].iter().all(|it| items(&entry[it]).is_empty()) {
                    ""
                } else {
                    "sometimes"
                };
            add_entry(
                &mut found,
                list,
                &format!("{} {amount} {condition}", text(&entry["type"]).replace('-', " ")),
            );
        }
    }
    Ok(found.finish(text(&file["name"]), &GAME, perception.map(|it| plus("1d20", it))))
}

fn add_item(found: &mut SheetBuilder, item: &Value) {
    let (name, system) = (text(&item["name"]), &item["system"]);
    let Ok(bonus) = number(system, "bonus/value") else { return found.skip(name) };
    let mut damage = Vec::new();
    for (_, part) in entries(&system["damageRolls"]) {
        let is_plain = !["persistent", "splash"].contains(&text(&part["category"]))
            && part["damageType"] != "bleed";
        match dice_in(text(&part["damage"])).filter(|_| is_plain) {
            Some(dice) => damage.push((dice, text(&part["damageType"]).to_owned())),
            None => found.skip(&format!("{name}: further damage")),
        }
    }
    // The file's order is that of random keys, and the weapon's own dice come first.
    damage.sort_by_key(|it| !it.0.contains(['+', '-']));
    let mut traits = Vec::from_iter(
        items(&system["traits"]["value"]).iter().map(|it| text(it).replace('-', " ")),
    );
    let has_a_range = system["range"].is_object()
        || traits.iter().any(|it| it.starts_with("range") || it.starts_with("thrown "));
    traits.extend((has_a_range || system["weaponType"]["value"] == RANGED).then(|| RANGED.into()));
    add_strike(found, name, bonus, &damage, &traits);
}
