//! What becomes of a table's seal: it takes rolls, and it ends with its proof.

use super::rules::Table;
use super::store::{seals, seats, tables};
use crate::features::seal::{self, Seal};
use crate::platform::db::DbError;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, refusal};
use crate::service::outbox::Outgoing;
use crate::service::unit_of_work::UnitOfWork;

/// Once a server's seals and proofs hold this much, it can seal only ordinary rolls.
const SERVER_MEGABYTES: i64 = 10;
/// In bytes of a proof. It is enough for 200 dice.
const LONGEST_ORDINARY_LINE: usize = 1_000;

/// Adds a roll to the seal of a locked table. The last one that its proof can hold ends it.
pub async fn add_sealed_rolls(
    context: &Context,
    table: &Table,
    lines: &[(Seal, String)],
) -> Result<(), Failure> {
    let (work, bytes) = (&context.work, lines.iter().map(|it| it.1.len()).sum::<usize>());
    if lines.iter().any(|it| it.1.len() > LONGEST_ORDINARY_LINE) {
        let (ended, running) = tokio::try_join!(
            seal::bytes_of_proofs(work.tx(), table.guild),
            seals::bytes_running(work.tx(), table.guild)
        )?;
        if ended + running + bytes as i64 > SERVER_MEGABYTES * 1_000_000 {
            return Err(refusal(t!(
                context.language,
                "seal-server-full",
                limit = SERVER_MEGABYTES
            )));
        }
    }
    lines.iter().for_each(|(seal, line)| seals::add_roll(work.tx(), table.id, seal, line));
    if let Some((seal, _)) = lines.last().filter(|it| it.0.is_full()) {
        let heading = t!(table.public_language, "seal-full");
        Outgoing::to_channel(table.channel, end(work, table, seal, &heading).await?).send(work);
    }
    Ok(())
}

/// Ends every seal, and counts them. Their seeds may have been posted since the dump was made, and
/// the rolls since then would fall again.
pub async fn end_restored_seals(work: &UnitOfWork) -> Result<usize, DbError> {
    let sealed = tables::lock_sealed(work.tx()).await?;
    for (table, seal) in sealed.iter().filter_map(|table| Some((table, table.seal.as_ref()?))) {
        let heading = t!(table.public_language, "seal-restored");
        Outgoing::to_channel(table.channel, end(work, table, seal, &heading).await?).send(work);
    }
    Ok(sealed.len())
}

/// Deletes a locked table with all that belongs to it, but for its party. If it is sealed, its channel gets the proof.
pub(super) async fn close(work: &UnitOfWork, table: &Table) -> Result<(), DbError> {
    if let Some(seal) = &table.seal {
        let heading = t!(table.public_language, "seal-closed");
        Outgoing::to_channel(table.channel, end(work, table, seal, &heading).await?).send(work);
    }
    tables::delete(work.tx(), table.id);
    Ok(())
}

/// The same for a table whose channel is gone, so that only its GM can be given the proof.
pub(super) async fn close_lost(work: &UnitOfWork, table: &Table) -> Result<(), DbError> {
    seats::end(work, table.channel);
    if let Some(seal) = &table.seal {
        let heading = t!(table.public_language, "seal-lost");
        Outgoing::to_user(table.leaders.gm, end(work, table, seal, &heading).await?).send(work);
    }
    tables::delete(work.tx(), table.id);
    Ok(())
}

/// Ends the seal of a locked table, and returns the proof, which the caller must post.
pub(super) async fn end(
    work: &UnitOfWork,
    table: &Table,
    seal: &Seal,
    heading: &str,
) -> Result<Message, DbError> {
    let lines = seals::end(work.tx(), table.id).await?;
    Ok(seal::publish(
        work,
        (table.guild, table.channel),
        (&seal.seed, &lines),
        heading,
        table.public_language,
    ))
}
