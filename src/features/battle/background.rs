//! What happens to battles without anyone playing: the tick, expiry, a lost channel, `/forget`.

use std::time::Instant;

use jiff::SignedDuration;

use crate::features::battle::open::OpenBattle;
use crate::features::battle::rules::event::PauseCause;
use crate::features::battle::schedule::later;
use crate::features::battle::state::BattleId;
use crate::features::battle::store::{self, BattleRow};
use crate::platform::db::DbError;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::t;
use crate::platform::panics::catch_panic;
use crate::service::dispatch::Settled;
use crate::service::outbox::{DeliveryReport, DeliveryResult, Undeliverable};
use crate::service::unit_of_work::{Resources, UnitOfWork};

/// Each batch costs two round trips, and keeps its games locked for one.
const MAX_AT_ONCE: usize = 100;
/// A battle that fails is left alone this long, so that it cannot use up every tick.
const REST_AFTER_A_FAILURE: SignedDuration = SignedDuration::from_mins(1);

/// Settles the battles that are due, many in each transaction, until the deadline.
///
/// A transaction that fails is tried again with half as many, until the one at fault is alone.
pub async fn settle_due(resources: &Resources, deadline: Instant) -> anyhow::Result<Settled> {
    let (mut counts, mut at_once) = (Settled::default(), MAX_AT_ONCE);
    while Instant::now() < deadline {
        let work = resources.begin();
        let (now, due) = (work.now(), store::next_due(work.tx(), work.now(), at_once).await?);
        if due.is_empty() {
            return Ok(counts);
        }
        match (settle_all(work, &due).await, &due[..]) {
            (Ok(()), _) => {
                counts.settled += due.len() as u64;
                at_once = MAX_AT_ONCE.min(at_once * 2);
            }
            (Err(error), _)
                if matches!(error.downcast_ref(), Some(DbError::Away(_) | DbError::Busy)) =>
            {
                return Err(error);
            }
            (Err(error), [row]) => {
                let error = format!("{error:#}");
                tracing::error!(battle = row.id().0, error, "a battle could not be settled");
                let db = resources.database.connect().await?;
                store::postpone(&db, row.id(), later(now, REST_AFTER_A_FAILURE)).await?;
                counts.failed += 1;
            }
            (Err(_), _) => at_once = due.len() / 2,
        }
    }
    let work = resources.begin();
    Ok(Settled { left: store::count_due(work.tx(), work.now()).await?, ..counts })
}

pub async fn expire(work: &UnitOfWork) -> anyhow::Result<u64> {
    let (tx, now) = (work.tx(), work.now());
    Ok(store::plans::delete_expired(tx, now).await? + store::delete_expired(tx, now).await?)
}

/// Pauses a game whose players can no longer be told what happens in it.
pub async fn after_post(work: &UnitOfWork, report: DeliveryReport) -> anyhow::Result<()> {
    use Undeliverable::{ChannelGone, NoAccess, ThreadLocked};
    if let DeliveryResult::Failed(ChannelGone | NoAccess | ThreadLocked) = report.result
        && let Some(row) = store::by_id(work, BattleId(report.key)).await?
        && let Some(OpenBattle::Game(open)) = read(work, &row)?.settle()
    {
        // One that is paused or over stays as it is.
        open.update(|game| {
            anyhow::Ok(
                game.change(None, |rules, now| rules.pause(PauseCause::ChannelLost, now)).is_ok(),
            )
        })
        .await?;
    }
    Ok(())
}

/// Takes the user out of every battle. The name goes first, so that no new post can hold it.
pub async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    store::plans::forget(work.tx(), user);
    store::forget_moderator(work.tx(), user);
    for row in store::all_with(work.tx(), user).await? {
        let Ok(battle) = read(work, &row) else {
            tracing::warn!(
                battle = row.id().0,
                "a user was taken out of a battle that cannot be read"
            );
            store::scrub_unreadable(work.tx(), &row, user)?;
            continue;
        };
        match battle {
            // Nobody's limit would count a lobby that has neither an opener nor a player.
            OpenBattle::Lobby(open) if open.lobby().is_only_of(&user) => {
                let language = open.handle.location.language;
                open.delete(&t!(language, "battle-gone").into());
            }
            OpenBattle::Lobby(open) => open.update(|lobby| {
                lobby.forget(&user);
                anyhow::Ok(())
            })?,
            OpenBattle::Game(open) => {
                open.update(|game| {
                    let seat = game.state.forget(user);
                    game.settle();
                    if let Some(seat) = seat {
                        // There is nothing to forfeit after the end, or after a kick.
                        game.change(None, |rules, now| rules.forfeit(seat, now)).ok();
                    }
                    anyhow::Ok(())
                })
                .await?
            }
        }
    }
    Ok(())
}

async fn settle_all(work: UnitOfWork, due: &[BattleRow]) -> anyhow::Result<()> {
    let settled = catch_panic(async {
        for row in due {
            match read(&work, row)?.settle() {
                Some(OpenBattle::Game(open)) => {
                    drop(open.paused_if_abandoned().saved_in_any_case().look().await?)
                }
                Some(OpenBattle::Lobby(open)) => open.update(|_| anyhow::Ok(()))?,
                None => {}
            }
        }
        Ok(())
    });
    match settled.await {
        Ok(()) => Ok(work.commit().await?),
        // Its locks must be free before the next try, which would pass over them.
        Err(error) => Err(work.roll_back().await.map_or_else(anyhow::Error::from, |()| error)),
    }
}

fn read<'w>(work: &'w UnitOfWork, row: &BattleRow) -> Result<OpenBattle<'w>, DbError> {
    OpenBattle::read(work, row, row.chosen_language())
}
