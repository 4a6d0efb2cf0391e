//! How much one person can make the host run and keep.

use jiff::SignedDuration;

use crate::features::battle::schedule::later;
use crate::features::battle::store::openers::{self, Opened};
use crate::platform::discord::id::UserId;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, refusal};

/// Lobbies and running games. A paused game costs the tick nothing.
const MAX_RUNNING: usize = 20;
/// Each end costs a replay.
const MAX_STOPPED_IN_AN_HOUR: usize = 30;
/// Paused and finished games.
const MAX_KEPT: i64 = 500;
const CHANNELS_NAMED: usize = 5;

/// Call this before the caller opens a lobby.
pub async fn to_open(context: &Context) -> Result<(), Failure> {
    let (language, opened) = (context.language, opened_by(context, context.user).await?);
    if opened.running.len() >= MAX_RUNNING {
        return Err(too_many(context, &opened));
    }
    if opened.stopped_lately >= MAX_STOPPED_IN_AN_HOUR {
        return Err(refusal(t!(language, "battle-limit-hour", limit = MAX_STOPPED_IN_AN_HOUR)));
    }
    openers::keep_newest(context.tx(), context.user, MAX_KEPT, context.now());
    Ok(())
}

/// Call this before a paused game runs again. Only its opener is told where their others are.
pub async fn to_resume(context: &Context, opener: UserId) -> Result<(), Failure> {
    let opened = opened_by(context, opener).await?;
    if opened.running.len() < MAX_RUNNING {
        Ok(())
    } else if opener == context.user {
        Err(too_many(context, &opened))
    } else {
        Err(refusal(t!(context.language, "battle-limit-opener", limit = MAX_RUNNING)))
    }
}

async fn opened_by(context: &Context, opener: UserId) -> Result<Opened, Failure> {
    let an_hour_ago = later(context.now(), SignedDuration::from_hours(-1));
    Ok(openers::lock(context.tx(), opener, an_hour_ago).await?)
}

fn too_many(context: &Context, opened: &Opened) -> Failure {
    let oldest = opened.running.iter().take(CHANNELS_NAMED).map(|channel| channel.mention());
    let channels = Vec::from_iter(oldest).join(", ");
    refusal(t!(context.language, "battle-limit-running", limit = MAX_RUNNING, channels = channels))
}
