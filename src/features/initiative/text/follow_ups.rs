//! The controls that a roll carries in a fight.

use super::list::next_button;
use crate::dice::{Degree, Judgement, Outcome};
use crate::features::initiative::buttons::{APPLY, Attack, DEFEND, ROLL, Task};
use crate::features::initiative::rules::{Actor, Combatant};
use crate::features::initiative::store::StoredFight;
use crate::games::rolling::defence;
use crate::games::rolling::follow_up::damage_buttons;
use crate::platform::discord::component::{Button, Menu, MenuOption};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::escape;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Request, Stamped};

impl StoredFight {
    /// **Next** after a miss. Otherwise **Defend**, unless nobody could answer: a hidden foe's attack is
    /// private, and a natural 20 can settle it. A character's own roll may have **Damage** already.
    pub fn after_attack(
        &self,
        attacker: &Combatant,
        attack: &Outcome,
        damage: Option<Task>,
        language: Language,
    ) -> Vec<Button> {
        let (game, turn) = (self.tracker.fight().game, self.tracker.turn_of(attacker.id));
        let judgement = game.rules.judge(attack);
        let Some(rolled) = attack.rolls.first().filter(|_| judgement.success != Some(false)) else {
            return Vec::from_iter(self.end_of_turn(turn, language));
        };
        let is_open = !attacker.id.is_hidden && !judgement.is_certain_hit();
        let defend = rolled.total().filter(|_| is_open).map(|total| {
            let die = rolled.first_term_value();
            let id = DEFEND.id((self.id, attacker.player().is_some(), Attack { total, die, turn }));
            Button::new(id, t!(language, "init-defend")).emoji("🛡️")
        });
        let damages = damage_buttons(judgement.degree, language).into_iter().filter_map(
            |(is_critical, label)| {
                let id = ROLL.id((self.id, attacker.id, Task { is_critical, ..damage? }));
                Some(Button::new(id, label))
            },
        );
        defend.into_iter().chain(damages).collect()
    }

    pub fn after_defence(
        &self,
        message: Message,
        against: Option<Attack>,
        (defender, defence): (&Combatant, &Outcome),
        language: Language,
    ) -> Message {
        match against
            .and_then(|attack| Some((attack, defence::judge_attack(attack.total, defence)?)))
        {
            Some(judged) => self.with_verdict(message, judged, defender, language),
            None => message,
        }
    }

    pub fn with_verdict(
        &self,
        message: Message,
        (attack, judgement): (Attack, Judgement),
        defender: &Combatant,
        language: Language,
    ) -> Message {
        let total = match self.tracker.fight().game.fight_rules().shows_attack_total {
            true => format!(" ({})", attack.total),
            false => String::new(),
        };
        let word = match (judgement.success, judgement.degree) {
            (Some(true), Degree::Critical) => "critical",
            (Some(true), _) => "hit",
            (Some(false), _) => "miss",
            (None, _) => "tie",
        };
        let name = escape(&defender.name);
        let line = t!(language, "init-against", verdict = word, name = name, attack = total);
        let ends_the_turn = judgement.success != Some(true);
        message
            .line(&line)
            .buttons(self.end_of_turn(attack.turn.filter(|_| ends_the_turn), language))
    }

    /// **Next** for a reply that may end this turn, unless it is over. By then the list has scrolled
    /// off a phone's screen.
    pub fn end_of_turn(&self, turn: Option<u32>, language: Language) -> Option<Button> {
        turn.filter(|it| *it == self.tracker.turn()).map(|it| next_button(self.id, it, language))
    }

    /// Adds the menu that applies the damage which this request has rolled. Everyone can read it.
    pub fn with_targets(
        &self,
        message: Message,
        request: &Request,
        attacker: &Combatant,
        damage: i64,
        language: Language,
    ) -> Message {
        let damage = u32::try_from(damage.max(0)).unwrap_or(u32::MAX);
        let mut targets = self.tracker.fight().seen_by(Actor::Player(request.user));
        targets
            .retain(|it| it.takes_turns() && it.player().is_some() != attacker.player().is_some());
        // Unlike the order of turns, this one stays the same all through the fight.
        targets.sort_by_key(|it| it.id);
        targets.chunks(limits::MENU_OPTIONS).enumerate().fold(
            message,
            |message, (page, targets)| {
                let stamped = Stamped { value: damage, stamp: self.tracker.turn_of(attacker.id) };
                let id = APPLY.id((self.id, request.id, request.user, stamped, page));
                let options = targets.iter().map(|it| MenuOption::new(&it.name, it.id));
                let question =
                    (self.tracker.fight().game.fight_rules().deal_damage)(language, damage);
                message.menu(Menu::new(id, question, options))
            },
        )
    }
}
