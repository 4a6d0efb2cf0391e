//! AT, VT and TP of each weapon, with its fighting style and the armour that is worn with it.

use roxmltree::Node;

use super::hero::{Hero, RULES};
use crate::games::import::findings::{Problem, SheetBuilder};
use crate::games::import::xml::{all, number, number_or, word};
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::traits;
use crate::games::sheet::value::plus;

const MOUNTED: &str = "Reiterkampf";
/// Format 0 names a style by its place here. Each level adds these to AT, VT and TP.
const STYLES: [(&str, [i32; 3]); 7] = [
    ("Kein Kampfstil", [0, 0, 0]),
    ("Beidhändiger Kampf", [1, 0, 0]),
    ("Parierwaffenkampf", [0, 0, 0]),
    (MOUNTED, [1, 1, 1]),
    ("Schildkampf", [0, 1, 0]),
    ("Kraftvoller Kampf", [0, 0, 1]),
    ("Schneller Kampf", [1, 0, 0]),
];
const RANGED_SKILLS: [&str; 2] = ["Schusswaffen", "Wurfwaffen"];

pub fn add(root: Node, hero: &Hero, found: &mut SheetBuilder) -> Result<(), Problem> {
    let weapons = Vec::from_iter(all(root, &["Waffe"]).filter(|it| !word(*it, "name").is_empty()));
    for (index, &weapon) in weapons.iter().enumerate() {
        let (name, (style, _)) = (word(weapon, "name"), style_of(weapon));
        let Some((rolls, is_ranged)) = rolls(weapon, hero)? else {
            found.skip(name);
            continue;
        };
        // A hero has a handful of weapons, and looking further back would only cost time.
        let mut earlier = weapons[..index].iter().rev().take(32);
        match earlier.any(|it| word(*it, "name") == name && style_of(*it).0 != style) {
            true => found.weapon(&format!("{name} ({style})"), rolls),
            false => found.weapon(name, rolls),
        }
        found.mark(Purpose::Attack, is_ranged.then_some(traits::RANGED));
    }
    Ok(())
}

type Rolls = [(&'static str, Option<String>); 3];

/// With whether it is ranged. `None` for a weapon that the rules do not have.
fn rolls(weapon: Node, hero: &Hero) -> Result<Option<(Rolls, bool)>, Problem> {
    let id = weapon.attribute("id").unwrap_or(word(weapon, "name")).trim();
    let id = id.replace("(Infanteriewaffen)", "(Infanteriewaffen und Speere)");
    let Some(&[skill, talent, usual]) = RULES.weapons.get(&id) else { return Ok(None) };
    let Some(value) = hero.value_of(skill, talent) else { return Ok(None) };
    let properties = Some(word(weapon, "eigenschaften")).filter(|own| !own.is_empty());
    let mut properties = properties.unwrap_or(usual).split(',').map(str::trim);

    let (style, for_each_level) = style_of(weapon);
    let levels = ["I", "II", "III"].map(|level| hero.count(&[&format!("{style} {level}")]));
    let [attack, defence, damage] = for_each_level.map(|it| it * levels.iter().sum::<i32>());
    let relief = if style == MOUNTED { levels[1] } else { 0 };
    let strength = hero.attribute("KK");
    let is_too_heavy = properties.clone().filter_map(strength_needed).any(|it| strength < it);
    let base = value + number_or(weapon, "wm", 0)?
        - (encumbrance(weapon, hero)? - relief).max(0)
        - 2 * i32::from(is_too_heavy);

    let is_trained_limb = matches!(&*id, "Hand" | "Fuß") && hero.count(&["Waffenloser Kampf"]) > 0;
    let is_top_heavy = is_trained_limb || properties.any(|it| it == "Kopflastig");
    let bonuses = i32::from(skill != "Schusswaffen") + i32::from(is_top_heavy);
    let count = number(weapon, if weapon.has_attribute("W6") { "W6" } else { "würfel" })?;
    let dice = format!("{count}d{}", number_or(weapon, "würfelSeiten", 6)?);
    let damage = number(weapon, "plus")? + strength / 4 * bonuses + damage;

    let is_ranged = RANGED_SKILLS.contains(&skill);
    let can_defend = !is_ranged && talent != "Lanzenreiten";
    let rolls = [
        ("AT", Some(plus("1i", base + attack))),
        ("VT", can_defend.then(|| plus("1i", base + defence))),
        ("TP", (count > 0).then(|| plus(&dice, damage))),
    ];
    Ok(Some((rolls, is_ranged)))
}

fn style_of(weapon: Node) -> (&'static str, [i32; 3]) {
    let style = word(weapon, "kampfstil");
    let place = style.parse().ok().or_else(|| STYLES.iter().position(|(name, _)| *name == style));
    *place.and_then(|place| STYLES.get(place)).unwrap_or(&STYLES[0])
}

/// `Schwer (4)`
fn strength_needed(property: &str) -> Option<i32> {
    property.strip_prefix("Schwer")?.trim_matches([' ', '(', ')']).parse().ok()
}

fn encumbrance(weapon: Node, hero: &Hero) -> Result<i32, Problem> {
    let slot = usize::try_from(number_or(weapon, "beSlot", 1)? - 1).ok();
    let worn = slot.and_then(|slot| hero.armour.get(slot)).map_or(0, |it| it.encumbrance);
    let habit =
        hero.count(&["Rüstungsgewöhnung"]) + 2 * hero.count(&["Verbesserte Rüstungsgewöhnung"]);
    Ok((worn - habit).max(0))
}
