//! The six abilities and the eighteen skills.

/// Each with its other names.
pub const ABILITIES: [(&str, [&str; 3]); 6] = [
    ("STR", ["strength", "stä", "stärke"]),
    ("DEX", ["dexterity", "ges", "geschicklichkeit"]),
    ("CON", ["constitution", "kon", "konstitution"]),
    ("INT", ["intelligence", "int", "intelligenz"]),
    ("WIS", ["wisdom", "wei", "weisheit"]),
    ("CHA", ["charisma", "cha", "charisma"]),
];

/// Each with the place of its ability.
pub const SKILLS: [(&str, usize); 18] = [
    ("Acrobatics", 1),
    ("Animal Handling", 4),
    ("Arcana", 3),
    ("Athletics", 0),
    ("Deception", 5),
    ("History", 3),
    ("Insight", 4),
    ("Intimidation", 5),
    ("Investigation", 3),
    ("Medicine", 4),
    ("Nature", 3),
    ("Perception", 4),
    ("Performance", 5),
    ("Persuasion", 5),
    ("Religion", 3),
    ("Sleight of Hand", 1),
    ("Stealth", 1),
    ("Survival", 4),
];

/// The place of the ability that has this name.
pub fn place_of(name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    ABILITIES.iter().position(|(short, others)| {
        short.eq_ignore_ascii_case(&name) || others.contains(&name.as_str())
    })
}

pub fn modifier(score: i32) -> i32 {
    (score - 10).div_euclid(2)
}
