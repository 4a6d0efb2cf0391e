//! Pausing, paying and ending a game. The channel is told each time, and by whom.

use jiff::Timestamp;

use super::authority::{self, Power};
use super::{answer, find, guards, limits};
use crate::features::battle::open::{GameChange, OpenBattle};
use crate::features::battle::rules::event::{Ending, PauseCause};
use crate::features::battle::rules::{Game, Record, Refusal};
use crate::features::battle::state::BattleId;
use crate::features::battle::text::questions;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply, refusal};

pub async fn pause(context: &Context) -> Handled {
    let pause = |game: &mut Game, now| game.pause(PauseCause::Moderator, now);
    let open = find::game_here(context).await?;
    open.update(|game| moderate(context, game, Power::Run, pause)).await?;
    Ok(Reply::private(t!(context.language, "battle-did-pause")))
}

/// Any player may resume a game that paused for want of players.
pub async fn resume(context: &Context) -> Handled {
    let open = find::game_here(context).await?;
    let room = match open.opener_if_paused() {
        Some(opener) => limits::to_resume(context, opener).await,
        None => Ok(()),
    };
    open.update(|game| {
        let is_abandoned = game.rules().clock().paused() == Some(PauseCause::Abandoned);
        let moderator = if is_abandoned && game.state.seat_of(context.user).is_ok() {
            authority::caller(context)
        } else {
            authority::over_game(context, game, Power::Run)?
        };
        room?;
        guards::app_can_post(context)?;
        answer::change(context, game, Some(&moderator), Game::resume)?;
        Ok(Reply::private(t!(context.language, "battle-did-resume")))
    })
    .await
}

pub async fn distribute(context: &Context) -> Handled {
    let open = find::game_here(context).await?;
    open.update(|game| {
        let pay = |game: &mut Game, now| game.distribute_extra(now, &mut context.work.chance());
        moderate(context, game, Power::Intervene, pay)?;
        answer::tell(context, game, t!(context.language, "battle-did-distribute"))
    })
    .await
}

pub async fn ask_finish(context: &Context) -> Handled {
    let language = context.language;
    let game = match find::here(context).await? {
        OpenBattle::Game(open) => open.look().await?,
        OpenBattle::Lobby(open) => {
            return Err(answer::point_to(context, &open, t!(language, "battle-finish-lobby")));
        }
    };
    authority::over_game(context, &game, Power::Finish)?;
    answer::ensure_not_over(context, &game)?;
    Ok(Reply::private(questions::finish(&game.public(language))))
}

pub async fn finish(context: &Context, (id, is_sure): (BattleId, bool)) -> Handled {
    if !is_sure {
        return Ok(Reply::update(t!(context.language, "battle-unchanged")));
    }
    let open = find::game(context, id).await?;
    open.update(|game| moderate(context, game, Power::Finish, Game::finish)).await?;
    Ok(Reply::update(t!(context.language, "battle-finished")))
}

/// Anyone may free the channel of a deserted game. Nobody wins it, so nobody gains by that.
pub async fn call_off(context: &Context, (id,): (BattleId,)) -> Handled {
    let open = find::game(context, id).await?;
    open.update(|game| {
        answer::ensure_not_over(context, game)?;
        if !game.state.is_deserted(context.now()) {
            return Err(refusal(t!(context.language, "battle-not-deserted")));
        }
        let caller = authority::caller(context);
        answer::change(context, game, Some(&caller), |it, now| it.end(Ending::CalledOff, now))?;
        Ok(Reply::update(t!(context.language, "battle-called-off")))
    })
    .await
}

fn moderate(
    context: &Context,
    game: &mut GameChange,
    power: Power,
    rule: impl FnOnce(&mut Game, Timestamp) -> Result<Vec<Record>, Refusal>,
) -> Result<(), Failure> {
    let moderator = authority::over_game(context, game, power)?;
    answer::change(context, game, Some(&moderator), rule)
}
