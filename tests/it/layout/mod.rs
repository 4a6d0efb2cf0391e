//! Holds the source to the map in `docs/architecture.md`.

mod games;
mod imports;

use std::collections::BTreeSet;
use std::path::Path;

use self::imports::Imports;

/// From the top down. Those in one row stand side by side, and do not use each other.
const LAYERS: [&[&str]; 7] = [
    &["cli"],
    &["playground"],
    &["app"],
    &["features"],
    &["service", "games"],
    &["dice"],
    &["platform"],
];

/// Each feature that builds on others, with those others.
const FEATURES_USE: &[(&str, &[&str])] = &[
    ("check", &["roll"]),
    ("first_steps", &["basics", "sheet", "gm"]),
    ("odds", &["sheet", "roll", "macros"]),
    ("sheet", &["roll", "macros", "gm"]),
    ("roll", &["macros", "influence", "recap", "gm", "seal"]),
    ("recap", &["gm", "seal"]),
    ("gm", &["seal"]),
    ("foes", &["sheet"]),
    ("initiative", &["foes", "sheet", "roll", "macros", "gm"]),
    ("group_roll", &["sheet", "roll", "macros", "gm"]),
    ("clocks", &["gm"]),
    ("influence", &["gm", "recap"]),
    ("party", &["initiative", "group_roll", "sheet", "roll", "macros", "influence", "gm"]),
    ("settings", &["gm", "battle"]),
];

#[test]
fn every_import_follows_the_map() {
    assert_eq!(against_the_map(&of_the_project()), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_loop() {
    let imports = of_the_project();
    let loops = loops(&imports);
    assert!(loops.is_empty(), "{loops:#?}");
}

#[test]
fn the_checks_find_what_they_look_for() {
    let files = [
        ("lib.rs", "mod dice; mod features; mod games; mod platform; mod service; mod stray;"),
        ("games.rs", "use crate::{dice::Roll, platform::db::Row};"),
        ("platform/db.rs", "pub struct Row;"),
        ("platform.rs", "mod db; fn up() { println!(\"{}\", crate::service::X); }"),
        ("service.rs", "use crate::{dice::Roll, platform};"),
        ("dice.rs", "#[cfg(test)] mod tests { use crate::features; }"),
        ("stray.rs", "use crate::platform;"),
        ("features/mod.rs", "mod battle; mod gm; mod roll;"),
        ("features/battle.rs", "use super::gm::Table;"),
        ("features/roll.rs", "use super::gm; fn it() -> gm::Table {}"),
        ("features/gm/mod.rs", "mod rules; pub use self::rules::Table;"),
        ("features/gm/rules.rs", "pub struct Table;"),
    ];
    let source_of = |path: &Path| files.iter().find(|it| path == it.0).map(|it| it.1.to_owned());
    let imports = imports::read(&source_of);
    assert_eq!(
        against_the_map(&imports),
        [
            "features::battle uses features::gm::rules",
            "games uses platform::db",
            "platform uses service",
            "service uses dice",
            "stray uses platform",
        ]
    );
    assert_eq!(Vec::from_iter(loops(&imports)), [["platform", "service"]]);
}

fn of_the_project() -> Imports {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports = imports::read(&|path| std::fs::read_to_string(source.join(path)).ok());
    // These two only re-export.
    imports.retain(|module, _| !["", "unstable"].contains(&module.as_str()));
    imports
}

fn against_the_map(imports: &Imports) -> Vec<String> {
    let pairs = imports.iter().flat_map(|(user, used)| used.iter().map(move |used| (user, used)));
    let forbidden = pairs.filter(|(user, used)| !may_use(user, used));
    forbidden.map(|(user, used)| format!("{user} uses {used}")).collect()
}

fn may_use(user: &str, used: &str) -> bool {
    let [user, used] = [user, used].map(|module| Vec::from_iter(module.split("::")));
    let depth = |folder| LAYERS.iter().position(|layer| layer.contains(&folder));
    match (&user[..], &used[..]) {
        (["features", user, ..], ["features", used, ..]) if user != used => {
            FEATURES_USE.iter().any(|(feature, others)| feature == user && others.contains(used))
        }
        (["service", ..], ["dice", ..]) | (["games", ..], ["platform", "db" | "discord", ..]) => {
            false
        }
        _ if user[0] == used[0] => true,
        _ => depth(user[0]).zip(depth(used[0])).is_some_and(|(user, used)| user < used),
    }
}

/// The groups of modules in which each reaches all the others. What a folder's `mod.rs` defines is
/// there for the files in it, so using that does not count.
fn loops(imports: &Imports) -> BTreeSet<Vec<&str>> {
    let used_by = |user: &str| {
        let used = imports[user].iter().map(String::as_str);
        Vec::from_iter(used.filter(|used| !user.starts_with(&format!("{used}::"))))
    };
    let reached_from = |start: &str| {
        let (mut reached, mut next) = (BTreeSet::new(), used_by(start));
        while let Some(module) = next.pop() {
            if reached.insert(module) {
                next.extend(used_by(module));
            }
        }
        reached
    };
    let group_of = |module: &String| {
        let reached = reached_from(module);
        let is_in_a_loop = reached.contains(module.as_str());
        let group = reached.into_iter().filter(|it| reached_from(it).contains(module.as_str()));
        is_in_a_loop.then(|| group.collect())
    };
    imports.keys().filter_map(group_of).collect()
}
