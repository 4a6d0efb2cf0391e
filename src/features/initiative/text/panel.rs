//! The leader's copy of the list: every foe with its numbers, and buttons that roll for one.

use super::lines::{line, with_lines};
use super::list::{heading, next_button};
use crate::features::initiative::buttons::{
    ADD_FOES, ATTACK_AS, FOE_ROLL, HIT, Key, OWN_ROLLS, PICK_FOE, REVEAL, UNDO,
};
use crate::features::initiative::rules::{
    Actor, Combatant, Fight, Health, Id, PublicCombatant, PublicFight,
};
use crate::features::initiative::store::{FightId, StoredFight};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::state::harm::ARMOUR;
use crate::platform::discord::component::{Button, CustomId, Menu, MenuOption, Style};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{code, escape, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

const MAX_ROLLS_SHOWN: usize = 6;

/// Without a `picked` foe, its buttons are for the one that is due or whose turn it is.
pub fn leaders_panel(stored: &StoredFight, picked: Option<Id>, language: Language) -> Message {
    panel(stored, picked, Button::new(OWN_ROLLS.id(()), t!(language, "init-own-rolls")), language)
}

fn panel(stored: &StoredFight, picked: Option<Id>, last: Button, language: Language) -> Message {
    let (fight, id) = (stored.tracker.fight(), stored.id);
    let all = fight.seen_by(Actor::Leader);
    let lines = all.iter().map(|it| full_line(fight, it, language));
    let foes = Vec::from_iter(all.iter().copied().filter(|it| it.player().is_none()));
    let due = Vec::from_iter(foes.iter().copied().filter(|it| fight.is_due(it.id)));
    let current = fight.current().filter(|it| it.player().is_none());
    let picked = foes.iter().copied().find(|it| Some(it.id) == picked);
    let picked = picked.or(due.first().copied()).or(current).or(foes.first().copied());

    let mut text = heading(&PublicFight::of(&stored.tracker), stored.leader, language);
    if !due.is_empty() {
        let names = Vec::from_iter(due.iter().map(|it| escape(&it.name))).join(", ");
        text = format!("{text}\n{}", t!(language, "init-due", names = names));
    }
    text += &picked.map(rolls_of).unwrap_or_default();
    let message = with_lines(Message::text(text), &Vec::from_iter(lines));
    let menu_id = |page| PICK_FOE.id((id, page));
    let message = foe_menus(message, &foes, picked, menu_id, &t!(language, "init-pick-foe"));
    let attack = picked.map(|foe| {
        Button::new(ATTACK_AS.id((id, foe.id)), t!(language, "init-attack")).emoji("⚔️")
    });
    let reveal = picked.filter(|foe| foe.id.is_hidden).map(|foe| {
        Button::new(REVEAL.id((id, foe.id)), t!(language, "init-reveal")).style(Style::Success)
    });
    // With many foes, their menus leave no row for it.
    let rolls = picked.filter(|_| foes.len() <= 2 * limits::MENU_OPTIONS).map(|foe| {
        let rolls = foe
            .sheet
            .values
            .rolls
            .iter()
            .filter(|it| it.dice.parse::<i32>().is_err())
            .take(limits::MENU_OPTIONS);
        let options =
            rolls.map(|it| MenuOption::new(&it.name, Key::of(&it.name)).description(&*it.dice));
        Menu::new(FOE_ROLL.id((id, foe.id)), t!(language, "init-foe-rolls"), options)
    });
    rolls
        .into_iter()
        .fold(message, Message::menu)
        .buttons(attack.into_iter().chain(reveal).chain([add_foes_button(id, language), last]))
}

/// The panel with the list's own buttons. If its menus leave no row for them, it has only **Next**.
pub fn leaders_copy(stored: &StoredFight, language: Language) -> Message {
    let (usual, id) = (leaders_panel(stored, None, language), stored.id);
    let next = next_button(id, stored.tracker.turn(), language);
    if !usual.has_room_for_a_row() {
        return panel(stored, None, next, language);
    }
    usual.buttons([
        next,
        Button::new(HIT.id((id,)), t!(language, "init-hit")),
        Button::new(UNDO.id((id,)), t!(language, "init-undo")),
    ])
}

pub fn add_foes_button(id: FightId, language: Language) -> Button {
    Button::new(ADD_FOES.id((id,)), t!(language, "init-add-foes"))
}

/// All that there is to know of a combatant, for whoever controls it.
pub fn details(fight: &Fight, combatant: &Combatant, language: Language) -> String {
    full_line(fight, combatant, language) + &rolls_of(combatant)
}

/// As many menus as the foes need.
fn foe_menus(
    message: Message,
    foes: &[&Combatant],
    picked: Option<&Combatant>,
    id_of_page: impl Fn(usize) -> CustomId,
    placeholder: &str,
) -> Message {
    foes.chunks(limits::MENU_OPTIONS).enumerate().fold(message, |message, (page, foes)| {
        let option =
            |foe: &&Combatant| MenuOption::new(&foe.name, foe.id).selected(Some(*foe) == picked);
        message.menu(Menu::new(id_of_page(page), placeholder, foes.iter().map(option)))
    })
}

/// What a roll is called that was given without a name.
pub fn roll_name(purpose: Purpose, language: Language) -> String {
    t!(language, "init-move", part = format!("{purpose:?}").to_lowercase())
}

pub fn public_line(fight: &Fight, combatant: &Combatant, language: Language) -> String {
    line(&PublicCombatant::of(fight, combatant), [], language)
}

fn full_line(fight: &Fight, combatant: &Combatant, language: Language) -> String {
    let open = PublicCombatant {
        health: Health::exact(combatant),
        ..PublicCombatant::of(fight, combatant)
    };
    let hidden = combatant.id.is_hidden.then(|| "🙈".to_owned());
    line(&open, hidden.into_iter().chain(protection(&combatant.sheet, language)), language)
}

/// A line of small print, or nothing for a foe that has no rolls yet.
fn rolls_of(foe: &Combatant) -> String {
    let rolls =
        foe.sheet.values.rolls.iter().filter(|it| it.group == Group::Combat).take(MAX_ROLLS_SHOWN);
    let rolls = rolls
        .map(|it| format!("{} {}", escape(&shorten(&it.name, 30)), code(&shorten(&it.dice, 100))));
    match Vec::from_iter(rolls).join(" · ") {
        none if none.is_empty() => none,
        rolls => format!("\n-# {}: {rolls}", escape(&foe.name)),
    }
}

fn protection(sheet: &Sheet, language: Language) -> Vec<String> {
    let (health, stat) = (&sheet.game.fight_rules().health, |name| {
        sheet.values.stats.get(name).filter(|it| **it > 0)
    });
    match health.bare_threshold_stat {
        None => {
            let class = sheet.game.fight_rules().class_stat;
            let armour =
                stat(ARMOUR).or(stat(health.armour_stat).filter(|_| health.armour_stat != class));
            let armour = armour.map(|it| t!(language, "init-armour", armour = *it));
            armour
                .into_iter()
                .chain(stat(class).map(|it| t!(language, "init-armour-class", class = *it)))
                .collect()
        }
        Some(bare) => [health.stat, bare]
            .into_iter()
            .filter_map(|name| Some(format!("{} {}", escape(name), stat(name)?)))
            .collect(),
    }
}
