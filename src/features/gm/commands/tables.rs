//! Activating and showing a table, and who may do so.

use crate::features::gm::access::{require, table_here, table_of_button};
use crate::features::gm::rights::Act;
use crate::features::gm::rules::{Candidate, Obstacle, Table, TableId};
use crate::features::gm::store::tables::{self, Access, Nearby};
use crate::features::gm::text;
use crate::features::seal;
use crate::platform::discord::message::Message;
use crate::platform::discord::permissions::Permissions;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply, refusal};

pub async fn activate(context: &Context) -> Handled {
    let Nearby { here, active, .. } = nearby(context, Access::Change).await?;
    let table = here.ok_or_else(|| refusal(t!(context.language, "gm-no-table")))?;
    Ok(Reply::private(make_active(context, &require(context, table, Act::Lead)?, active)))
}

pub async fn press_activate(context: &Context, (id,): (TableId,)) -> Handled {
    let (table, nearby) = tokio::try_join!(
        table_of_button(context, id, Access::Change),
        nearby(context, Access::Read)
    )?;
    Ok(Reply::update(make_active(context, &table, nearby.active)))
}

pub async fn deactivate(context: &Context) -> Handled {
    let Some(table) = nearby(context, Access::Read).await?.active else {
        return Ok(Reply::private(t!(context.language, "gm-none-active")));
    };
    tables::set_active(context.tx(), context.user, None);
    Ok(Reply::private(t!(context.language, "gm-deactivated", table = table.channel.mention())))
}

/// In the DM with the app it shows the caller's active table.
pub async fn show(context: &Context) -> Handled {
    let language = context.language;
    let (Nearby { here, active, .. }, proof) =
        tokio::try_join!(nearby(context, Access::Read), async {
            Ok(seal::latest_proof(context).await?)
        })?;
    let shown = if context.place.is_dm_with_app { &active } else { &here };
    let mut lines = match shown {
        Some(table) => vec![
            t!(
                language,
                "gm-shown",
                gm = table.leaders.gm.mention(),
                table = table.channel.mention()
            ),
            text::seal(table, language),
        ],
        None if context.place.is_dm_with_app => vec![t!(language, "gm-none-active")],
        None => vec![t!(language, "gm-no-table")],
    };
    if let Some(Table { settings, leaders, .. }) = shown {
        let co_gms = Vec::from_iter(leaders.co_gms.iter().map(|it| it.mention())).join(", ");
        lines.extend((!co_gms.is_empty()).then(|| t!(language, "gm-shown-co-gms", names = co_gms)));
        lines.extend((!settings.fudge).then(|| t!(language, "gm-shown-no-fudge")));
        lines.extend((!settings.karma).then(|| t!(language, "gm-shown-no-karma")));
    }
    let (latest, button) = proof.unzip();
    lines.extend(latest);
    if let Some(table) = shown.as_ref().filter(|table| table.is_led_by(context.user)) {
        lines.push(match &active {
            Some(active) if active.id == table.id => t!(language, "gm-shown-active"),
            _ => t!(language, "gm-shown-inactive"),
        });
        lines.push(text::route(table.route, language));
    }
    Ok(Reply::private(Message::text(lines.join("\n")).buttons(button)))
}

fn make_active(context: &Context, table: &Table, former: Option<Table>) -> String {
    tables::set_active(context.tx(), context.user, Some(table.id));
    let (language, name) = (context.language, table.channel.mention());
    match former.filter(|former| former.id != table.id) {
        Some(it) => {
            t!(language, "gm-activated-instead", table = name, former = it.channel.mention())
        }
        None => t!(language, "gm-activated", table = name),
    }
}

pub(super) async fn nearby(context: &Context, access: Access) -> Result<Nearby, Failure> {
    Ok(tables::nearby(context.tx(), context.place, context.user, access).await?)
}

/// This channel's table, locked, if the caller may do this with it.
pub(super) async fn table_for(context: &Context, act: Act) -> Result<Table, Failure> {
    require(context, table_here(context, Access::Change).await?, act)
}

pub(super) fn candidate(context: &Context) -> Candidate<'_> {
    let managing = Permissions::MANAGE_CHANNELS | Permissions::MANAGE_SERVER;
    Candidate {
        user: context.user,
        roles: &context.roles,
        is_manager: context.permissions.any_of(managing),
    }
}

pub(super) fn refuse(context: &Context, obstacle: Obstacle) -> Failure {
    refusal(text::obstacle(obstacle, context.language))
}
