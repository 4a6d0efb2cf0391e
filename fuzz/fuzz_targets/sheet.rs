//! Any file is imported or refused. What is imported keeps to the limits, and each of its rolls parses.

#![no_main]

use tablekeep::unstable::games::import;
use tablekeep::unstable::games::rolling::Adjustment;
use tablekeep::unstable::games::sheet::MAX_ROLLS;
use tablekeep::unstable::games::sheet::names::LONGEST;
use tablekeep::unstable::sheet::text;
use tablekeep::unstable::{Language, games};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let sheet = match import::read(file, "hero.xml") {
        Ok(imported) => imported.sheet,
        Err(problem) => {
            return assert!(!text::import::problem(&problem, Language::German).is_empty());
        }
    };
    assert!(!sheet.name.is_empty() && sheet.values.rolls.len() <= MAX_ROLLS);
    for roll in &sheet.values.rolls {
        assert!((1..=LONGEST).contains(&roll.name.encode_utf16().count()), "{roll:?}");
        assert!(games::parse_strictly(&roll.dice).is_ok(), "{roll:?}");
        sheet.prepare(roll, Adjustment::by(-3)).ok();
    }
});
