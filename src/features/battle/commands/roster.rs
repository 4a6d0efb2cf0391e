//! Changing who plays: removing someone, and giving a tank to a late-comer.

use super::authority::{self, Power};
use super::{answer, find, lobby};
use crate::features::battle::buttons::{Handover, Kicked};
use crate::features::battle::open::{GameChange, OpenBattle};
use crate::features::battle::state::{BattleId, MAX_FORMER_PLAYERS};
use crate::features::battle::text::questions;
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::bold;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Opt, Person, Reply, Required, refusal};

pub const LATECOMER: Required<Person> = Opt::user("player").required();

pub async fn ask_kick(context: &Context) -> Handled {
    let language = context.language;
    match find::here(context).await? {
        OpenBattle::Lobby(open) => {
            authority::over_lobby(context, &open, Power::Intervene)?;
            if open.lobby().entrants().is_empty() {
                return Err(refusal(t!(language, "battle-nobody-to-kick")));
            }
            Ok(Reply::private(questions::kick_from_lobby(language, open.handle.id, open.lobby())))
        }
        OpenBattle::Game(open) => {
            let game = open.look().await?;
            authority::over_game(context, &game, Power::Intervene)?;
            answer::ensure_not_over(context, &game)?;
            Ok(Reply::private(questions::kick_from_game(&game.public(language))))
        }
    }
}

pub async fn kick(context: &Context, (id,): (BattleId,)) -> Handled {
    let kicked: Kicked = context.picked()?;
    let name = match find::by_id(context, id).await? {
        OpenBattle::Lobby(open) => {
            let moderator = bold(&authority::over_lobby(context, &open, Power::Intervene)?.name);
            let Kicked::Person(user) = kicked else { return Err(absent(context)) };
            let language = open.handle.location.language;
            let news = |name: &str| {
                t!(language, "battle-lobby-kicked", moderator = moderator, target = name)
            };
            lobby::remove(context, open, user, news, || absent(context))?
        }
        OpenBattle::Game(open) => open.update(|game| kick_from(context, game, kicked)).await?,
    };
    Ok(Reply::update(t!(context.language, "battle-kicked", name = name)))
}

pub async fn ask_replace(context: &Context) -> Handled {
    let (latecomer, game) = (context.required(LATECOMER)?, find::game_here(context).await?);
    let game = game.look().await?;
    authority::over_game(context, &game, Power::Intervene)?;
    answer::ensure_not_over(context, &game)?;
    if latecomer.is_bot {
        return Err(refusal(t!(context.language, "battle-replace-app")));
    }
    let name = lobby::entrant_name(&latecomer.name);
    ensure_is_new(context, &game, latecomer.id, &name)?;
    Ok(Reply::private(questions::replace(&game.public(context.language), latecomer.id, &name)))
}

pub async fn replace(context: &Context, (id, user): (BattleId, UserId)) -> Handled {
    let Handover { seat, name } = context.picked()?;
    let open = find::game(context, id).await?;
    open.update(|game| {
        let moderator = authority::over_game(context, game, Power::Intervene)?;
        ensure_is_new(context, game, user, &name)?;
        let handed = game.hand_over(&moderator, seat, user, lobby::entrant_name(&name));
        handed.map_err(|reason| answer::refuse(context, game, reason))?;
        let name = game.public(context.language).name(seat);
        Ok(Reply::update(t!(context.language, "battle-replaced", name = name)))
    })
    .await
}

/// Returns the name of whoever was removed.
fn kick_from(context: &Context, game: &mut GameChange, kicked: Kicked) -> Result<String, Failure> {
    let moderator = authority::over_game(context, game, Power::Intervene)?;
    let seat = match kicked {
        Kicked::Person(user) => game.state.seat_of(user).ok(),
        // Its tank may have gone to a person since the menu was shown.
        Kicked::Bot(seat) => Some(seat).filter(|&seat| game.state.user_in(seat).is_none()),
    };
    let seat = seat.ok_or_else(|| absent(context))?;
    answer::change(context, game, Some(&moderator), |rules, now| rules.kick(seat, now))?;
    Ok(game.public(context.language).name(seat))
}

/// The dead and those who left have had their tank, and know secrets of it. And a game remembers
/// only so many former players.
fn ensure_is_new(
    context: &Context,
    game: &GameChange,
    user: UserId,
    name: &str,
) -> Result<(), Failure> {
    if game.state.former_players.len() >= MAX_FORMER_PLAYERS {
        let limit = MAX_FORMER_PLAYERS;
        return Err(refusal(t!(context.language, "battle-limit-handovers", limit = limit)));
    }
    match game.state.seat_ever_of(user) {
        Some(_) => Err(refusal(t!(context.language, "battle-replace-seated", name = bold(name)))),
        None => Ok(()),
    }
}

fn absent(context: &Context) -> Failure {
    refusal(t!(context.language, "battle-target-not-playing"))
}
