//! The list that everyone sees.

use super::lines::{line, rules_name, with_lines};
use crate::features::initiative::buttons::{ATTACK, HIT, JOIN, NEXT, ROLL_FOR_LIFE, ROLLS, UNDO};
use crate::features::initiative::rules::PublicFight;
use crate::features::initiative::store::FightId;
use crate::games::attack::Call;
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::escape;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

pub fn list(id: FightId, fight: &PublicFight, leader: UserId, language: Language) -> Message {
    let join_style = if fight.round == 0 { Style::Success } else { Style::Secondary };
    let for_life = fight.roll_for_life.as_ref().map(|name| {
        let label = Call::new(&name.to_lowercase().replace(' ', "-"), name, 0).in_words(language);
        Button::new(ROLL_FOR_LIFE.id((id, fight.turn)), label).style(Style::Danger)
    });
    with_combatants(heading(fight, leader, language), fight, language)
        .buttons(
            [
                next_button(id, fight.turn, language),
                Button::new(ATTACK.id((id, fight.turn)), t!(language, "init-attack")).emoji("⚔️"),
                Button::new(HIT.id((id,)), t!(language, "init-hit")),
            ]
            .into_iter()
            .chain(for_life),
        )
        .buttons([
            Button::new(JOIN.id((id,)), t!(language, "init-join")).style(join_style),
            Button::new(ROLLS.id((id,)), t!(language, "init-rolls")),
            Button::new(UNDO.id((id,)), t!(language, "init-undo")),
        ])
}

/// What stays of an earlier list that a reply quotes.
pub fn remnant(fight: &PublicFight, language: Language) -> String {
    match fight.current() {
        Some(current) => format!("-# ⚔️ {}: {}", round(fight, language), escape(&current.name)),
        None => format!("-# ⚔️ {}", rules_name(fight.game, language)),
    }
}

pub fn closed_list(fight: &PublicFight, language: Language) -> Message {
    let mut fight = fight.clone();
    fight.combatants.iter_mut().for_each(|it| it.is_current = false);
    with_combatants(t!(language, "init-closed", rounds = fight.round), &fight, language)
}

pub(super) fn next_button(id: FightId, turn: u32, language: Language) -> Button {
    Button::new(NEXT.id((id, turn)), t!(language, "init-next")).style(Style::Primary)
}

pub(super) fn heading(fight: &PublicFight, leader: UserId, language: Language) -> String {
    let Some(current) = fight.current() else {
        let game = rules_name(fight.game, language);
        return t!(language, "init-gathering", game = game, leader = leader.mention());
    };
    let round = round(fight, language);
    let (name, player) = (escape(&current.name), current.player.unwrap_or(leader).mention());
    t!(language, "init-turn", round = round, name = name, player = player)
}

fn round(fight: &PublicFight, language: Language) -> String {
    match fight.game.initiative.pass_cost {
        Some(_) => {
            t!(language, "init-round-and-pass", round = fight.round, pass = fight.pass)
        }
        None => t!(language, "init-round", round = fight.round),
    }
}

fn with_combatants(heading: String, fight: &PublicFight, language: Language) -> Message {
    with_lines(Message::text(heading), &lines_of(fight, language))
}

pub fn lines_of(fight: &PublicFight, language: Language) -> Vec<String> {
    fight.combatants.iter().map(|it| line(it, [], language)).collect()
}
