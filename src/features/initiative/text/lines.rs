//! One combatant as a line, and many lines within a message's limits.

use crate::features::initiative::rules::{Health, PublicCombatant};
use crate::games::Game;
use crate::games::harm::{Body, Condition};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{self, escape, first_pieces, length, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

const COLOUR: u32 = 0xc0_39_2b;
/// For all lines together, however many embeds they take.
const ROOM: usize = limits::EMBED_TOTAL - 100;

/// Notes come last, since they give way first.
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
    let notes = combatant.notes.iter().map(|note| match note.ends {
        Some(end) => t!(language, "init-note-until", note = escape(&note.text), round = end.round),
        None => escape(&note.text),
    });
    let parts = [format!("`{initiative:>2}` {name}")].into_iter();
    let is_worth_saying = combatant.health != Health::Word(Condition::Unhurt);
    let health = is_worth_saying.then(|| health(combatant.health, language));
    Vec::from_iter(parts.chain(health).chain(secrets).chain(notes).filter(|it| !it.is_empty()))
        .join(" · ")
}

/// Empty for a hero of whom there is nothing to tell.
pub fn health(health: Health, language: Language) -> String {
    let word = |it: Condition| t!(language, "init-condition", condition = it.to_string());
    let body = match health {
        Health::Word(condition) => return word(condition),
        Health::Exact(body) => body,
    };
    let figures = match body {
        Body::Points { most: Some(most), lost, .. } => {
            vec![format!("{}/{most}", most.saturating_sub(lost))]
        }
        Body::Points { most: None, lost: 0, .. } => Vec::new(),
        Body::Points { most: None, lost, .. } => vec![t!(language, "init-lost", points = lost)],
        Body::Wounds { wounds, exhaustion, .. } => Vec::from_iter(
            [
                (wounds > 0).then(|| t!(language, "init-wounds", count = wounds)),
                (exhaustion > 0).then(|| t!(language, "init-exhaustion", count = exhaustion)),
                (body.penalty() > 0).then(|| format!("−{}", body.penalty())),
            ]
            .into_iter()
            .flatten(),
        ),
    };
    let condition = Some(body.condition());
    let grave = condition
        .filter(|it| matches!(it, Condition::Staggering | Condition::Down | Condition::Dead));
    Vec::from_iter(figures.into_iter().chain(grave.map(word))).join(", ")
}

pub fn rules_name(game: &'static Game, language: Language) -> String {
    (game.fight_rules().name)(language)
}

/// Adds every line. If they do not fit, the longest lose their ends, which is where the notes are.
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
