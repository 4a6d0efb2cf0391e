//! A lobby's **Settings**: a private panel of menus, so that nothing needs typing.

use super::{authority, find, lobby};
use crate::features::battle::open::OpenLobby;
use crate::features::battle::rules::choices::Setting;
use crate::features::battle::state::BattleId;
use crate::features::battle::text::arranging::{self, SettingsPanel};
use crate::platform::discord::id::MessageId;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply, refusal};
use crate::service::outbox::Outgoing;

pub async fn open(context: &Context, (id,): (BattleId,)) -> Handled {
    let (open, language) = (find_own(context, id).await?, context.language);
    let shown_in = context.pressed_message.ok_or_else(|| unknown(context))?;
    Ok(Reply::private(SettingsPanel { language, id, shown_in, lobby: open.lobby() }.show(None)))
}

/// Adds the menu of the setting that was picked.
pub async fn unfold(context: &Context, (id, shown_in): (BattleId, MessageId)) -> Handled {
    let (open, language) = (find_own(context, id).await?, context.language);
    let panel = SettingsPanel { language, id, shown_in, lobby: open.lobby() };
    Ok(Reply::update(panel.show(Some(context.picked()?))))
}

/// Saves the value that was picked, tells the channel, and brings the lobby's message up to date.
pub async fn set(
    context: &Context,
    (id, shown_in, setting): (BattleId, MessageId, Setting),
) -> Handled {
    let (open, language) = (find_own(context, id).await?.shown_in(shown_in), context.language);
    let (handle, old) = (open.handle, open.lobby().clone());
    let new =
        setting.set(old.settings(), &context.picked::<String>()?, arranging::usual_zone(language));
    let new = new.ok_or_else(|| unknown(context))?;
    let lobby = open.update(|lobby| {
        lobby.configure(new, context.now()).map_err(|it| lobby::refuse(context, it))?;
        Ok::<_, Failure>(lobby.clone())
    })?;
    if lobby.settings() != old.settings() {
        let news = arranging::change(handle.location.language, &context.name, &old, &lobby);
        handle.send(Outgoing::line(handle.location.channel, news));
    }
    // A first time of day is in a zone that nobody has picked yet.
    let is_zone_new = lobby.settings().schedule.has_zone() && !old.settings().schedule.has_zone();
    let panel = SettingsPanel { language, id, shown_in, lobby: &lobby };
    Ok(Reply::update(panel.show(is_zone_new.then_some(Setting::Timezone))))
}

async fn find_own(context: &Context, id: BattleId) -> Result<OpenLobby<'_>, Failure> {
    let open = find::lobby(context, id).await?;
    authority::to_arrange(context, &open).and(Ok(open))
}

fn unknown(context: &Context) -> Failure {
    refusal(t!(context.language, "dispatch-unknown-button"))
}
