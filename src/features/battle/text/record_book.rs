//! The answer to `/battle record`.

use super::OLIVE;
use crate::features::battle::state::record_book::{Career, RecordBook};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

const PLACES_SHOWN: usize = 25;

/// The best players, and the reader wherever they stand.
pub fn table(language: Language, book: &RecordBook, reader: UserId) -> Message {
    if book.games == 0 {
        return t!(language, "battle-record-empty").into();
    }
    let line = |(career, place): (&Career, usize)| {
        t!(
            language,
            "battle-record-line",
            place = place,
            name = bold(&career.name),
            wins = career.wins,
            games = career.games,
            kills = career.kills,
        )
    };
    let ranked = book.ranking().into_iter().zip(1..);
    let shown = ranked.filter(|(career, place)| *place <= PLACES_SHOWN || career.user == reader);
    Embed::new()
        .colour(OLIVE)
        .title(t!(language, "battle-record-title"))
        .description(Vec::from_iter(shown.map(line)).join("\n"))
        .footer(t!(language, "battle-record-footer", games = book.games))
        .into()
}
