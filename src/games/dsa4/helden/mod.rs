//! The XML export of Helden-Software, for The Dark Eye 4.1. It names each check's attributes itself.

mod combat;

use std::collections::{HashMap, HashSet};

use roxmltree::Node;

use super::GAME;
use crate::games::dark_eye::{at_most, talent_check};
use crate::games::import::findings::{Imported, Problem, SheetBuilder, rounded};
use crate::games::import::xml::{all, number, number_or, word};
use crate::games::sheet::purpose::{Group, Purpose};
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

type Attributes = HashMap<&'static str, i32>;

struct Hero<'a> {
    node: Node<'a, 'a>,
    attributes: Attributes,
    /// The names of its special abilities, advantages and disadvantages.
    features: HashSet<&'a str>,
}

pub fn read(root: Node) -> Result<Imported, Problem> {
    let mut heroes = all(root, &["held"]);
    let node = heroes.next().ok_or_else(|| Problem::missing("held"))?;
    if heroes.next().is_some() {
        return Err(Problem::SeveralHeroes);
    }
    let (mut found, mut attributes) = (SheetBuilder::default(), Attributes::new());
    for (short, name) in ATTRIBUTES {
        let value = with_modifier(node, name)?;
        attributes.insert(short, value);
        found.roll(Group::Attributes, Purpose::Ability, short, at_most(value));
    }
    let features = all(node, &["sonderfertigkeit", "vorteil"]).map(|it| word(it, "name")).collect();
    let hero = Hero { node, attributes, features };
    hero.add_talents(&mut found)?;
    add_spells(node, &hero.attributes, &mut found)?;
    hero.add_points(&mut found)?;
    let has = |name| i32::from(hero.has(name));
    let initiative = hero.base_value("ini")? + 4 * has("Kampfreflexe") + 2 * has("Kampfgespür");
    let dice = if hero.has("Klingentänzer") { "2d6" } else { "1d6" };
    Ok(found.finish(word(node, "name"), &GAME, plus(dice, initiative)))
}

impl Hero<'_> {
    fn has(&self, feature: &str) -> bool {
        self.features.contains(feature)
    }

    fn base_value(&self, name: &str) -> Result<i32, Problem> {
        number(property(self.node, name)?, "value")
    }

    fn add_talents(&self, found: &mut SheetBuilder) -> Result<(), Problem> {
        let talents = Vec::from_iter(with_checks(self.node, &["talent"]));
        if talents.is_empty() {
            return Err(Problem::missing("talent"));
        }
        let combat = self.combat_talents()?;
        self.add_combat(&combat, found)?;
        let of_combat = HashSet::<_>::from_iter(combat.iter().map(|it| it.name));
        for talent in talents.into_iter().filter(|it| !of_combat.contains(word(*it, "name"))) {
            add_check(talent, Group::Talents, word(talent, "name"), &self.attributes, found)?;
        }
        Ok(())
    }

    fn add_points(&self, found: &mut SheetBuilder) -> Result<(), Problem> {
        let sum = |names: &[&str]| names.iter().map(|it| self.attributes[it]).sum::<i32>();
        found.stat(
            "LeP",
            rounded(sum(&["KO", "KO", "KK"]), 2) + with_modifier(self.node, "Lebensenergie")?,
        );
        // No file shows whether the value includes what a meditation or a quest gave, so such points are left out.
        let points = |name, gain| {
            let is_plain = number_or(property(self.node, name).ok()?, gain, 0) == Ok(0);
            with_modifier(self.node, name).ok().filter(|_| is_plain)
        };
        if ["Vollzauberer", "Halbzauberer", "Viertelzauberer"].iter().any(|it| self.has(it)) {
            let vessel = if self.has("Gefäß der Sterne") { sum(&["CH"]) } else { 0 };
            let base = rounded(sum(&["MU", "IN", "CH"]) + vessel, 2);
            found.expected_stat(
                "AsP",
                points("Astralenergie", "grossemeditation").map(|it| base + it),
            );
        }
        if with_modifier(self.node, "Karmaenergie").is_ok_and(|it| it > 0) {
            found.expected_stat("KaP", points("Karmaenergie", "karmalqueste"));
        }
        Ok(())
    }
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
