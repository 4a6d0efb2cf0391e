//! The XML export of Helden-Software, for The Dark Eye 4.1. It names each check's attributes itself.

use std::collections::{HashMap, HashSet};

use roxmltree::Node;

use super::GAME;
use crate::games::dark_eye::{at_most, talent_check};
use crate::games::import::findings::{Imported, Problem, SheetBuilder, Warning, rounded};
use crate::games::import::xml::{all, number, number_or, word};
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::traits;
use crate::games::sheet::value::plus;

const ATTRIBUTES: [(&str, &str); 8] = [
    ("MU", "Mut"),
    ("KL", "Klugheit"),
    ("IN", "Intuition"),
    ("CH", "Charisma"),
    ("FF", "Fingerfertigkeit"),
    ("GE", "Gewandtheit"),
    ("KO", "Konstitution"),
    ("KK", "Körperkraft"),
];
/// The combat talents that have no stored AT and PA.
const RANGED: [&str; 9] = [
    "Armbrust",
    "Belagerungswaffen",
    "Blasrohr",
    "Bogen",
    "Diskus",
    "Schleuder",
    "Wurfbeile",
    "Wurfmesser",
    "Wurfspeere",
];

type Attributes = HashMap<&'static str, i32>;

pub fn read(root: Node) -> Result<Imported, Problem> {
    let mut heroes = all(root, &["held"]);
    let hero = heroes.next().ok_or_else(|| Problem::missing("held"))?;
    if heroes.next().is_some() {
        return Err(Problem::SeveralHeroes);
    }
    let (mut found, mut attributes) = (SheetBuilder::default(), Attributes::new());
    for (short, name) in ATTRIBUTES {
        let value = with_modifier(hero, name)?;
        attributes.insert(short, value);
        found.roll(Group::Attributes, Purpose::Ability, short, at_most(value));
    }
    add_talents(hero, &attributes, &mut found)?;
    add_spells(hero, &attributes, &mut found)?;
    let body = rounded(2 * attributes["KO"] + attributes["KK"], 2);
    found.stat("LeP", body + with_modifier(hero, "Lebensenergie")?);
    found.warn(Warning::NoEncumbrance);
    found.warn(Warning::NoWeapons);

    let has = |name| i32::from(all(hero, &["sonderfertigkeit"]).any(|it| word(it, "name") == name));
    let initiative =
        number(property(hero, "ini")?, "value")? + 4 * has("Kampfreflexe") + 2 * has("Kampfgespür");
    Ok(found.finish(word(hero, "name"), &GAME, plus("1d6", initiative)))
}

fn add_talents(
    hero: Node,
    attributes: &Attributes,
    found: &mut SheetBuilder,
) -> Result<(), Problem> {
    let mut melee = HashSet::new();
    for talent in all(hero, &["kampfwerte"]) {
        let value =
            |part| all(talent, part).next().map(|it| number(it, "value").map(at_most)).transpose();
        let (attack, parry) = (value(&["attacke"])?, value(&["parade"])?);
        found.weapon(word(talent, "name"), [("AT", attack), ("PA", parry), ("TP", None)]);
        melee.insert(word(talent, "name"));
    }
    let talents = Vec::from_iter(with_checks(hero, &["talent"]));
    if talents.is_empty() {
        return Err(Problem::missing("talent"));
    }
    let ranged_base = number(property(hero, "fk")?, "value")?;
    for talent in talents.into_iter().filter(|it| !melee.contains(word(*it, "name"))) {
        let name = word(talent, "name");
        if RANGED.contains(&name) {
            let value = ranged_base + number(talent, "value")?;
            found.roll(Group::Combat, Purpose::Attack, &format!("{name} AT"), at_most(value));
            found.mark(Purpose::Attack, Some(traits::RANGED));
        } else {
            add_check(talent, Group::Talents, name, attributes, found)?;
        }
    }
    Ok(())
}

/// A spell that is known in several forms is named with its representation and variant.
fn add_spells(
    hero: Node,
    attributes: &Attributes,
    found: &mut SheetBuilder,
) -> Result<(), Problem> {
    let mut forms = HashMap::<_, usize>::new();
    with_checks(hero, &["zauber"]).for_each(|it| *forms.entry(word(it, "name")).or_default() += 1);
    for spell in with_checks(hero, &["zauber"]) {
        let name = word(spell, "name");
        let details = ["repraesentation", "variante"].map(|detail| word(spell, detail)).join(" ");
        let name = if forms[name] > 1 { &format!("{name} ({})", details.trim()) } else { name };
        add_check(spell, Group::Supernatural, name, attributes, found)?;
    }
    Ok(())
}

/// Specialisations hold elements of the same names, without values.
fn with_checks<'a>(hero: Node<'a, 'a>, names: &'a [&str]) -> impl Iterator<Item = Node<'a, 'a>> {
    all(hero, names).filter(|node| node.has_attribute("probe"))
}

/// One whose attributes vary, as in `(KL/CH/**)`, is skipped.
fn add_check(
    node: Node,
    group: Group,
    name: &str,
    attributes: &Attributes,
    found: &mut SheetBuilder,
) -> Result<(), Problem> {
    let named = word(node, "probe").trim_matches(['(', ')']).split('/');
    let values: Option<Vec<_>> = named.map(|short| attributes.get(short).copied()).collect();
    match values.and_then(|values| values.try_into().ok()) {
        Some(three) => found.skill(group, name, talent_check(&GAME, three, number(node, "value")?)),
        None => found.skip(name),
    }
    Ok(())
}

fn property<'a>(hero: Node<'a, 'a>, name: &str) -> Result<Node<'a, 'a>, Problem> {
    let found = all(hero, &["eigenschaft"]).find(|it| word(*it, "name") == name);
    found.ok_or_else(|| Problem::missing(name))
}

fn with_modifier(hero: Node, name: &str) -> Result<i32, Problem> {
    let node = property(hero, name)?;
    Ok(number(node, "value")? + number_or(node, "mod", 0)?)
}
