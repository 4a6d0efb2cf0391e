//! A group roll's messages are drawn from what is stored, so that nobody's answer waits for another's.

use super::{store, text};
use crate::features::gm::{self, Access, seats};
use crate::platform::discord::id::InteractionId;
use crate::service::outbox::{DeliveryReport, LiveMessage, Outgoing};
use crate::service::unit_of_work::UnitOfWork;

pub const ANSWERED: &str = "group-roll";

/// Has them drawn after the commit.
pub fn request(work: &UnitOfWork, id: InteractionId) {
    Outgoing::remind(work, ANSWERED, "SELECT $1 AS key", id.0.cast_signed());
}

pub async fn draw(work: &UnitOfWork, report: DeliveryReport) -> anyhow::Result<()> {
    let (tx, id) = (work.tx(), InteractionId(report.key.cast_unsigned()));
    store::lock_to_draw(tx, id);
    let (roll, answers, shown_in) =
        tokio::try_join!(store::read(tx, id), store::answers(tx, id), store::shown_in(tx, id))?;
    let Some(roll) = roll else { return Ok(()) };
    let Some(table) = gm::table_by_id(tx, roll.table, Access::Read).await? else { return Ok(()) };
    if roll.is_blind {
        let list = text::for_the_gm(&roll, &answers, table.gm_language);
        gm::whisper_list(work, &table, format!("group roll {id}"), &list);
    }
    if let Some((channel, message)) = shown_in {
        let party = seats::at(tx, table.channel, None).await?;
        LiveMessage::as_update(
            channel,
            message,
            text::for_the_table(&roll, &answers, &party, roll.language),
        )
        .send(work);
    }
    Ok(())
}
