//! The stat block of a beast or a person, in either edition.

use super::at_most;
use crate::games::Game;
use crate::games::import::Imported;
use crate::games::import::block::{Block, WeaponLine, dice_in, number};
use crate::games::import::findings::SheetBuilder;
use crate::games::pattern;
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::traits::{RANGED, THROWN};
use crate::games::sheet::value::plus;

const ATTRIBUTES: [&str; 8] = ["MU", "KL", "IN", "CH", "FF", "GE", "KO", "KK"];

pub fn is_of_the_fifth(block: &Block) -> bool {
    block.has(pattern!(r"\bLeP\b")) && block.has(pattern!(r"\b(?:SK|ZK|RS ?/ ?BE)\b"))
}

pub fn is_of_the_fourth(block: &Block) -> bool {
    block.has(pattern!(r"\bLeP\b"))
        && block.has(pattern!(r"\b(?:AuP|MR|DK)\b"))
        && !is_of_the_fifth(block)
}

pub fn read(block: &Block, edition: &'static Game) -> Imported {
    let mut found = SheetBuilder::default();
    let fields = Vec::from_iter(
        pattern!(r"\b(\p{Lu}\p{L}{1,4})(?: ?/ ?BE)?:?\s*(\d+)").captures_iter(&block.text),
    );
    let first = |name: &str| {
        fields
            .iter()
            .find(|it| it[1].eq_ignore_ascii_case(name) && (name.len() > 2 || &it[1] == name))
            .and_then(|it| number(&it[2]))
    };
    found.expected_stat("LeP", first("LeP"));
    found.expected_stat("RS", first("RS"));
    for stat in ["AsP", "KaP", "SchiP", "MR"] {
        first(stat).into_iter().for_each(|value| found.stat(stat, value));
    }
    let weapons = Vec::from_iter(
        WeaponLine::all_in(&block.text).into_iter().filter(|it| it.has("AT") || it.has("FK")),
    );
    weapons.iter().for_each(|line| add_weapon(&mut found, line));
    let is_a_weapons = |at: usize| weapons.iter().any(|it| it.span.contains(&at));
    let own_parry =
        fields.iter().find(|it| &it[1] == "PA" && !is_a_weapons(it.get_match().start()));
    if let Some(value) = first("VW").or(own_parry.and_then(|it| number(&it[2]))) {
        found.weapon("", [("", None), ("Parade", Some(at_most(value))), ("", None)]);
        // A beast's one defence also serves against missiles.
        found.mark(Purpose::Defence, first("VW").map(|_| "shield"));
    }
    first("AW")
        .into_iter()
        .for_each(|it| found.roll(Group::Combat, Purpose::Defence, "Ausweichen", at_most(it)));
    for name in ATTRIBUTES {
        first(name)
            .into_iter()
            .for_each(|it| found.roll(Group::Attributes, Purpose::Ability, name, at_most(it)));
    }
    if block.has(pattern!(r"\b(?:LeP|AT|MU|KO):?\s*\d+/\d")) {
        found.skip("the second grade");
    }
    let initiative =
        pattern!(r"\bINI:?\s*(\d+)(?:/\d+)*(?:\s*\+\s*(\d*[Ww]\d*))?([Ww])?").captures(&block.text);
    let initiative = initiative.filter(|it| it.get(3).is_none()).and_then(|it| {
        Some(plus(&dice_in(it.get(2).map_or("1d6", |it| it.as_str()))?, number(&it[1])?))
    });
    found.finish(&block.name, edition, initiative)
}

fn add_weapon(found: &mut SheetBuilder, line: &WeaponLine) {
    let name = if line.name.is_empty() { "Angriff" } else { &line.name };
    // `TP(A)` costs stamina, and no life.
    let damage = line.value("TP").and_then(dice_in);
    if damage.is_none() {
        found.skip(&format!("{name} TP"));
    }
    let (attack, lower) = (line.number("AT").or(line.number("FK")), name.to_lowercase());
    found.weapon(
        name,
        [("AT", attack.map(at_most)), ("PA", line.number("PA").map(at_most)), ("TP", damage)],
    );
    let is_thrown = ["wurf", "diskus", "speer"].iter().any(|it| lower.contains(it));
    found.mark(Purpose::Attack, line.has("FK").then_some(if is_thrown { THROWN } else { RANGED }));
    found.mark(Purpose::Defence, lower.contains("schild").then_some("shield"));
}
