//! The JSON export of Pathbuilder 2e, for Pathfinder.

use serde_json::Value;

use super::GAME;
use super::block::add_entry;
use super::state::FOCUS_POINTS;
use crate::dice::check::MAX_NUMBER;
use crate::games::d20;
use crate::games::import::block::title_case;
use crate::games::import::findings::{Imported, Problem, SheetBuilder, Warning, in_range};
use crate::games::import::json::{at, entries, items, number, number_or, text};
use crate::games::pattern;
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::traits;
use crate::games::sheet::value::plus;
use crate::platform::i18n::t;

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

/// Starfinder's, which only its characters list.
const FURTHER_SKILLS: [(&str, &str); 2] = [("Piloting", "dex"), ("Computers", "int")];
/// Each is a circumstance bonus of 2, so they do not add up.
const QUICK: [&str; 3] = ["Incredible Initiative", "Elven Instincts", "Battlefield Surveyor"];
/// The highest Strength modifier that any armour of a kind asks for. With it there is no check penalty.
const STRENGTH_FOR: [(&str, i32); 3] = [("light", 1), ("medium", 3), ("heavy", 4)];

struct Build<'a> {
    file: &'a Value,
    level: i32,
    /// False under the variant rule Proficiency Without Level.
    adds_level: bool,
}

pub fn read(file: &Value) -> Result<Imported, Problem> {
    let (level, mut found) = (number(file, "level")?, SheetBuilder::default());
    // Only the armour class shows the variant: training in it gives the level and at least 2.
    let adds_level = !(1..level + 2).contains(&number_or(file, "acTotal/acProfBonus", 0)?);
    if !adds_level {
        found.remark(|language| t!(language, "pf2e-without-level"));
    }
    let build = Build { file, level, adds_level };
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
    if build.has("Untrained Improvisation") && (5..7).contains(&level) {
        found.remark(|language| t!(language, "pf2e-improvisation"));
    }
    let is_listed = |it: &(&str, &str)| {
        number(&file["proficiencies"], &it.0.to_lowercase()).is_ok_and(|it| it > 0)
    };
    for (skill, ability) in SKILLS.into_iter().chain(FURTHER_SKILLS.into_iter().filter(is_listed)) {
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
    build.add_magic(&mut found)?;
    for entry in items(&file["resistances"]) {
        add_entry(&mut found, "resistance", text(entry));
    }
    found.stat("Level", build.level);
    found.roll(Group::Attributes, Purpose::Ability, "Constitution", d20(build.modifier("con")?));
    found.stat("HP", build.hit_points()?);
    if let Ok(armour_class) = number(file, "acTotal/acTotal") {
        found.stat("AC", armour_class);
    }
    let strength = build.modifier("str")?;
    let hinders = |armour: &&Value| {
        armour["worn"] == true
            && STRENGTH_FOR.iter().any(|it| armour["prof"] == it.0 && strength < it.1)
    };
    if let Some(armour) = items(&file["armor"]).iter().find(hinders) {
        found.warn(Warning::Armour(text(&armour["name"]).into()));
    }
    let initiative = perception + 2 * i32::from(QUICK.iter().any(|it| build.has(it)));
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
        "" => Some(1),
        "striking" => Some(2),
        "greaterStriking" => Some(3),
        "majorStriking" => Some(4),
        "mythicStriking" => Some(5),
        _ => None,
    };
    let sides = in_range(
        text(&weapon["die"]).trim_start_matches('1').trim_start_matches('d').parse().ok(),
        "die",
    )?;
    let attack = Some(d20(number(weapon, "attack")?));
    let Some(count) = count else {
        found.skip(&format!("{name} damage: {}", text(&weapon["str"])));
        found.weapon(name, [("attack", attack), ("parry", None), ("damage", None)]);
        return Ok(());
    };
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
    found.weapon(name, [("attack", attack), ("parry", None), ("damage", Some(damage))]);
    found.mark(Purpose::Damage, traits::physical_damage(text(&weapon["damageType"])));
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
        let training = match (proficiency, self.adds_level) {
            (1.., true) => self.level + proficiency,
            (1.., false) => proficiency,
            (_, true) => untrained,
            (_, false) => -2,
        };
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

    /// What an untrained skill gets, by the remastered rules.
    fn improvisation(&self) -> i32 {
        match self.level {
            _ if !self.has("Untrained Improvisation") => 0,
            7.. => self.level,
            5.. => self.level - 1,
            _ => (self.level - 2).max(0),
        }
    }

    /// A feat, or a feature of its class.
    fn has(&self, name: &str) -> bool {
        items(&self.file["feats"]).iter().any(|feat| feat[0] == name)
            || items(&self.file["specials"]).iter().any(|it| it == name)
    }

    fn add_magic(&self, found: &mut SheetBuilder) -> Result<(), Problem> {
        let casters = items(&self.file["spellCasters"]);
        let mut slots = [0; 10];
        for caster in casters {
            let is_an_id =
                pattern!(r"^[[:xdigit:]]{8}-[[:xdigit:]-]{27}$").is_match(text(&caster["name"]));
            let name = if is_an_id {
                title_case(text(&caster["magicTradition"]))
            } else {
                text(&caster["name"]).into()
            };
            let name = format!("{name} spell attack");
            let bonus =
                self.total(&name, text(&caster["ability"]), number(caster, "proficiency")?, 0)?;
            found.roll(Group::Supernatural, Purpose::Attack, &name, d20(bonus));
            // The first is for cantrips.
            let per_day =
                items(&caster["perDay"]).iter().skip(1).filter(|_| caster["innate"] != true);
            for (sum, count) in slots.iter_mut().zip(per_day) {
                *sum += in_range(count.as_i64(), "perDay")?;
            }
        }
        for (rank, count) in (1..).zip(slots).filter(|it| it.1 > 0) {
            found.stat(d20::slots(rank).name, count.min(MAX_NUMBER));
        }
        for (tradition, by_ability) in
            entries(&self.file["focus"]).filter(|it| it.0 != "Unassigned")
        {
            for (ability, focus) in entries(by_ability).filter(|it| it.0 != "Unassigned") {
                if !casters
                    .iter()
                    .any(|it| it["magicTradition"] == **tradition && it["ability"] == **ability)
                {
                    let bonus = self.total("", ability, number(focus, "proficiency")?, 0)?
                        + number_or(focus, "itemBonus", 0)?;
                    found.roll(
                        Group::Supernatural,
                        Purpose::Attack,
                        "Focus Spells spell attack",
                        d20(bonus),
                    );
                }
            }
        }
        if let points @ 1.. = number_or(self.file, "focusPoints", 0)? {
            found.stat(FOCUS_POINTS, points);
        }
        Ok(())
    }

    fn hit_points(&self) -> Result<i32, Problem> {
        let given = at(self.file, "attributes")?;
        let each_level = number(given, "classhp")? + number_or(given, "bonushpPerLevel", 0)?;
        let once = number(given, "ancestryhp")? + number_or(given, "bonushp", 0)?;
        Ok(once + self.level * (each_level + self.modifier("con")?))
    }
}
