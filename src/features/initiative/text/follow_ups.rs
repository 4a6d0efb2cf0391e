//! The controls that a roll carries in a fight.

use super::list::next_button;
use crate::dice::Outcome;
use crate::features::initiative::buttons::{APPLY, Attack, DEFEND, ROLL, Task};
use crate::features::initiative::rules::{Actor, Combatant, System};
use crate::features::initiative::store::StoredFight;
use crate::features::initiative::verdict::Verdict;
use crate::features::sheet;
use crate::features::sheet::rules::follow_up::Hit;
use crate::platform::discord::component::{Button, Menu, MenuOption};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::escape;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Request, Stamped};

impl StoredFight {
    /// **Next** after a miss. Otherwise **Defend**, unless nobody could answer: a hidden foe's attack is
    /// private, and D&D's natural 20 settles it. A character's own roll may have **Damage** already.
    pub fn after_attack(
        &self,
        attacker: &Combatant,
        attack: &Outcome,
        damage: Option<Task>,
        language: Language,
    ) -> Vec<Button> {
        let (system, turn) = (self.tracker.fight().system, self.tracker.turn_of(attacker.id));
        let (Some(hit), Some(rolled)) =
            (Hit::of(attack, system.for_sheets()), attack.rolls.first())
        else {
            return Vec::from_iter(self.end_of_turn(turn, language));
        };
        let is_open = !attacker.id.is_hidden && (system, hit) != (System::Dnd5e, Hit::Critical);
        let defend = rolled.total().filter(|_| is_open).map(|total| {
            let die = rolled.first_term_value().filter(|_| system == System::Pf2e);
            let id = DEFEND.id((self.id, attacker.player().is_some(), Attack { total, die, turn }));
            Button::new(id, t!(language, "init-defend")).emoji("🛡️")
        });
        let damages = hit.damages().iter().filter_map(|&is_critical| {
            let id = ROLL.id((self.id, attacker.id, Task { is_critical, ..damage? }));
            Some(Button::new(id, sheet::text::roll::damage(is_critical, language)))
        });
        defend.into_iter().chain(damages).collect()
    }

    pub fn after_defence(
        &self,
        message: Message,
        against: Option<Attack>,
        (defender, defence): (&Combatant, &Outcome),
        language: Language,
    ) -> Message {
        match against.and_then(|attack| Some((attack, Verdict::by_roll(attack, defence)?))) {
            Some(judged) => self.with_verdict(message, judged, defender, language),
            None => message,
        }
    }

    pub fn with_verdict(
        &self,
        message: Message,
        (attack, verdict): (Attack, Verdict),
        defender: &Combatant,
        language: Language,
    ) -> Message {
        // In The Dark Eye the total is only a die that was low enough.
        let total = match self.tracker.fight().system.is_dark_eye() {
            true => String::new(),
            false => format!(" ({})", attack.total),
        };
        let (name, word) = (escape(&defender.name), verdict.to_string());
        let line = t!(language, "init-against", verdict = word, name = name, attack = total);
        let ends_the_turn = matches!(verdict, Verdict::Miss | Verdict::Tie);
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
                let system = self.tracker.fight().system.to_string();
                let question = t!(language, "init-apply", damage = damage, system = system);
                message.menu(Menu::new(id, question, options))
            },
        )
    }
}
