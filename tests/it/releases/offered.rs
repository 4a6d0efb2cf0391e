//! What each release offered is pinned in `snapshots/`, and must still be there. The pins of the
//! first release have no version in their names.
//!
//! A release adds the three `target/tmp/VERSION__…` files that these tests leave. Older pins are
//! never changed.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tablekeep::unstable::app;
use tablekeep::unstable::dispatch::Catalogue;
use tablekeep::unstable::standin::list;

use crate::support::Chat;
use crate::support::program::{PROGRAM, bare, output};

/// Breaks that were made on purpose, each with its upgrade step. Discord puts required options first.
const IN_THE_CHANGELOG: [&str; 1] = ["fudge add formula has moved up"];

#[tokio::test]
async fn every_released_command_takes_what_it_took() {
    let registration = output(&mut bare(PROGRAM, "commands")).await.unwrap();
    let today: Value = serde_json::from_str(&registration).unwrap();
    for pin in pins("the_registration_is_as_released", &registration) {
        let mut breaks = breaks(&serde_json::from_str(&pin).unwrap(), &today);
        breaks.retain(|it| !IN_THE_CHANGELOG.contains(&it.as_str()));
        assert_eq!(breaks, [""; 0]);
    }
}

/// They say that they no longer work, so no later button may take their names.
pub const OUTDATED_BUTTONS: [&str; 5] =
    ["init-apply", "init-arm-form", "init-defend", "init-defender", "init-roll"];

#[test]
fn every_released_button_has_exactly_one_handler() {
    let mut names = Vec::from_iter(Catalogue::new(app::features()).button_names());
    names.sort_unstable();
    assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
    assert!(
        OUTDATED_BUTTONS.iter().all(|it| !names.contains(it)),
        "an outdated button's name is in use again"
    );
    names.extend(OUTDATED_BUTTONS);
    assert_keeps_every_line("every_released_button_has_exactly_one_handler", &names);
}

#[tokio::test]
async fn no_released_migration_was_edited() {
    let chat = Chat::new().await;
    let sql = "SELECT concat_ws(' ', version, name, checksum) FROM refinery_schema_history ORDER BY version";
    let rows = chat.database().await.query(sql, &[]).await.unwrap();
    let applied = Vec::from_iter(rows.iter().map(|row| row.get(0)));
    assert_keeps_every_line("no_released_migration_was_edited", &applied);
}

#[test]
fn a_command_may_grow_but_not_shrink() {
    let command = |options| json!([{ "name": "roll", "type": 1, "options": options }]);
    let die = json!({ "name": "die", "type": 4, "min_value": 2, "max_value": 20 });
    let kind = json!({ "name": "kind", "type": 3, "choices": [{ "value": "save" }] });
    let released = command(json!([die, kind]));
    let with = |key: &str, value: Value, index: usize| {
        let mut changed = released.clone();
        changed[0]["options"][index][key] = value;
        breaks(&released, &changed)
    };
    assert_eq!(with("max_value", json!(100), 0), [""; 0]);
    assert_eq!(breaks(&released, &command(json!([die, kind, { "name": "new" }]))), [""; 0]);
    assert_eq!(with("max_value", json!(12), 0), ["roll die takes fewer values"]);
    assert_eq!(with("choices", json!([{ "value": "x" }]), 1), ["roll kind takes fewer values"]);
    assert_eq!(with("required", json!(true), 1), ["roll kind is newly required"]);
    assert_eq!(with("type", json!(3), 0), ["roll die has another type"]);
    assert_eq!(breaks(&released, &command(json!([kind, die]))), ["roll kind has moved up"]);
    assert_eq!(breaks(&released, &command(json!([die]))), ["roll kind is gone"]);
}

/// The ways in which today's commands, or options, refuse what the released ones took.
fn breaks(released: &Value, today: &Value) -> Vec<String> {
    let (mut found, mut last_place) = (Vec::new(), 0);
    for old in list(released) {
        let name = old["name"].as_str().unwrap();
        let Some(place) = list(today).iter().position(|it| it["name"] == name) else {
            found.push(format!("{name} is gone"));
            continue;
        };
        let new = &today[place];
        let is_an_option = old["type"] != 1 && old["contexts"].is_null();
        let has_moved_up = is_an_option && place < std::mem::replace(&mut last_place, place);
        let keeps_all = |key| list(&old[key]).iter().all(|it| list(&new[key]).contains(it));
        let permissions = "default_member_permissions";
        let is_as_open = keeps_all("contexts")
            && keeps_all("integration_types")
            && (new[permissions].is_null() || new[permissions] == old[permissions]);
        let flaws = [
            (old["type"] != new["type"], "has another type"),
            (has_moved_up, "has moved up"),
            (!is_as_open, "is offered in fewer places"),
            (!takes_as_much(old, new), "takes fewer values"),
        ];
        found.extend(flaws.iter().filter(|it| it.0).map(|(_, flaw)| format!("{name} {flaw}")));
        let within = breaks(&old["options"], &new["options"]);
        found.extend(within.iter().map(|flaw| format!("{name} {flaw}")));
    }
    let was_required = |new: &Value| {
        list(released).iter().any(|old| old["name"] == new["name"] && old["required"] == true)
    };
    let required = list(today).iter().filter(|it| it["required"] == true && !was_required(it));
    found.extend(required.map(|it| format!("{} is newly required", it["name"].as_str().unwrap())));
    found
}

fn takes_as_much(old: &Value, new: &Value) -> bool {
    let bound = |option: &Value, key, none| option[key].as_i64().unwrap_or(none);
    let offers = |old: &Value| list(&new["choices"]).iter().any(|it| it["value"] == old["value"]);
    let has_the_choices = old["choices"].is_array() && list(&old["choices"]).iter().all(offers);
    bound(new, "min_value", i64::MIN) <= bound(old, "min_value", i64::MIN)
        && bound(new, "max_value", i64::MAX) >= bound(old, "max_value", i64::MAX)
        && (new["choices"].is_null() || has_the_choices)
}

fn assert_keeps_every_line(name: &str, today: &[&str]) {
    for pin in pins(name, &today.join("\n")) {
        assert_eq!(Vec::from_iter(pin.lines().filter(|line| !today.contains(line))), [""; 0]);
    }
}

/// Every release's pin of this name, without the header that it may have. Leaves today's.
fn pins(name: &str, today: &str) -> Vec<String> {
    let next = format!("{}__{name}.snap", env!("CARGO_PKG_VERSION"));
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(next), today).unwrap();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/releases/snapshots");
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let files = files.filter(|path| path.to_string_lossy().ends_with(&format!("__{name}.snap")));
    let texts = files.map(|path| fs::read_to_string(path).unwrap());
    let pins = Vec::from_iter(texts.map(|text| text.rsplit("\n---\n").next().unwrap().to_owned()));
    assert!(!pins.is_empty(), "nothing is pinned as {name}");
    pins
}
