//! A hero's combat talents, weapons and dodge. The file has a standard weapon only by its name.

use std::collections::HashSet;
use std::sync::LazyLock;

use roxmltree::Node;

use super::{Hero, with_checks};
use crate::games::dark_eye::at_most;
use crate::games::import::findings::{Problem, SheetBuilder, Warning};
use crate::games::import::table::Table;
use crate::games::import::xml::{all, number, word};
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::traits::{RANGED, THROWN};
use crate::games::sheet::value::plus;
use crate::platform::i18n::t;

/// The combat talents that have no stored AT and PA: each with the base value that it adds to, and its trait.
const ATTACK_ONLY: [(&str, &str, Option<&str>); 11] = [
    ("Armbrust", "fk", Some(RANGED)),
    ("Belagerungswaffen", "fk", Some(RANGED)),
    ("Blasrohr", "fk", Some(RANGED)),
    ("Bogen", "fk", Some(RANGED)),
    ("Schleuder", "fk", Some(RANGED)),
    ("Diskus", "fk", Some(THROWN)),
    ("Wurfbeile", "fk", Some(THROWN)),
    ("Wurfmesser", "fk", Some(THROWN)),
    ("Wurfspeere", "fk", Some(THROWN)),
    ("Lanzenreiten", "at", None),
    ("Peitsche", "at", None),
];
/// Each unarmed style with the talent that it raises.
const STYLES: [(&str, &str); 5] = [
    ("Hammerfaust", "Raufen"),
    ("Hruruzat", "Raufen"),
    ("Mercenario", "Raufen"),
    ("Bornländisch", "Ringen"),
    ("Unauer Schule", "Ringen"),
];
/// More than any hero carries.
const MAX_WEAPONS: usize = 40;

static WEAPONS: LazyLock<[Table; 2]> =
    LazyLock::new(|| ["melee", "ranged"].map(|it| Table::new(include_str!("weapons.txt"), it)));

pub struct Talent<'a> {
    pub name: &'a str,
    attack: i32,
    parry: Option<i32>,
    reach: Option<&'static str>,
}

