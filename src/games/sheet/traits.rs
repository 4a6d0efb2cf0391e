//! The words in brackets after a weapon's value: `(ranged)`, `(piercing, deadly d8)`, `(dexterity, half)`.

use crate::dice;

pub const RANGED: &str = "ranged";
pub const THROWN: &str = "thrown";

const MAX_TRAITS: usize = 10;
const LONGEST_TRAIT: usize = 30;

/// Each of these tables has a word and then its other spellings.
const OF_WEAPONS: [&[&str]; 21] = [
    &[RANGED, "fernkampf"],
    &[THROWN, "wurf", "wurfwaffe"],
    &["melee", "nahkampf"],
    &["shield", "schild"],
    &["agile", "agil"],
    &["deadly", "tödlich"],
    &["fatal"],
    &["ap", "dk"],
    &["physical", "körperlich"],
    &["stun", "geistig"],
    &["half", "halb", "hälfte"],
    &["basic", "einfach"],
    &["strength", "str", "stärke"],
    &["dexterity", "dex", "geschicklichkeit"],
    &["constitution", "con", "konstitution"],
    &["intelligence", "int", "intelligenz"],
    &["wisdom", "wis", "weisheit"],
    &["charisma", "cha"],
    &["fortitude", "fort", "zähigkeit"],
    &["reflex", "ref"],
    &["will", "willen"],
];
const DAMAGE_TYPES: [&[&str]; 20] = [
    &["bludgeoning", "wucht"],
    &["piercing", "stich"],
    &["slashing", "hieb"],
    &["acid", "säure"],
    &["cold", "kälte"],
    &["fire", "feuer"],
    &["force", "energie"],
    &["lightning", "blitz"],
    &["necrotic", "nekrotisch"],
    &["poison", "gift"],
    &["psychic", "psychisch"],
    &["radiant", "gleißend"],
    &["thunder", "schall"],
    &["electricity", "elektrizität"],
    &["sonic"],
    &["mental"],
    &["spirit"],
    &["vitality", "positive"],
    &["void", "negative"],
    &["bleed"],
];

fn known(word: &str) -> Option<&'static str> {
    OF_WEAPONS.iter().chain(&DAMAGE_TYPES).find(|it| it.contains(&word)).map(|it| it[0])
}

/// By the letter that Pathfinder has for it.
pub fn physical_damage(letter: &str) -> Option<&'static str> {
    ["B", "P", "S"].iter().position(|it| *it == letter).map(|place| DAMAGE_TYPES[place][0])
}

pub fn is_damage_type(word: &str) -> bool {
    DAMAGE_TYPES.iter().any(|it| it[0] == word)
}

/// In lower case, with each word that is known in its usual spelling.
pub fn normalized(typed: &str) -> String {
    let typed = dice::with_plain_minus(&typed.to_lowercase());
    let typed = ["ap-", "dk-"].iter().fold(typed, |text, glued| text.replace(glued, "ap -"));
    Vec::from_iter(typed.split_whitespace().map(|word| known(word).unwrap_or(word))).join(" ")
}

/// The value without the traits in brackets at its end, and those. Brackets without a known trait stay.
pub fn split(value: &str) -> (&str, Vec<String>) {
    let split =
        value.strip_suffix(')').and_then(|it| it.rsplit_once('(')).and_then(|(value, listed)| {
            let traits = Vec::from_iter(listed.split(',').map(normalized));
            let is_one =
                |it: &String| it.starts_with(char::is_alphabetic) && it.len() <= LONGEST_TRAIT;
            let has_a_known_one =
                traits.iter().any(|it| it.split(' ').next().and_then(known).is_some());
            (has_a_known_one && traits.iter().all(is_one) && traits.len() <= MAX_TRAITS)
                .then(|| (value.trim_end(), traits))
        });
    split.unwrap_or((value, Vec::new()))
}
