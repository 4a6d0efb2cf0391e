//! `/gm seal` and `/gm unseal`.

use super::tables::table_for;
use crate::features::gm::rights::Act;
use crate::features::gm::rules::Table;
use crate::features::gm::sealing;
use crate::features::gm::store::seals;
use crate::features::seal::{MAX_ROLLS, Seed};
use crate::platform::discord::markdown::escape;
use crate::platform::discord::message::{Message, Showing};
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply, refusal};
use crate::service::outbox::Outgoing;

pub async fn seal(context: &Context) -> Handled {
    let table = table_in_view(context).await?;
    if table.seal.is_some() {
        return Err(refusal(t!(context.language, "seal-already")));
    }
    let seed = Seed::draw(&mut context.work.chance());
    seals::begin(context.tx(), table.id, &seed);
    let text = t!(
        table.public_language,
        "seal-begun",
        gm = escape(&context.name),
        commitment = seed.commitment(),
        most = MAX_ROLLS
    );
    Ok(tell_the_table(context, &table, text.into()))
}

pub async fn unseal(context: &Context) -> Handled {
    let table = table_in_view(context).await?;
    let seal = table.seal.as_ref().ok_or_else(|| refusal(t!(context.language, "seal-none")))?;
    let heading = t!(table.public_language, "seal-ended", gm = escape(&context.name));
    Ok(tell_the_table(context, &table, sealing::end(&context.work, &table, seal, &heading).await?))
}

/// The caller's table, if they are where its players can see the reply. A reply is the one message
/// that no permission can keep from a channel.
async fn table_in_view(context: &Context) -> Result<Table, Failure> {
    let table = table_for(context, Act::Lead).await?;
    if table.is_out_of_view(context.place) {
        return Err(refusal(t!(context.language, "seal-in-view", table = table.channel.mention())));
    }
    Ok(table)
}

/// Not everyone at a table follows each of its threads.
fn tell_the_table(context: &Context, table: &Table, message: Message) -> Reply {
    if context.place.channel != table.channel {
        Outgoing::to_channel(table.channel, message.clone()).send(&context.work);
    }
    match message.pictures().is_empty() {
        true => Reply::public(message),
        false => Reply::with_file(Showing::Public, message),
    }
}
