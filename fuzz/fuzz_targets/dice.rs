//! Any text is a roll or an error, a roll's echo is the same roll, every offer is a roll, and
//! all fit into a message.

#![no_main]

use tablekeep::unstable::dice::{limits, text};
use tablekeep::unstable::discord::markdown::length;
use tablekeep::unstable::games;
use tablekeep::unstable::{Language, Seeded};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let read = games::parse(typed);
    let offers = match &read {
        Ok(request) => request.typed.offers().map(str::to_owned).collect(),
        Err(error) => error.offers.clone(),
    };
    offers.iter().for_each(|offer| assert!(games::parse(offer).is_ok(), "{offer}"));
    let reply = read.and_then(|request| {
        let echo = request.to_string();
        // An echo may be longer than what was typed, and so too long to be typed itself.
        if echo.chars().count() <= limits::CHARACTERS {
            assert_eq!(games::parse(&echo).as_ref(), Ok(&request), "{echo}");
        }
        Ok(text::reply(&request.roll(&mut Seeded::new(1))?, Language::German, 2_000))
    });
    let answer = reply.unwrap_or_else(|error| text::error(&error, Language::German));
    assert!((1..=2_000).contains(&length(&answer)));
});
