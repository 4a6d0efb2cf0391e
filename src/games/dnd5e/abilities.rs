//! The six abilities, the eighteen skills, and the rolls that follow from them.

use crate::games::sheet::lines::{EXPERTISE, PROFICIENT};
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::value::plus;
use crate::games::sheet::{Sheet, Values, names};

const DEXTERITY: usize = 1;

/// Each with its other names.
pub const ABILITIES: [(&str, [&str; 3]); 6] = [
    ("STR", ["strength", "stä", "stärke"]),
    ("DEX", ["dexterity", "ges", "geschicklichkeit"]),
    ("CON", ["constitution", "kon", "konstitution"]),
    ("INT", ["intelligence", "int", "intelligenz"]),
    ("WIS", ["wisdom", "wei", "weisheit"]),
    ("CHA", ["charisma", "cha", "charisma"]),
];

/// Each with its German name and the place of its ability.
pub const SKILLS: [(&str, &str, usize); 18] = [
    ("Acrobatics", "Akrobatik", 1),
    ("Animal Handling", "Mit Tieren umgehen", 4),
    ("Arcana", "Arkane Kunde", 3),
    ("Athletics", "Athletik", 0),
    ("Deception", "Täuschen", 5),
    ("History", "Geschichte", 3),
    ("Insight", "Motiv erkennen", 4),
    ("Intimidation", "Einschüchtern", 5),
    ("Investigation", "Nachforschungen", 3),
    ("Medicine", "Heilkunde", 4),
    ("Nature", "Naturkunde", 3),
    ("Perception", "Wahrnehmung", 4),
    ("Performance", "Auftreten", 5),
    ("Persuasion", "Überzeugen", 5),
    ("Religion", "Religion", 3),
    ("Sleight of Hand", "Fingerfertigkeit", 1),
    ("Stealth", "Heimlichkeit", 1),
    ("Survival", "Überlebenskunst", 4),
];

/// The place of the ability that has this name.
pub fn place_of(name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    ABILITIES.iter().position(|(short, others)| {
        short.eq_ignore_ascii_case(&name) || others.contains(&name.as_str())
    })
}

/// A skill in either language, by its name or its start, or a save. A bare ability means its save.
pub fn proficiency_in(entry: &str) -> Option<String> {
    let (ability, rest) = entry.split_once([' ', '-']).unwrap_or((entry, "save"));
    let is_a_save = ["sav", "rettung"].iter().any(|it| rest.starts_with(it));
    if let Some(place) = place_of(ability).filter(|_| is_a_save) {
        return Some(format!("{} save", ABILITIES[place].0));
    }
    let [english, german] = [SKILLS.map(|it| it.0), SKILLS.map(|it| it.1)];
    let is_one = |found: &Vec<&&str>| found.len() == 1;
    [&english, &german]
        .map(|all| names::find(entry, all, |it| it))
        .into_iter()
        .find(is_one)
        .map(|it| it[0].to_string())
}

/// All saves, all skills and the initiative, for a sheet with the six abilities, a level and its proficiencies.
pub fn derived(sheet: &Sheet) -> Option<Values> {
    let lists = &sheet.values.lists;
    let (proficient, level) = (lists.get(PROFICIENT)?, *sheet.values.stats.get("Level")?);
    let modifiers = ABILITIES.iter().map(|(name, _)| sheet.rolls_called(name).first()?.value());
    let modifiers = modifiers.collect::<Option<Vec<_>>>()?;
    let bonus = 2 + (level.clamp(1, 20) - 1) / 4;
    let dice = |spellings: &[&str], ability: usize| {
        let is_in = |list: &Vec<String>| list.iter().any(|it| spellings.contains(&it.as_str()));
        let times =
            if lists.get(EXPERTISE).is_some_and(is_in) { 2 } else { is_in(proficient).into() };
        plus("1d20", modifiers[ability] + times * bonus)
    };
    let saves = ABILITIES.iter().enumerate().map(|(place, (ability, _))| {
        let name = format!("{ability} save");
        SheetRoll::new(&name, dice(&[&name], place), Purpose::Save)
    });
    let is_german =
        SKILLS.iter().any(|it| it.0 != it.1 && proficient.iter().any(|name| name == it.1));
    let skills = SKILLS.iter().map(|&(english, german, ability)| {
        let name = if is_german { german } else { english };
        SheetRoll::new(name, dice(&[english, german], ability), Purpose::Skill)
    });
    let initiative = Some(plus("1d20", modifiers[DEXTERITY]));
    Some(Values { initiative, rolls: saves.chain(skills).collect(), ..Values::default() })
}
