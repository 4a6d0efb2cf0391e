//! One combatant as a line, and many lines within a message's limits.

use crate::features::initiative::rules::{Ends, Health, PublicCombatant};
use crate::games::Game;
use crate::games::state::harm::Status;
use crate::platform::discord::embed::Embed;
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{self, escape, first_pieces, length, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

const COLOUR: u32 = 0xc0_39_2b;
/// For all lines together, however many embeds they take.
const ROOM: usize = limits::EMBED_TOTAL - 100;

/// Conditions come last, since they give way first.
pub(super) fn line(
    combatant: &PublicCombatant,
    secrets: impl IntoIterator<Item = String>,
    language: Language,
) -> String {
    let PublicCombatant { initiative, is_current, takes_turns, .. } = *combatant;
    let name = match escape(&combatant.name) {
        name if is_current => format!("▶ **{name}**"),
        name if !takes_turns => format!("~~{name}~~"),
        name => name,
    };
    let health = Some(health(&combatant.health, language))
        .filter(|_| combatant.health != Health::Word(Status::Unhurt));
    let conditions = combatant.conditions.iter().map(|(condition, ends)| {
        let note = escape(&condition.in_words(combatant.game, language));
        match ends {
            Some(Ends::At(end)) => t!(language, "init-note-until", note = note, round = end.round),
            Some(Ends::AsNextTurnStarts) => {
                t!(language, "init-note-until-turn", note = note, edge = "start")
            }
            Some(_) => t!(language, "init-note-until-turn", note = note, edge = "end"),
            None => note,
        }
    });
    // A condition such as `down` may be what the health says already.
    let conditions = conditions
        .filter(|it| health.as_ref().is_none_or(|health| health.rsplit(", ").next() != Some(it)));
    let parts = [format!("`{initiative:>2}` {name}")]
        .into_iter()
        .chain(health.clone())
        .chain(secrets)
        .chain(conditions);
    Vec::from_iter(parts.filter(|it| !it.is_empty())).join(" · ")
}

/// Empty for a hero of whom there is nothing to tell.
pub fn health(health: &Health, language: Language) -> String {
    match health {
        Health::Word(status) => status.in_words(language),
        Health::Exact { sheet, is_hero } => sheet.harm_in_words(*is_hero, language),
    }
}

pub fn rules_name(game: &'static Game, language: Language) -> String {
    (game.fight_rules().name)(language)
}

/// Adds every line. If they do not fit, the longest lose their ends, which is where the conditions are.
pub(super) fn with_lines(mut message: Message, lines: &[String]) -> Message {
    let fits =
        |most: &usize| lines.iter().map(|it| length(it).min(*most) + 1).sum::<usize>() <= ROOM;
    let longest = lines.iter().map(|it| length(it)).max().unwrap_or_default();
    let most = (0..=longest).rev().find(fits).unwrap_or_default();
    // Clients draw only so many emoji in one embed, and a message has only so many embeds.
    let pieces_each = limits::FORMATTED_PIECES / lines.len().div_ceil(limits::EMBEDS).max(1);
    let mut pages = vec![String::new()];
    for line in lines {
        let line = shorten(&first_pieces(line, pieces_each), most).into_owned() + "\n";
        match pages.last_mut() {
            Some(page) if markdown::fits(&format!("{page}{line}"), limits::EMBED_DESCRIPTION) => {
                *page += &line
            }
            _ => pages.push(line),
        }
    }
    for page in pages {
        message = message.embed(Embed::new().description(page.trim_end()).colour(COLOUR));
    }
    message
}
