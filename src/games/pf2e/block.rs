//! A creature's stat block, from a book or a web page.

use super::GAME;
use crate::games::import::Imported;
use crate::games::import::block::{Block, dice_in, number, title_case};
use crate::games::import::findings::SheetBuilder;
use crate::games::pattern;
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::value::plus;
use crate::games::sheet::{names, traits};

pub fn is_one(block: &Block) -> bool {
    block.has(pattern!(r"\bFort(?:itude)?\s*[+-]\s?\d")) && block.has(pattern!(r"\bAC\s*\d"))
}

pub fn read(block: &Block) -> Imported {
    let mut found = SheetBuilder::default();
    // Brackets hold what counts only sometimes, such as a raised shield.
    let plain = Block {
        name: String::new(),
        text: pattern!(r"\([^()]{0,200}\)").replace_all(&block.text, "").into(),
    };
    found.expected_stat("AC", plain.number(pattern!(r"\bAC\s*(\d+)[^+]{0,120}Fort")));
    found.expected_stat("HP", plain.number(pattern!(r"(?s)\bWill\s*[+-].*?\bHP\s*(\d+)")));
    add_strikes(&mut found, block);
    add_basic_saves(&mut found, block);
    let perception = plain.number(pattern!(r"Perception\s*([+-]\s?\d+)"));
    let saves = [
        ("Fortitude", plain.number(pattern!(r"\bFort(?:itude)?\s*([+-]\s?\d+)"))),
        ("Reflex", plain.number(pattern!(r"\bRef(?:lex)?\s*([+-]\s?\d+)"))),
        ("Will", plain.number(pattern!(r"\bWill\s*([+-]\s?\d+)"))),
    ];
    add_checks(&mut found, perception, saves);
    let skills = pattern!(r"\bSkills((?:[\s,]*\p{Lu}[\p{L} \n]{2,30}?\s*[+-]\s?\d+)*)")
        .captures(&plain.text);
    let skills = skills
        .iter()
        .flat_map(|it| pattern!(r"(\p{Lu}[\p{L}\s]*?)\s*([+-]\s?\d+)").captures_iter(&it[1]));
    for skill in skills.take_while(|it| &it[1] != "Str") {
        number(&skill[2])
            .into_iter()
            .for_each(|bonus| found.skill(Group::Skills, &skill[1], plus("1d20", bonus)));
    }
    add_lists(&mut found, block);
    let name = pattern!(r"(?i)\s*creature\s*-?\d.*").replace(&block.name, "");
    let name = if name.contains(char::is_lowercase) { name.into() } else { title_case(&name) };
    found.finish(&name, &GAME, perception.map(|it| plus("1d20", it)))
}

pub(super) fn add_checks(
    found: &mut SheetBuilder,
    perception: Option<i32>,
    saves: [(&str, Option<i32>); 3],
) {
    let saves = saves.map(|(name, bonus)| (name, Purpose::Save, bonus));
    for (name, purpose, bonus) in
        [("Perception", Purpose::Skill, perception)].into_iter().chain(saves)
    {
        match bonus {
            Some(bonus) => found.roll(Group::Attributes, purpose, name, plus("1d20", bonus)),
            None => found.skip(name),
        }
    }
}

/// `damage` is its parts, each with its type. Of its `traits` those are kept that an attack needs.
pub(super) fn add_strike(
    found: &mut SheetBuilder,
    name: &str,
    bonus: i32,
    damage: &[(String, String)],
    all_traits: &[String],
) {
    let dice = Vec::from_iter(damage.iter().map(|it| it.0.as_str())).join(" + ");
    found.weapon(
        name,
        [
            ("attack", Some(plus("1d20", bonus))),
            ("", None),
            ("damage", (!dice.is_empty()).then_some(dice)),
        ],
    );
    found.mark(
        Purpose::Attack,
        all_traits.iter().filter(|it| [traits::RANGED, "agile"].contains(&it.as_str())),
    );
    let types =
        damage.iter().map(|it| traits::normalized(&it.1)).filter(|it| traits::is_damage_type(it));
    let on_a_critical =
        all_traits.iter().filter(|it| pattern!(r"^(?:deadly|fatal) \d?d\d{1,2}$").is_match(it));
    found.mark(Purpose::Damage, types.chain(on_a_critical.cloned()));
}

