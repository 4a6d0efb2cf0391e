//! A creature: as a box of text, as a markdown table, or as Foundry's Ilaris system exports it.

use serde_json::Value;

use super::GAME;
use crate::games::import::block::{Block, WeaponLine, dice_in, number};
use crate::games::import::findings::SheetBuilder;
use crate::games::import::json::{self, items, text};
use crate::games::import::{Imported, Problem};
use crate::games::pattern;
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::traits::RANGED;
use crate::games::sheet::value::plus;

const ATTRIBUTES: [&str; 8] = ["KO", "MU", "GE", "KK", "IN", "KL", "CH", "FF"];
/// Something that reaches so far and cannot defend is shot or thrown.
const SHORTEST_RANGE: i32 = 4;

struct Weapon<'t> {
    name: &'t str,
    attack: Option<i32>,
    defence: Option<i32>,
    damage: Option<&'t str>,
    is_ranged: bool,
}

pub fn is_a_block(block: &Block) -> bool {
    block.has(pattern!(r"Wundschwelle|\bWS\b"))
        && block.has(pattern!(r"\b(?:VT|RW)\b"))
        && !block.has(pattern!(r"\bLeP\b"))
}

pub fn from_block(block: &Block) -> Imported {
    let end =
        pattern!(r"\bVarianten?:").find(&block.text).map_or(block.text.len(), |it| it.start());
    let block = Block { name: block.name.clone(), text: without_tables(&block.text[..end]) };
    let mut found = SheetBuilder::default();
    let bare = block.number(pattern!(r"(?:Wundschwelle|\bWS):?\s*(\d+)"));
    let armoured =
        pattern!(r"(?:Wundschwelle|\bWS):?\s*\d+(?:\s*/\s*(\d+))?").captures(&block.text);
    let resistance = block.number(pattern!(r"(?:Magieresistenz|\bMR):?\s*(\d+)"));
    add_stats(&mut found, bare, armoured.and_then(|it| number(it.get(1)?.as_str())), resistance);
    for line in WeaponLine::all_in(&block.text).iter().filter(|it| !it.name.is_empty()) {
        let (attack, is_ranged) =
            (line.number("AT").or(line.number("FK")), line.has("LZ") || line.has("FK"));
        add_weapon(
            &mut found,
            Weapon {
                name: &line.name,
                attack,
                defence: line.number("VT"),
                damage: line.value("TP"),
                is_ranged,
            },
        );
    }
    let attributes = Vec::from_iter(
        pattern!(r"\b(KO|MU|GE|KK|IN|KL|CH|FF):?\s*(\d+)").captures_iter(&block.text),
    );
    for name in ATTRIBUTES {
        add_attribute(
            &mut found,
            name,
            attributes.iter().find(|it| &it[1] == name).and_then(|it| number(&it[2])),
        );
    }
    let skills = pattern!(r"Fertigkeiten:?((?:[\s,]*\p{Lu}[\p{L} \n/()-]{1,40}? ?\d+\b)*)")
        .captures(&block.text);
    for skill in
        skills.iter().flat_map(|it| pattern!(r"(\p{Lu}[^\d,]*?)\s*(\d+)").captures_iter(&it[1]))
    {
        let is_a_field = pattern!(r"\b(?:RW|AsP|KaP|GuP)$").is_match(&skill[1]);
        number(&skill[2])
            .filter(|_| !is_a_field)
            .into_iter()
            .for_each(|it| found.skill(Group::Talents, &skill[1], plus("3i", it)));
    }
    let initiative = block.number(pattern!(r"(?:Initiative|\bINI):?\s*(-?\d+)"));
    found.finish(&block.name, &GAME, initiative.map(|it| it.to_string()))
}

pub fn from_foundry(file: &Value) -> Result<Imported, Problem> {
    let (system, mut found) = (&file["system"], SheetBuilder::default());
    let value = |name: &str| json::number(system, &format!("kampfwerte/{name}")).ok();
    add_stats(&mut found, value("ws"), value("ws_stern"), value("mr"));
    for item in items(&file["items"]) {
        let (name, system) = (text(&item["name"]), &item["system"]);
        let given = |key| json::number(system, key).ok().filter(|it| *it != 0);
        if item["type"] == "angriff" {
            let is_ranged = given("vt").is_none()
                && (given("lz").is_some() || given("rw") >= Some(SHORTEST_RANGE));
            let damage = system["tp"]
                .as_i64()
                .map_or_else(|| text(&system["tp"]).to_owned(), |it| it.to_string());
            let damage = Some(damage.as_str()).filter(|it| !matches!(*it, "" | "0"));
            add_weapon(
                &mut found,
                Weapon { name, attack: given("at"), defence: given("vt"), damage, is_ranged },
            );
        } else if item["type"] == "freiestalent" {
            let group =
                if system["profan"] == false { Group::Supernatural } else { Group::Talents };
            match json::number(system, "pw") {
                Ok(value) => found.skill(group, name, plus("3i", value)),
                Err(_) => found.skip(name),
            }
        }
    }
    for name in ATTRIBUTES {
        add_attribute(&mut found, name, json::number(system, &format!("attribute/{name}/pw")).ok());
    }
    Ok(found.finish(text(&file["name"]), &GAME, value("ini").map(|it| it.to_string())))
}

/// Each row of a table becomes a line of fields, as a box has them.
fn without_tables(text: &str) -> String {
    let mut header: Vec<&str> = Vec::new();
    let lines = text.lines().map(|line| {
        let cells = Vec::from_iter(line.trim_matches('|').split('|').map(str::trim));
        let is_a_key = |cell: &str| pattern!(r"^\p{Lu}{2,3}$").is_match(cell);
        if !line.starts_with('|') {
            return line.to_owned();
        } else if cells.iter().skip(1).all(|it| is_a_key(it)) && cells.len() > 1 {
            header = cells;
            return String::new();
        } else if cells.len() < header.len() || !line.contains(char::is_numeric) {
            return String::new();
        }
        let fields = header
            .iter()
            .zip(cells)
            .map(|(key, cell)| if is_a_key(key) { format!("{key} {cell}") } else { cell.into() });
        Vec::from_iter(fields).join(" ")
    });
    Vec::from_iter(lines).join("\n")
}

/// Without armour the two thresholds are the same.
fn add_stats(
    found: &mut SheetBuilder,
    bare: Option<i32>,
    armoured: Option<i32>,
    resistance: Option<i32>,
) {
    found.expected_stat("WS", bare);
    armoured.filter(|it| *it > 0).or(bare).into_iter().for_each(|it| found.stat("WS*", it));
    resistance.into_iter().for_each(|it| found.stat("MR", it));
}

/// A creature's attributes are check values already.
fn add_attribute(found: &mut SheetBuilder, name: &str, value: Option<i32>) {
    value
        .into_iter()
        .for_each(|it| found.roll(Group::Attributes, Purpose::Ability, name, plus("3i", it)));
}

fn add_weapon(
    found: &mut SheetBuilder,
    Weapon { name, attack, defence, damage, is_ranged }: Weapon,
) {
    let dice = damage.and_then(dice_in).filter(|it| !it.starts_with("0d"));
    if damage.is_some() && dice.is_none() {
        found.skip(&format!("{name} TP"));
    }
    let check = |value: Option<i32>| value.map(|it| plus("1i", it));
    found.weapon(name, [("AT", check(attack)), ("VT", check(defence)), ("TP", dice)]);
    found.mark(Purpose::Attack, is_ranged.then_some(RANGED));
}
