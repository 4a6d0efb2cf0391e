//! Starting and ending a fight, and the panels that show it.

use crate::features::gm::{self, Access, Table};
use crate::features::initiative::buttons::START;
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::options::{SYSTEM, games_with_fights};
use crate::features::initiative::rules::{Actor, Change, Id, Tracker};
use crate::features::initiative::store::{self, FightId, StoredFight};
use crate::features::initiative::text::{self, OrRefuse};
use crate::features::initiative::{background, heroes};
use crate::features::sheet;
use crate::games::Game;
use crate::platform::discord::component::{Menu, MenuOption};
use crate::platform::discord::message::Message;
use crate::platform::discord::permissions::Permissions;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply, refusal};

pub async fn start(context: &Context) -> Handled {
    begin(context, context.option(SYSTEM), Reply::private).await
}

pub async fn start_picked(context: &Context, (): ()) -> Handled {
    context.server()?;
    begin(context, Some(Game::for_fights(context.picked()?)), Reply::update).await
}

async fn begin(
    context: &Context,
    game: Option<&'static Game>,
    reply: fn(Message) -> Reply,
) -> Handled {
    let language = context.language;
    let (table, used_here) =
        tokio::try_join!(room_for_a_fight(context), heroes::game_used_here(context))?;
    let Some(game) = game.or(used_here) else {
        let options =
            games_with_fights().map(|it| MenuOption::new(text::rules_name(it, language), it));
        let question = t!(language, "init-pick-system");
        return Ok(reply(Message::text(&question).menu(Menu::new(
            START.id(()),
            question,
            options,
        ))));
    };
    let open = create(context, game, table);
    open.post_list();
    let lines =
        [t!(language, "init-started", example = (game.fight_rules().foe_example)(language))]
            .into_iter()
            .chain(context.place.private_thread_advice(language));
    let add_foes =
        (open.actor == Actor::Leader).then(|| text::add_foes_button(open.stored.id, language));
    Ok(reply(Message::text(Vec::from_iter(lines).join("\n")).buttons(add_foes)))
}

/// Refuses unless the caller can start one here. Returns the channel's table.
pub(super) async fn room_for_a_fight(context: &Context) -> Result<Option<Table>, Failure> {
    let (tx, channel, language) = (context.tx(), context.place.channel, context.language);
    if !context.app_may_post() || !context.app_permissions.any_of(Permissions::EMBED_LINKS) {
        let advice = context.connect_advice(language);
        return Err(refusal(advice.unwrap_or_else(|| t!(language, "init-cannot-post"))));
    }
    let present = async {
        Ok(tokio::try_join!(gm::table_if_any(context, Access::Read), store::read(tx, channel))?)
    };
    match tokio::try_join!(present, store::QUOTA.require_room(context))?.0 {
        (_, Some(running)) => {
            Err(refusal(t!(language, "init-running", leader = running.leader.mention())))
        }
        (table, None) => Ok(table),
    }
}

pub(super) fn create<'c>(
    context: &'c Context,
    game: &'static Game,
    table: Option<Table>,
) -> OpenFight<'c> {
    let stored = StoredFight {
        id: context.id,
        channel: context.place.channel,
        thread_of: context.place.thread_of,
        leader: table.as_ref().map_or(context.user, |table| table.leaders.gm),
        started_by: Some(context.user),
        language: context.public_language(),
        tracker: Tracker::new(game),
        characters: Vec::new(),
        seated: Vec::new(),
        revision: 0,
    };
    store::create(context.tx(), &stored, context.now());
    OpenFight::new(context, stored, table)
}

/// A moderator or the GM may end a fight whose leader has walked away.
pub async fn end(context: &Context) -> Handled {
    let open = OpenFight::load(context, None, Access::Change).await?;
    let managing = Permissions::MANAGE_CHANNELS | Permissions::MANAGE_SERVER;
    if !context.permissions.any_of(managing) && !open.leads_the_table {
        open.actor.must_lead().or_refuse(context)?;
    }
    let language = open.language();
    store::delete(context.tx(), context.place.channel);
    background::close(&context.work, StoredFight { language, ..open.stored });
    Ok(Reply::public(t!(language, "init-ended")))
}

pub async fn show(context: &Context) -> Handled {
    Ok(Reply::private(OpenFight::load(context, None, Access::Read).await?.private_copy()))
}

pub async fn rolls(context: &Context, (id,): (FightId,)) -> Handled {
    let open = OpenFight::load(context, Some(id), Access::Read).await?;
    match open.actor {
        Actor::Leader => {
            Ok(Reply::private(text::leaders_panel(&open.stored, None, context.language)))
        }
        Actor::Player(_) => own_rolls(context, ()).await,
    }
}

pub async fn own_rolls(context: &Context, (): ()) -> Handled {
    Ok(Reply::private(sheet::panel(context).await?))
}

pub async fn pick_foe(context: &Context, (id, _): (FightId, usize)) -> Handled {
    let open = OpenFight::load(context, Some(id), Access::Read).await?;
    open.actor.must_lead().or_refuse(context)?;
    Ok(Reply::update(text::leaders_panel(&open.stored, Some(context.picked()?), context.language)))
}

pub async fn reveal(context: &Context, (id, foe): (FightId, Id)) -> Handled {
    let mut open = OpenFight::load(context, Some(id), Access::Change).await?;
    let mut fight = open.fight().clone();
    let foe = fight.set_hidden(open.actor, foe, false).or_refuse(context)?;
    open.keep(Change::Set, fight).await?;
    Ok(Reply::update(text::leaders_panel(&open.stored, Some(foe), context.language)))
}