impl<'a> Hero<'a> {
    pub fn combat_talents(&self) -> Result<Vec<Talent<'a>>, Problem> {
        let mut talents = Vec::new();
        let chosen = all(self.node, &["boniSF"]).next().map_or("", |it| word(it, "talent"));
        let styles = STYLES.into_iter().chain([("Gladiatorenstil", chosen)]);
        let styled = Vec::from_iter(
            styles.filter(|it| self.has(&format!("Waffenloser Kampfstil: {}", it.0))),
        );
        for node in all(self.node, &["kampfwerte"]) {
            let name = word(node, "name");
            let style = i32::from(styled.iter().any(|it| it.1 == name));
            let value = |part| {
                all(node, part)
                    .next()
                    .map(|it| number(it, "value").map(|it| it + style))
                    .transpose()
            };
            let attack = value(&["attacke"])?.ok_or_else(|| Problem::missing("attacke"))?;
            talents.push(Talent { name, attack, parry: value(&["parade"])?, reach: None });
        }
        for (name, base, reach) in ATTACK_ONLY {
            let node = with_checks(self.node, &["talent"]).find(|it| word(*it, "name") == name);
            if let Some(node) = node.filter(|_| talents.iter().all(|it| it.name != name)) {
                let attack = self.base_value(base)? + number(node, "value")?;
                talents.push(Talent { name, attack, parry: None, reach });
            }
        }
        Ok(talents)
    }

    pub fn add_combat(&self, talents: &[Talent], found: &mut SheetBuilder) -> Result<(), Problem> {
        let equipment = Vec::from_iter(all(self.node, &["heldenausruestung"]));
        let mut seen = HashSet::new();
        let weapons = equipment.iter().filter(|it| it.has_attribute("waffenname"));
        let is_new = |it: &&Node<'a, 'a>| {
            seen.insert((word(**it, "waffenname"), word(**it, "talent"), is_ranged(**it)))
        };
        for weapon in weapons.filter(is_new).take(MAX_WEAPONS) {
            self.add_weapon(*weapon, talents, found)?;
        }
        match self.base_value("pa") {
            Ok(base) => found.roll(
                Group::Combat,
                Purpose::Defence,
                "Ausweichen",
                at_most(base + self.dodge_bonus()?),
            ),
            Err(_) => found.skip("Ausweichen"),
        }
        talents.iter().for_each(|talent| add(found, talent, None));
        if let Some(armour) = equipment.iter().find_map(|it| it.attribute("ruestungsname")) {
            found.warn(Warning::Armour(armour.into()));
        }
        if equipment.iter().any(|it| it.has_attribute("schildname") || word(*it, "hand") == "links")
        {
            found.remark(|language| t!(language, "dsa4-off-hand"));
        }
        Ok(())
    }

    fn dodge_bonus(&self) -> Result<i32, Problem> {
        let levels =
            ["Ausweichen I", "Ausweichen II", "Ausweichen III"].map(|it| i32::from(self.has(it)));
        let acrobatics =
            with_checks(self.node, &["talent"]).find(|it| word(*it, "name") == "Akrobatik");
        let acrobatics = acrobatics.map_or(Ok(0), |it| number(it, "value"))?;
        let build = i32::from(self.has("Flink")) - i32::from(self.has("Behäbig"));
        Ok(3 * levels.iter().sum::<i32>() + build + ((acrobatics - 9) / 3).max(0))
    }

    fn add_weapon(
        &self,
        weapon: Node<'a, 'a>,
        talents: &[Talent],
        found: &mut SheetBuilder,
    ) -> Result<(), Problem> {
        let (name, is_ranged) = (word(weapon, "waffenname"), is_ranged(weapon));
        let table = &WEAPONS[usize::from(is_ranged)];
        let in_one_hand = table
            .get(&format!("{name}[einhändig]"))
            .filter(|_| word(weapon, "talent") == "Schwerter");
        let row = in_one_hand.or(table.get(name)).unwrap_or_default();
        let item = all(self.node, &["gegenstand"])
            .find(|it| word(*it, "name") == name && word(*it, "slot") == word(weapon, "slot"));
        let changes = item.and_then(|it| {
            all(it, if is_ranged { &["Fernkampfwaffe"] } else { &["Nahkampfwaffe"] }).next()
        });
        // What the player has changed wins over the table.
        let value = |column: usize, element: &'static [&str], attribute| match changes
            .and_then(|it| all(it, element).next())
        {
            Some(changed) => number(changed, attribute).ok(),
            None => row.get(column)?.parse().ok(),
        };
        let damage: &[&str] = if is_ranged { &["tp", "trefferpunkte"] } else { &["trefferpunkte"] };
        let usual = row.get(2).copied().filter(|_| is_ranged);
        let talent =
            talents.iter().find(|it| Some(it.name) == weapon.attribute("talent").or(usual));
        let (Some(talent), Some(count), Some(bonus)) =
            (talent, value(0, damage, "mul"), value(1, damage, "sum"))
        else {
            found.skip(name);
            return Ok(());
        };
        let is_specialised =
            i32::from(self.has(&format!("Talentspezialisierung {} ({name})", talent.name)));
        // Whole steps count. Too little strength also hinders attack and parry.
        let strength = match (value(2, &["tpkk"], "kk"), value(3, &["tpkk"], "schrittweite")) {
            (Some(threshold), Some(step @ 1..)) if !is_ranged => {
                (self.attributes["KK"] - threshold) / step
            }
            _ => 0,
        };
        let [attack, parry] = match is_ranged {
            true => [2 * is_specialised, 0],
            false => [value(4, &["wm"], "at"), value(5, &["wm"], "pa")]
                .map(|it| it.unwrap_or(0) + is_specialised + strength.min(0)),
        };
        let sides = value(usize::MAX, damage, "w").unwrap_or(6);
        let wielded = Talent {
            name,
            attack: talent.attack + attack,
            parry: talent.parry.map(|it| it + parry),
            reach: talent.reach,
        };
        add(found, &wielded, Some(plus(&format!("{count}d{sides}"), bonus + strength)));
        Ok(())
    }
}

fn is_ranged(weapon: Node) -> bool {
    weapon.attribute("name").is_some_and(|it| it.starts_with("fk"))
}

fn add(found: &mut SheetBuilder, talent: &Talent, damage: Option<String>) {
    let Talent { name, attack, parry, reach } = *talent;
    found.weapon(name, [("AT", Some(at_most(attack))), ("PA", parry.map(at_most)), ("TP", damage)]);
    found.mark(Purpose::Attack, reach);
}
