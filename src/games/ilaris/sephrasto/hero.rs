//! What a hero has bought, whichever format says so.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use roxmltree::Node;

use crate::games::import::findings::{Problem, in_range, rounded};
use crate::games::import::table::Table;
use crate::games::import::xml::{all, number, text_of, word};

pub const ATTRIBUTES: [&str; 8] = ["KO", "MU", "GE", "KK", "IN", "KL", "CH", "FF"];
const ZONES: usize = 6;

pub struct Rules {
    pub skills: Table,
    pub supernatural_skills: Table,
    pub talents: Table,
    pub supernatural_talents: Table,
    pub weapons: Table,
}

pub static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let table = |section| Table::new(include_str!("ilaris.txt"), section);
    Rules {
        skills: table("skills"),
        supernatural_skills: table("supernatural skills"),
        talents: table("talents"),
        supernatural_talents: table("supernatural talents"),
        weapons: table("weapons"),
    }
});

#[derive(Default)]
pub struct Hero<'a> {
    attributes: BTreeMap<&'a str, i32>,
    advantages: BTreeSet<&'a str>,
    home: &'a str,
    skills: BTreeMap<&'a str, Skill>,
    pub supernatural: BTreeMap<&'a str, Skill>,
    pub unknown_skills: Vec<&'a str>,
    pub talents: BTreeSet<&'a str>,
    /// Blank rows keep their places, since weapons point at armour by number.
    pub armour: Vec<Armour>,
}

/// PW and PW(T).
#[derive(Clone, Copy)]
pub struct Skill {
    pub without_talent: i32,
    pub with_talent: i32,
}

pub struct Armour {
    pub protection: i32,
    pub encumbrance: i32,
}

impl<'a> Hero<'a> {
    pub fn read(root: Node<'a, 'a>) -> Result<Self, Problem> {
        let name_of =
            |it: Node<'a, 'a>| it.attribute("name").or(it.text()).unwrap_or_default().trim();
        let mut hero = Self {
            advantages: all(root, &["Vorteil"]).map(name_of).collect(),
            talents: all(root, &["Talent"]).map(name_of).filter(|it| !it.is_empty()).collect(),
            home: text_of(root, &["Heimat", "heimat"]),
            armour: all(root, &["Rüstung"]).map(armour).collect::<Result<_, _>>()?,
            ..Self::default()
        };
        for name in ATTRIBUTES {
            hero.attributes.insert(name, attribute(root, name)?);
        }
        let supernatural = &["ÜbernatürlicheFertigkeit", "Übernatürliche-Fertigkeit"];
        hero.skills = hero.read_skills(all(root, &["Fertigkeit"]), &RULES.skills)?;
        hero.supernatural =
            hero.read_skills(all(root, supernatural), &RULES.supernatural_skills)?;
        if hero.skills.is_empty() { Err(Problem::missing("Fertigkeiten")) } else { Ok(hero) }
    }

    /// `name` is one of [`ATTRIBUTES`].
    pub fn attribute(&self, name: &str) -> i32 {
        self.attributes[name]
    }

    /// How many of these advantages the hero has.
    pub fn count(&self, advantages: &[&str]) -> i32 {
        advantages.iter().map(|name| i32::from(self.advantages.contains(name))).sum()
    }

    pub fn skill(&self, name: &str) -> Option<Skill> {
        self.skills.get(name).copied()
    }

    /// Everyone knows the customs of their home.
    pub fn value_of(&self, skill: &str, talent: &str) -> Option<i32> {
        let is_owned =
            self.talents.contains(talent) || talent.strip_prefix("Gebräuche: ") == Some(self.home);
        self.skill(skill).map(|it| if is_owned { it.with_talent } else { it.without_talent })
    }

    fn read_skills(
        &mut self,
        nodes: impl Iterator<Item = Node<'a, 'a>>,
        table: &Table,
    ) -> Result<BTreeMap<&'a str, Skill>, Problem> {
        let mut skills = BTreeMap::new();
        for node in nodes {
            let name = word(node, "name");
            let Some(attributes) = table.get(name) else {
                self.unknown_skills.push(name);
                continue;
            };
            let attributes = attributes.iter().map(|name| self.attribute(name));
            let cap = attributes.clone().max().unwrap_or_default() + 2;
            let (base, bought) = (rounded(attributes.sum(), 3), number(node, "wert")?.min(cap));
            skills.insert(
                name,
                Skill { without_talent: base + rounded(bought, 2), with_talent: base + bought },
            );
        }
        Ok(skills)
    }
}

/// `<Attribut name="KO" wert="4"/>`, or before format 7 `<KO>4</KO>`.
fn attribute(root: Node, name: &str) -> Result<i32, Problem> {
    let mut listed = all(root, &["Attribute"]).flat_map(|list| list.children());
    match listed.find(|it| it.has_tag_name(name) || word(*it, "name") == name) {
        Some(node) if node.has_attribute("name") => number(node, "wert"),
        Some(node) => in_range(node.text().and_then(|text| text.trim().parse().ok()), name),
        None => Err(Problem::missing(name)),
    }
}

fn armour(node: Node) -> Result<Armour, Problem> {
    let zones = word(node, "rs").split('/').take(ZONES + 1);
    let zones = zones.map(|zone| in_range(zone.trim().parse().ok(), "Rüstung rs"));
    let protection = match zones.collect::<Result<Vec<_>, _>>()?[..] {
        [everywhere] => everywhere,
        ref zones if zones.len() == ZONES => rounded(zones.iter().sum(), ZONES as i32),
        _ => return Err(Problem::bad_value("Rüstung rs")),
    };
    Ok(Armour { protection, encumbrance: number(node, "be")? })
}
