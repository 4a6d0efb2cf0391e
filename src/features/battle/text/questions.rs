//! Private questions before something that cannot be undone.

use super::{PublicGame, overview};
use crate::features::battle::buttons::{self, Handover, Kicked};
use crate::features::battle::rules::Lobby;
use crate::features::battle::state::BattleId;
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::ButtonKind;

pub fn finish(public: &PublicGame) -> Message {
    let question = overview::noting_pause(public, t!(public.language, "battle-ask-finish"));
    confirm(public.language, question, &buttons::FINISH, public.id)
}

pub fn forfeit(public: &PublicGame) -> Message {
    let question = overview::noting_pause(public, t!(public.language, "battle-ask-forfeit"));
    confirm(public.language, question, &buttons::FORFEIT, public.id)
}

pub fn call_off(public: &PublicGame) -> Message {
    let (language, id) = (public.language, buttons::CALL_OFF.id((public.id,)));
    let question = overview::noting_pause(public, t!(language, "battle-ask-call-off"));
    let button = Button::new(id, t!(language, "battle-call-off")).style(Style::Danger);
    Message::text(question).buttons([button])
}

pub fn withdraw(language: Language, id: BattleId) -> Message {
    confirm(language, t!(language, "battle-ask-withdraw"), &buttons::WITHDRAW, id)
}

pub fn kick_from_lobby(language: Language, id: BattleId, lobby: &Lobby<UserId>) -> Message {
    let options = lobby.entrants().iter().map(|it| MenuOption::new(&it.name, it.id));
    Message::text(t!(language, "battle-ask-kick")).menu(kick_menu(language, id, options))
}

pub fn kick_from_game(public: &PublicGame) -> Message {
    let options = public.view.on_board().map(|tank| {
        let kicked = public.user(tank.seat).map_or(Kicked::Bot(tank.seat), Kicked::Person);
        MenuOption::new(public.menu_entry(tank.seat), kicked)
            .description(overview::figures(public, tank))
    });
    let question = overview::noting_pause(public, t!(public.language, "battle-ask-kick"));
    Message::text(question).menu(kick_menu(public.language, public.id, options))
}

/// Sleepers and computer tanks come first, since nobody will miss theirs.
pub fn replace(public: &PublicGame, latecomer: UserId, name: &str) -> Message {
    let mut tanks: Vec<_> = public.view.on_board().collect();
    tanks.sort_by_key(|tank| (!tank.is_alive(), !tank.is_asleep, tank.bot.is_none()));
    let options = tanks.into_iter().map(|tank| {
        let handover = Handover { seat: tank.seat, name: name.into() };
        MenuOption::new(public.menu_entry(tank.seat), handover)
            .description(overview::figures(public, tank))
    });
    let (language, id) = (public.language, buttons::REPLACE.id((public.id, latecomer)));
    Message::text(t!(language, "battle-ask-replace", name = bold(name))).menu(Menu::new(
        id,
        t!(language, "battle-replace-menu"),
        options,
    ))
}

fn confirm(
    language: Language,
    question: String,
    answer: &ButtonKind<(BattleId, bool)>,
    id: BattleId,
) -> Message {
    Message::text(question).buttons([
        Button::new(answer.id((id, true)), t!(language, "battle-confirm")).style(Style::Danger),
        Button::new(answer.id((id, false)), t!(language, "battle-keep-playing")),
    ])
}

/// The menu lists stored names, so it reaches someone who has left the server.
fn kick_menu(language: Language, id: BattleId, options: impl Iterator<Item = MenuOption>) -> Menu {
    Menu::new(buttons::KICK.id((id,)), t!(language, "battle-kick-menu"), options)
}