fn add_strikes(found: &mut SheetBuilder, block: &Block) {
    let strike = pattern!(
        r"\b(Melee|Ranged)\s*(?:\[[^\[\]]*\]|Single Action|[^\p{L}\d\s+])?\s*([^,;:.\[\]]{1,60}?)\s*([+-]\s?\d+)\s*(?:\[[^\[\]]*\])?\s*(?:\(([^()]*)\))?\s*,?\s*(Damage|Effect)\s*"
    );
    let part =
        pattern!(r"^(?:,?\s*(?:plus|and)\s+|,\s*)?(\d+d\d+(?:\s*[+-]\s*\d+)?|\d+)\s+(\p{L}+)");
    let mut count = 0;
    for line in strike.captures_iter(&block.text) {
        let (name, mut rest, mut damage) = (
            title_case(&names::normalize(&line[2], names::LONGEST)),
            &block.text[line.get_match().end()..],
            Vec::new(),
        );
        while let Some(next) = part.captures(rest).filter(|_| &line[5] == "Damage") {
            rest = &rest[next.get_match().end()..];
            let is_plain = !["persistent", "splash"].contains(&&next[2])
                && !pattern!(r"^\s+(?:splash|if|vs|against|to)\b").is_match(rest);
            match dice_in(&next[1]).filter(|_| is_plain) {
                Some(dice) => damage.push((dice, next[2].to_owned())),
                None => found.skip(&format!("{name}: further damage")),
            }
        }
        if damage.is_empty() && &line[5] == "Damage" {
            found.skip(&format!("{name} damage"));
        }
        let listed = line.get(4).map_or("", |it| it.as_str()).split(',').map(traits::normalized);
        let all_traits =
            Vec::from_iter(listed.chain((&line[1] == "Ranged").then(|| traits::RANGED.into())));
        number(&line[3])
            .into_iter()
            .for_each(|bonus| add_strike(found, &name, bonus, &damage, &all_traits));
        count += 1;
    }
    if pattern!(r"(?m)^(?:Melee|Ranged)\b").find_iter(&block.text).count() > count {
        found.skip("a strike");
    }
}

/// An action with one amount of damage and one basic save.
fn add_basic_saves(found: &mut SheetBuilder, block: &Block) {
    let heading = pattern!(r"(?m)^(\p{Lu}[\p{L}'’]*(?: (?:\p{Lu}[\p{L}'’]*|of|the)){0,4}) *[\[(]");
    let headings = Vec::from_iter(heading.captures_iter(&block.text));
    for (place, heading) in headings.iter().enumerate() {
        let end = headings.get(place + 1).map_or(block.text.len(), |it| it.get_match().start());
        let (name, text) = (&heading[1], &block.text[heading.get_match().end()..end]);
        let saves = Vec::from_iter(
            pattern!(r"DC\s+(\d+)\s+basic\s+(Fortitude|Reflex|Will)").captures_iter(text),
        );
        let amounts = Vec::from_iter(
            pattern!(r"(\d+d\d+(?:\s*\+\s*\d+)?)\s+(\p{L}+)")
                .captures_iter(text)
                .filter(|it| !it[2].starts_with("round")),
        );
        match (&saves[..], &amounts[..]) {
            _ if saves.is_empty() || ["Melee", "Ranged"].contains(&name) => {}
            ([save], [amount]) if traits::is_damage_type(&traits::normalized(&amount[2])) => {
                found.effect(name, number(&save[1]).unwrap_or_default(), dice_in(&amount[1]));
                found.mark(Purpose::Effect, [save[2].to_lowercase(), "basic".into()]);
                found.mark(Purpose::Damage, [traits::normalized(&amount[2])]);
            }
            _ => found.skip(name),
        }
    }
}

fn add_lists(found: &mut SheetBuilder, block: &Block) {
    let Some(health) = pattern!(r"(?s)\bWill\s*[+-].*?\bHP\s*\d+").find(&block.text) else {
        return;
    };
    let text = pattern!(r"\([^()]*\)").replace_all(&block.text[health.end()..], "sometimes");
    let lists = pattern!(r"\b(Immunities|Weaknesses|Resistances)\s+([^;\p{Lu}]*)");
    for list in lists.captures_iter(&text).take(3) {
        let name = match &list[1] {
            "Immunities" => "immunity",
            "Weaknesses" => "weakness",
            _ => "resistance",
        };
        list[2].split(',').for_each(|entry| add_entry(found, name, entry));
    }
}

/// Only what an attack's type can meet is kept.
pub(super) fn add_entry(found: &mut SheetBuilder, list: &str, entry: &str) {
    let entry = traits::normalized(entry).replace("all damage", "all");
    let kind = entry.split(' ').next().unwrap_or_default();
    if (traits::is_damage_type(kind) || ["physical", "all"].contains(&kind))
        && !entry.starts_with("cold iron")
    {
        found.list(list, entry);
    } else if entry.contains(char::is_numeric) {
        found.skip(&format!("{list} {entry}"));
    }
}
