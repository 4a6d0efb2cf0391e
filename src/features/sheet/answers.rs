//! Keeps what another feature had to ask a player, so that nothing asks again.

use super::rules::character::{Character, MOST_CHARACTERS, Source};
use super::rules::sheet::{MOST_ROLLS, System};
use super::rules::{lines, names};
use super::{store, text};
use crate::platform::discord::modal::LONGEST_INPUT;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, refusal};

impl Character {
    /// Whether it can play at a table of this system.
    pub fn fits(&self, system: System) -> bool {
        system == System::Other || system == self.sheet.system
    }
}

/// Sets the lines `name: value` of the character in use here, and returns that character. If none
/// [fits](Character::fits) the `system`, it makes one with this `name`.
pub async fn keep_answers(
    context: &Context,
    answers: &[(&str, &str)],
    (name, system): (&str, System),
) -> Result<Character, Failure> {
    let (tx, language) = (context.tx(), context.language);
    store::lock(tx, context.user);
    let (in_use, known) =
        tokio::try_join!(store::character(context, None), store::names(tx, context.user))?;
    let (id, source) = match in_use.filter(|it| it.fits(system)) {
        Some(character) => (Some(character.id), character.source),
        None if known.len() >= MOST_CHARACTERS => {
            return Err(refusal(t!(language, "sheet-too-many", limit = MOST_CHARACTERS)));
        }
        None => (None, Source::blank(&names::unused(name, &known, |it| &it.1), system)),
    };
    let line =
        |(name, value): &(&str, &str)| names::normalize(&format!("{name}: {value}"), LONGEST_INPUT);
    let text = Vec::from_iter(answers.iter().map(line)).join("\n");
    let read = lines::read(&text, &source.name, source.system)
        .map_err(|bad| refusal(text::import::bad_answer(&bad, language)))?;
    let too_many = || refusal(t!(language, "sheet-line-too-many", limit = MOST_ROLLS));
    let character =
        store::save(context, id, &source.with_values(read.values).ok_or_else(too_many)?).await?;
    store::choose(context, character.id);
    Ok(character)
}
