//! What happens to a fight with nobody playing: its end, its expiry, a handover and `/forget`.

use jiff::SignedDuration;

use super::open::{list_of, live_list};
use super::rules::PublicFight;
use super::store::{self, StoredFight};
use super::text;
use crate::features::gm::Table;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::Language;
use crate::service::dispatch::Context;
use crate::service::unit_of_work::UnitOfWork;

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

pub async fn expire(work: &UnitOfWork) -> anyhow::Result<u64> {
    let expired = store::expire(work.tx(), work.now() - KEPT_FOR).await?;
    let count = expired.len() as u64;
    expired.into_iter().flatten().for_each(|fight| close(work, fight));
    Ok(count)
}

/// A fight goes with its leader, since nobody else may see its hidden foes.
pub async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    for mut fight in store::lock_all_of(work.tx(), user).await? {
        fight.tracker.forget(user);
        if fight.leader == user {
            store::delete(work.tx(), fight.channel);
            close(work, fight);
        } else {
            fight.started_by.take_if(|starter| *starter == user);
            save_and_show(work, &fight, fight.language);
        }
    }
    Ok(())
}

/// The caller has accepted the table, and leads the fights that its GM led there.
pub async fn hand_over(context: &Context, table: &Table) -> anyhow::Result<()> {
    for fight in store::lock_all_at(context.tx(), table).await? {
        let language = context.server_language().unwrap_or(fight.language);
        save_and_show(&context.work, &StoredFight { leader: context.user, ..fight }, language);
    }
    Ok(())
}

fn save_and_show(work: &UnitOfWork, fight: &StoredFight, language: Language) {
    store::save(work.tx(), fight, work.now());
    live_list(fight, language, false).send(work);
}

/// For a fight that has been deleted.
pub fn close(work: &UnitOfWork, fight: StoredFight) {
    let last = text::closed_list(&PublicFight::of(&fight.tracker), fight.language);
    list_of(&fight, last).remembered_for(SignedDuration::ZERO).send(work);
    fight.release_heroes(work);
}
