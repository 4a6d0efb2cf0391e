//! Sephrasto, the generator for Ilaris. Its files hold only what was bought, so every value is worked
//! out here. Formats 0 to 8 are told apart by their shape.

mod hero;
mod weapons;

use roxmltree::Node;

use self::hero::{ATTRIBUTES, Hero, RULES};
use super::GAME;
use super::state::REGENERATION;
use crate::games::import::findings::{Imported, Problem, SheetBuilder, Warning, rounded};
use crate::games::import::xml::{all, number, number_or, text_of, word};
use crate::games::sheet::names::{self, normalize};
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::value::plus;

const NEWEST_FORMAT: u32 = 8;

pub fn is_a_skill(name: &str) -> bool {
    RULES.skills.rows().any(|row| names::are_same(row.0, name))
}

pub fn read(root: Node) -> Result<Imported, Problem> {
    let (hero, mut found) = (Hero::read(root)?, SheetBuilder::default());
    warn_of_changed_rules(root, &mut found);
    for attribute in ATTRIBUTES {
        found.roll(
            Group::Attributes,
            Purpose::Ability,
            attribute,
            check(2 * hero.attribute(attribute)),
        );
    }
    weapons::add(root, &hero, &mut found)?;
    add_skills(&hero, &mut found);
    add_supernatural(&hero, &mut found);
    add_free_skills(root, &mut found)?;
    add_stats(&hero, &mut found);
    add_energies(root, &hero, &mut found)?;
    let initiative = hero.attribute("IN") + 4 * hero.count(&["Kampfreflexe"]);
    Ok(found.finish(text_of(root, &["Name", "name"]), &GAME, initiative.to_string()))
}

fn check(value: i32) -> String {
    plus("3i", value)
}

/// A talent that was never bought is still rolled, on its skill's lower value.
fn add_skills(hero: &Hero, found: &mut SheetBuilder) {
    for (name, _) in RULES.skills.rows() {
        let Some(skill) = hero.skill(name) else {
            found.skip(name);
            continue;
        };
        found.skill(Group::Skills, name, check(skill.without_talent));
        found.skill(Group::Skills, &format!("{name} (T)"), check(skill.with_talent));
    }
    for (talent, skill) in RULES.talents.rows() {
        if let Some(value) = hero.value_of(skill[0], talent) {
            found.skill(Group::Talents, talent, check(value));
        }
    }
    hero.unknown_skills.iter().for_each(|name| found.skip(name));
}

fn add_supernatural(hero: &Hero, found: &mut SheetBuilder) {
    for &talent in hero.talents.iter().filter(|talent| RULES.talents.get(talent).is_none()) {
        let skills = RULES.supernatural_talents.get(talent);
        let values = skills.into_iter().flatten().filter_map(|it| hero.supernatural.get(it));
        match values.map(|skill| skill.with_talent).max() {
            Some(best) => found.skill(Group::Supernatural, talent, check(best)),
            // Some are granted and never rolled.
            None if skills.is_some_and(<[_]>::is_empty) => {}
            None => found.skip(talent),
        }
    }
    for (name, skill) in &hero.supernatural {
        found.skill(Group::Supernatural, name, check(skill.with_talent));
    }
}

fn add_free_skills(root: Node, found: &mut SheetBuilder) -> Result<(), Problem> {
    for skill in all(root, &["FreieFertigkeit", "Freie-Fertigkeit"]) {
        let name = word(skill, "name");
        if !name.is_empty() {
            match number(skill, "wert")? {
                level @ 1..=3 => found.skill(Group::Other, name, check(8 * level - 2)),
                _ => found.skip(name),
            }
        }
    }
    Ok(())
}

fn add_stats(hero: &Hero, found: &mut SheetBuilder) {
    let (courage, armour) = (hero.attribute("MU"), hero.armour.first());
    let threshold = 4 + hero.attribute("KO") / 4 + hero.count(&["Unverwüstlich"]);
    let protection = armour.map_or(0, |it| it.protection) + hero.count(&["Natürliche Rüstung"]);
    let will = 4 * hero.count(&["Willensstark I", "Willensstark II"])
        + rounded(courage, 2) * hero.count(&["Unbeugsamkeit"]);
    found.stat("WS", threshold);
    found.stat("WS*", threshold + protection);
    found.stat("MR", 4 + courage / 4 + will);
    found.stat("SchiP", 4 + hero.count(&["Glück I", "Glück II"]));
}

/// Each needs the first level of its advantage. Points that are bound into an artefact are not available.
fn add_energies(root: Node, hero: &Hero, found: &mut SheetBuilder) -> Result<(), Problem> {
    for (energy, advantage) in [("AsP", "Zauberer"), ("KaP", "Geweiht"), ("GuP", "Paktierer")] {
        let levels =
            ["I", "II", "III", "IV"].map(|level| hero.count(&[&format!("{advantage} {level}")]));
        if levels[0] == 0 {
            continue;
        }
        let mut listed = all(root, &["Energien"]).flat_map(|list| list.children());
        let bought = match listed.find(|it| it.has_tag_name(energy) || word(*it, "name") == energy)
        {
            Some(node) => number_or(node, "wert", 0)? - number_or(node, "gebunden", 0)?,
            None => 0,
        };
        let vessel = i32::from(energy == "AsP")
            * hero.count(&["Gefäß der Sterne"])
            * (hero.attribute("CH") + 4);
        found.stat(energy, (8 * levels.iter().sum::<i32>() + bought + vessel).max(0));
    }
    let astral = [
        "Astrale Regeneration",
        "Verbesserte astrale Regeneration",
        "Meisterliche astrale Regeneration",
    ];
    let extras =
        [hero.count(&["Schnelle Heilung"]), hero.count(&astral), hero.count(&["Göttliche Nähe"])];
    for (stat, extra) in REGENERATION.into_iter().zip(extras).filter(|it| it.1 > 0) {
        found.stat(stat, extra);
    }
    Ok(())
}

fn warn_of_changed_rules(root: Node, found: &mut SheetBuilder) {
    let format = text_of(root, &["CharakterVersion"]).parse::<u32>();
    if format.is_ok_and(|format| format > NEWEST_FORMAT) {
        found.warn(Warning::NewerFormat);
    }
    let sources = all(root, &["Hausregeln", "NutzerDatenbankName", "Plugins"]);
    let sources = sources.filter_map(|node| node.text()).map(str::trim);
    let mut sources = Vec::from_iter(sources.filter(|name| !matches!(*name, "" | "Keine")));
    sources.dedup();
    if !sources.is_empty() {
        found.warn(Warning::HouseRules(normalize(&sources.join(", "), 2 * names::LONGEST)));
    }
    let scripted = all(root, &["Vorteil"]).find(|it| !word(*it, "editorScript").is_empty());
    if let Some(advantage) = scripted {
        found.warn(Warning::Script(normalize(word(advantage, "name"), names::LONGEST)));
    }
}
