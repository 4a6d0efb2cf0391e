//! `/gm handover`: an offer that one person can accept.

use futures_util::future::BoxFuture;

use super::register::take_over;
use super::tables::{candidate, nearby, refuse, table_for};
use crate::features::gm::rights::Act;
use crate::features::gm::rules::{Offer, Table, TableId};
use crate::features::gm::store::seats;
use crate::features::gm::store::tables;
use crate::features::gm::store::tables::Access;
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{
    ButtonKind, Context, Failure, Handled, Opt, Person, Reply, Required, refusal,
};

pub const HEIR: Required<Person> = Opt::user("user").required();
pub const ACCEPT: ButtonKind<(TableId, UserId)> = ButtonKind::new("gm-accept");
pub const DECLINE: ButtonKind<(TableId, UserId)> = ButtonKind::new("gm-decline");

/// A feature `provides` this to give the caller what else goes with a locked table that they accept.
#[derive(Clone)]
pub struct HandoverHook(
    pub for<'a> fn(&'a Context, &'a Table) -> BoxFuture<'a, anyhow::Result<()>>,
);

pub async fn offer(context: &Context) -> Handled {
    let table = table_for(context, Act::Dispose).await?;
    let heir = context.required(HEIR)?;
    if heir.is_bot || heir.id == context.user {
        return Err(refusal(t!(context.language, "gm-handover-needs-another")));
    }
    tables::set_offer(
        context.tx(),
        table.id,
        Some(Offer { heir: heir.id, made_at: context.now() }),
    );
    let (language, offer) = (context.public_language(), (table.id, heir.id));
    let (gm, channel) = (bold(&context.name), table.channel.mention());
    let text = t!(language, "gm-offered", gm = gm, heir = heir.id.mention(), table = channel);
    Ok(Reply::public(Message::text(text).ping([heir.id]).buttons([
        Button::new(ACCEPT.id(offer), t!(language, "gm-accept")).style(Style::Success),
        Button::new(DECLINE.id(offer), t!(language, "gm-decline")),
    ])))
}

pub async fn accept(context: &Context, (id, heir): (TableId, UserId)) -> Handled {
    let (table, nearby) =
        tokio::try_join!(on_offer(context, id, heir), nearby(context, Access::Read))?;
    if context.user != heir {
        return Err(refusal(t!(context.language, "gm-offer-not-yours", heir = heir.mention())));
    }
    candidate(context).may_be_gm(table.settings).map_err(|obstacle| refuse(context, obstacle))?;
    if let Some(HandoverHook(hand_over)) = context.provided() {
        hand_over(context, &table).await?;
    }
    seats::show(&context.work, table.channel);
    Ok(Reply::update(take_over(context, &table, nearby.active).await?))
}

/// The GM withdraws their offer with the same button.
pub async fn decline(context: &Context, (id, heir): (TableId, UserId)) -> Handled {
    let table = on_offer(context, id, heir).await?;
    if context.user != heir && !table.leaders.allow(context.user, Act::Dispose) {
        return Err(refusal(t!(context.language, "gm-offer-not-yours", heir = heir.mention())));
    }
    tables::set_offer(context.tx(), table.id, None);
    Ok(Reply::update(t!(context.public_language(), "gm-offer-declined")))
}

async fn on_offer(context: &Context, id: TableId, heir: UserId) -> Result<Table, Failure> {
    let (guild, table) =
        (context.server()?, tables::by_id(context.tx(), id, Access::Change).await?);
    let stands = |offer: Offer| offer.stands_for(heir, context.now());
    let offered = table.filter(|table| table.guild == guild && table.offer.is_some_and(stands));
    offered.ok_or_else(|| refusal(t!(context.language, "gm-offer-gone")))
}
