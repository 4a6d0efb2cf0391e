//! Keeps what another feature had to ask a player, so that nothing asks again.

use super::{store, text};
use crate::games::Game;
use crate::games::sheet::MAX_ROLLS;
use crate::games::sheet::character::{Character, LONGEST_LINES, Source};
use crate::games::sheet::{Values, lines, names};
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, refusal};

/// Sets the lines `name: value` of one of the caller's characters, and returns it.
/// Without a `character`, the caller gets a new one of this name and game.
/// The character must have been read after [`lock_own`].
pub async fn keep_answers(
    context: &Context,
    character: Option<&Character>,
    answers: &[(&str, &str)],
    (name, game): (&str, &'static Game),
) -> Result<Character, Failure> {
    let language = context.language;
    let (id, source) = match character {
        Some(character) => (Some(character.id), character.source.clone()),
        None => (None, Source::blank(&names::normalize(name, names::LONGEST), game)),
    };
    let read = read_answers(context, answers, source.game)?;
    let too_many = || refusal(t!(language, "sheet-line-too-many", limit = MAX_ROLLS));
    let character =
        store::save(context, id, &source.with_values(read).ok_or_else(too_many)?).await?;
    if id.is_none() {
        store::choose(context, character.id);
    }
    Ok(character)
}

/// Reads the lines `name: value` as a sheet of that game would.
pub fn read_answers(
    context: &Context,
    answers: &[(&str, &str)],
    game: &'static Game,
) -> Result<Values, Failure> {
    let line =
        |(name, value): &(&str, &str)| names::normalize(&format!("{name}: {value}"), LONGEST_LINES);
    let read = lines::read(&Vec::from_iter(answers.iter().map(line)).join("\n"), "", game);
    read.map(|it| it.values)
        .map_err(|bad| refusal(text::import::bad_answer(&bad, context.language)))
}

/// Nobody else can add to or change the caller's characters until the transaction ends.
pub fn lock_own(context: &Context) {
    store::lock(context.tx(), context.user);
}
