//! Finds the battle that a command or a button is about, settled, or refuses.

use super::answer::{ensure_not_over, point_to, refuse};
use crate::features::battle::open::{GameChange, OpenBattle, OpenGame, OpenLobby};
use crate::features::battle::rules::event::Seat;
use crate::features::battle::state::BattleId;
use crate::features::battle::store::{self, BattleRow};
use crate::features::battle::text::refusals;
use crate::platform::db::DbError;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, refusal};

/// The channel's open battle, or else its last.
pub async fn here(context: &Context) -> Result<OpenBattle<'_>, Failure> {
    let row = store::latest(&context.work, context.place.channel).await?;
    if let Some(battle) = open(context, row)? {
        return Ok(battle);
    }
    let elsewhere = store::channels_with(context.tx(), context.server()?, context.user).await?;
    Err(refusal(refusals::no_battle(context.language, &elsewhere)))
}

/// A button works only in its battle's own channel.
pub async fn by_id(context: &Context, id: BattleId) -> Result<OpenBattle<'_>, Failure> {
    let row = store::by_id(&context.work, id).await?;
    let row = row.filter(|row| row.location().channel == context.place.channel);
    open(context, row)?.ok_or_else(|| refusal(t!(context.language, "battle-gone")))
}

pub async fn game_here(context: &Context) -> Result<OpenGame<'_>, Failure> {
    started(context, here(context).await?)
}

pub async fn game(context: &Context, id: BattleId) -> Result<OpenGame<'_>, Failure> {
    started(context, by_id(context, id).await?)
}

/// Like [`game_here`], but it looks past a new lobby to the game before.
pub async fn last_game_here(context: &Context) -> Result<OpenGame<'_>, Failure> {
    let row = store::latest_started(&context.work, context.place.channel).await?;
    match open(context, row)? {
        Some(battle) => started(context, battle),
        None => game_here(context).await,
    }
}

pub async fn lobby(context: &Context, id: BattleId) -> Result<OpenLobby<'_>, Failure> {
    match by_id(context, id).await? {
        OpenBattle::Lobby(open) => Ok(open),
        OpenBattle::Game(game) => {
            ensure_not_over(context, &*game.look().await?)?;
            Err(refusal(t!(context.language, "battle-already-started")))
        }
    }
}

/// The caller's seat, if they have a tank on the board.
pub fn seat(context: &Context, game: &GameChange) -> Result<Seat, Failure> {
    game.state.seat_of(context.user).map_err(|reason| refuse(context, game, reason))
}

/// Reads and settles a battle. Nothing is left of a lobby that has closed.
pub fn open(context: &Context, row: Option<BattleRow>) -> Result<Option<OpenBattle<'_>>, DbError> {
    let Some(row) = row else { return Ok(None) };
    let battle = OpenBattle::read(&context.work, &row, context.server_language())?.settle();
    Ok(battle.map(|battle| match battle {
        OpenBattle::Game(game) => OpenBattle::Game(game.attended_by(context.user, context.place)),
        lobby => lobby,
    }))
}

fn started<'w>(context: &Context, battle: OpenBattle<'w>) -> Result<OpenGame<'w>, Failure> {
    match battle {
        OpenBattle::Game(game) => Ok(game),
        OpenBattle::Lobby(open) => {
            Err(point_to(context, &open, t!(context.language, "battle-not-started")))
        }
    }
}
