//! The odds of any roll come quickly, and its mean lies within its range.

#![no_main]

use tablekeep::unstable::dice::odds::Odds;
use tablekeep::unstable::games;

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let Ok(request) = games::parse(typed) else { return };
    let Ok(odds) = Odds::judged(&request.parts[0].roll, request.check) else { return };
    if let Some((least, most)) = odds.range() {
        let slack = 1e-6 * (least as f64).abs().max(most as f64).max(1.0);
        assert!((least as f64 - slack..=most as f64 + slack).contains(&odds.mean()));
    }
});
