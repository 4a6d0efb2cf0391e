//! What holds for every text.

use proptest::prelude::*;

use super::generate::{jumble, request, seeded};
use super::*;
use crate::platform::chance::Seeded;
use crate::platform::discord::markdown::length;

fn answer(typed: &str, language: Language, limit: usize) -> Result<String, Error> {
    let request = parse(typed)?;
    Ok(text::reply(&request.roll(&mut Seeded::new(1))?, language, limit))
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn any_text_gets_a_result_or_an_error_that_fits_a_message(
        typed in prop_oneof![4 => jumble(), 1 => any::<String>()],
    ) {
        let language = Language::German;
        let answer = answer(&typed, language, 2_000).unwrap_or_else(|it| text::error(&it, language));
        prop_assert!((1..=2_000).contains(&length(&answer)) && !answer.contains('⟦'));
    }

}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_echo_parses_back_to_the_same_roll(typed in prop_oneof![3 => request(), 1 => jumble()]) {
        if let Ok(request) = parse(&typed) {
            let echo = request.to_string();
            prop_assert_eq!(crate::dice::parse_strictly(&echo), Ok(request.clone()));
            prop_assert_eq!(parse(&echo), Ok(request));
        }
    }

    #[test]
    fn a_reply_keeps_to_any_limit(typed in request(), limit in 0..400_usize) {
        if let Ok(reply) = answer(&typed, Language::English, limit) {
            prop_assert!(length(&reply) <= limit);
        }
    }
}

#[test]
fn most_generated_requests_are_valid() {
    use proptest::strategy::ValueTree;
    let (mut runner, texts) = (proptest::test_runner::TestRunner::deterministic(), request());
    let texts = (0..100).map(|_| texts.new_tree(&mut runner).unwrap().current());
    assert!(texts.filter(|text| parse(text).is_ok()).count() > 50);
}
