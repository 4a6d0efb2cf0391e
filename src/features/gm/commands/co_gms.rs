//! `/gm co`: names a co-GM, or removes someone who is one.

use super::tables::{refuse, table_for};
use crate::features::gm::rights::{Act, MAX_CO_GMS};
use crate::features::gm::rules::{Candidate, Route};
use crate::features::gm::store::tables;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Handled, Opt, Person, Reply, Required, refusal};
use crate::service::outbox::Outgoing;

pub const WHO: Required<Person> = Opt::user("user").required();

pub async fn run(context: &Context) -> Handled {
    let (mut table, who) = (table_for(context, Act::Dispose).await?, context.required(WHO)?);
    let (language, gm, name) = (context.public_language(), bold(&context.name), who.id.mention());
    let co_gms = &mut table.leaders.co_gms;
    let mut lines = Vec::new();
    if co_gms.contains(&who.id) {
        co_gms.retain(|it| *it != who.id);
        lines.push(t!(language, "gm-co-removed", gm = gm, name = name));
        // They may have chosen that channel, or been let into it.
        if let Route::Channel(_) = table.route {
            table.route = Route::Dm;
            tables::set_route(context.tx(), &table, None);
            lines.push(t!(language, "gm-co-whispers-reset"));
        }
    } else if who.is_bot || who.id == context.user {
        return Err(refusal(t!(context.language, "gm-co-needs-another")));
    } else if co_gms.len() >= MAX_CO_GMS {
        return Err(refusal(t!(context.language, "gm-co-full", limit = MAX_CO_GMS)));
    } else {
        let candidate = Candidate { user: who.id, roles: &who.roles, is_manager: false };
        candidate.may_be_gm(table.settings).map_err(|obstacle| refuse(context, obstacle))?;
        co_gms.push(who.id);
        lines.push(t!(language, "gm-co-named", gm = gm, name = name));
    }
    tables::set_co_gms(context.tx(), &table);
    let message = Message::text(lines.join("\n")).ping([who.id]);
    if context.place.channel != table.channel {
        Outgoing::to_channel(table.channel, message.clone()).send(&context.work);
    }
    Ok(Reply::public(message))
}
