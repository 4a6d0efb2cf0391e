//! The buttons of a lobby.

use super::authority::{self, Power};
use super::{find, guards};
use crate::features::battle::open::{BattleHandle, OpenGame, OpenLobby};
use crate::features::battle::rules::teams::Team;
use crate::features::battle::rules::{Entrant, Lobby, LobbyRefusal};
use crate::features::battle::state::{BattleId, StartedGame};
use crate::features::battle::text::{self, refusals};
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::{bold, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply, refusal};
use crate::service::outbox::Outgoing;

/// Discord's own limit. It is applied again, since the size of every list of players rests on it.
const LONGEST_NAME: usize = 32;

/// A lobby whose message has been deleted would otherwise block its channel for weeks.
pub async fn show_again(context: &Context, (id,): (BattleId,)) -> Handled {
    let open = find::lobby(context, id).await?;
    let (handle, lobby) = (open.handle, open.lobby());
    Ok(Reply::public(handle.lobby_message(lobby, String::new())))
}

pub async fn join(context: &Context, (id,): (BattleId,)) -> Handled {
    let open = find::lobby(context, id).await?;
    let entrant = Entrant::new(context.user, entrant_name(&context.name));
    change(context, open, |lobby| lobby.join(entrant, context.now()))
}

pub async fn pick_team(context: &Context, (id, team): (BattleId, Team)) -> Handled {
    let open = find::lobby(context, id).await?;
    let entrant = Entrant::new(context.user, entrant_name(&context.name));
    change(context, open, |lobby| lobby.pick_team(entrant, team, context.now()))
}

pub async fn leave(context: &Context, (id,): (BattleId,)) -> Handled {
    let open = find::lobby(context, id).await?;
    change(context, open, |lobby| lobby.leave(&context.user, context.now()).map(drop))
}

pub async fn start(context: &Context, (id,): (BattleId,)) -> Handled {
    let open = find::lobby(context, id).await?.pressed_in(context.pressed_message);
    let moderator = authority::over_lobby(context, &open, Power::Run)?;
    let (handle, lobby) = (open.handle, open.lobby());
    guards::app_can_post(context)?;
    let (game, started) =
        lobby.start(context.now(), &mut context.work.chance()).map_err(|it| refuse(context, it))?;
    let mut state = StartedGame::new(
        game,
        lobby.entrants().iter().map(|entrant| entrant.id),
        lobby.host,
        context.now(),
    );
    state.is_in_thread = context.place.is_thread();
    let message = text::lobby::started(handle.location.language, lobby, state.game.view());
    OpenGame::start(handle, state, started, &moderator).look().await?;
    open.show(&message);
    Ok(show(context, handle, message))
}

/// The question takes the place of the lobby's buttons, so that its answer can close that message.
pub async fn ask_cancel(context: &Context, (id,): (BattleId,)) -> Handled {
    let open = find::lobby(context, id).await?;
    authority::to_arrange(context, &open)?;
    let language = open.handle.location.language;
    Ok(show(
        context,
        open.handle,
        text::lobby::ask_cancel(language, id, open.lobby(), &context.name),
    ))
}

/// Anyone may keep the lobby, so that a question left open holds nobody up.
pub async fn cancel(context: &Context, (id, is_sure): (BattleId, bool)) -> Handled {
    let open = find::lobby(context, id).await?;
    let handle = open.handle;
    if !is_sure {
        return Ok(show(context, handle, handle.lobby_message(open.lobby(), String::new())));
    }
    authority::to_arrange(context, &open)?;
    let name = bold(&context.name);
    let farewell = t!(handle.location.language, "battle-lobby-cancelled", name = name).into();
    open.pressed_in(context.pressed_message).delete(&farewell);
    Ok(show(context, handle, farewell))
}

pub async fn withdraw(context: &Context, (id, is_sure): (BattleId, bool)) -> Handled {
    if !is_sure {
        return Ok(Reply::update(t!(context.language, "battle-unchanged")));
    }
    let open = find::lobby(context, id).await?;
    let language = open.handle.location.language;
    let news = |name: &str| t!(language, "battle-lobby-left", name = name);
    remove(context, open, context.user, news, || refuse(context, LobbyRefusal::NotJoined))?;
    Ok(Reply::update(t!(context.language, "battle-withdrawn")))
}

/// Takes someone out of a lobby from afar, and returns their name. If none of its messages is
/// within reach, the channel gets a new one.
pub fn remove(
    context: &Context,
    open: OpenLobby<'_>,
    user: UserId,
    news: impl FnOnce(&str) -> String,
    if_absent: impl FnOnce() -> Failure,
) -> Result<String, Failure> {
    let (handle, is_shown) = (open.handle, open.has_known_message());
    let (name, message) = open.update(|lobby| {
        let name = bold(&lobby.leave(&user, context.now()).map_err(|_| if_absent())?.name);
        let news = news(&name);
        let message = if is_shown { news.into() } else { handle.lobby_message(lobby, news) };
        Ok::<_, Failure>((name, message))
    })?;
    handle.send(Outgoing::to_channel(handle.location.channel, message));
    Ok(name)
}

pub fn entrant_name(name: &str) -> String {
    shorten(name, LONGEST_NAME).into()
}

pub fn refuse(context: &Context, reason: LobbyRefusal) -> Failure {
    let text = refusals::lobby(context.language, reason);
    refusal(if reason == LobbyRefusal::Full {
        guards::with_other_place(context, text)
    } else {
        text
    })
}

/// Lets a rule change the lobby, and brings its message up to date.
fn change(
    context: &Context,
    open: OpenLobby<'_>,
    rule: impl FnOnce(&mut Lobby<UserId>) -> Result<(), LobbyRefusal>,
) -> Handled {
    let handle = open.handle;
    open.pressed_in(context.pressed_message).update(|lobby| {
        rule(lobby).map_err(|reason| refuse(context, reason))?;
        Ok(show(context, handle, handle.lobby_message(lobby, String::new())))
    })
}

/// Changes the lobby's message in place, and keeps an edit from afar from undoing that.
fn show(context: &Context, handle: BattleHandle, message: Message) -> Reply {
    if let Some(shown_in) = context.pressed_message {
        handle.live_lobby(shown_in, message.clone()).replace_waiting(handle.work);
    }
    Reply::update(message)
}
