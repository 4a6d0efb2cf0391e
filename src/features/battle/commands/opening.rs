//! Opens a lobby: with `/new`, here or in a thread, or as a rematch.

use std::mem;

use super::{answer, find, guards, limits, lobby, options};
use crate::features::battle::open::{BattleHandle, GameChange, OpenBattle};
use crate::features::battle::rules::{Entrant, GameSettings, Lobby};
use crate::features::battle::state::{BattleId, BattleState, PostedLobby};
use crate::features::battle::store::plans::{self, Plan};
use crate::features::battle::store::{self, Location};
use crate::features::battle::text::{overview, questions};
use crate::platform::db::DbError;
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply, refusal};
use crate::service::outbox::{DeliveryReport, DeliveryResult, Outgoing, Tag};
use crate::service::unit_of_work::UnitOfWork;

pub const THREAD_HOOK: &str = "battle-thread";

pub async fn new(context: &Context) -> Handled {
    let plan = plan(context, options::settings(context)?)?;
    if context.option(options::THREAD) != Some(true) {
        return open_here(context, plan, None, String::new()).await.map(Reply::public);
    }
    guards::app_can_host_thread(context)?;
    limits::to_open(context).await?;
    let language = plan.location.language;
    let number = plans::insert(context.tx(), &plan, context.now()).await?;
    let title = t!(
        language,
        "battle-thread-name",
        number = number.to_string(),
        name = lobby::entrant_name(&context.name)
    );
    let invitation = t!(language, "battle-lobby-in-thread", name = bold(&context.name));
    Ok(Reply::with_thread(invitation, title, Tag::new(THREAD_HOOK, number)))
}

/// Opens a lobby with the presser in it. The first press calls those who stayed to the end.
pub async fn rematch(context: &Context, (id,): (BattleId,)) -> Handled {
    let last = find::game(context, id).await?;
    let (settings, roster) = last
        .update(|game| {
            let is_first = !mem::replace(&mut game.state.was_recalled, true);
            let stayed =
                game.rules().view().on_board().filter_map(|tank| game.state.user_in(tank.seat));
            let roster: Vec<_> = stayed.filter(|&user| is_first && user != context.user).collect();
            Ok::<_, Failure>((game.rules().settings().clone(), roster))
        })
        .await?;
    let plan = plan(context, settings)?;
    let mut news =
        vec![t!(plan.location.language, "battle-lobby-rematch", name = bold(&context.name))];
    news.extend(roster.iter().map(|user| user.mention()));
    let presser = Entrant::new(context.user, lobby::entrant_name(&context.name));
    Ok(Reply::public(open_here(context, plan, Some(presser), news.join(" ")).await?.ping(roster)))
}

/// Opens the lobby in its new thread. If there is none, the channel will do while it is free.
pub async fn after_thread(work: &UnitOfWork, report: DeliveryReport) -> anyhow::Result<()> {
    let Some(mut plan) = plans::take(work.tx(), report.key).await? else { return Ok(()) };
    let language = plan.location.language;
    let news = if let DeliveryResult::ThreadOpened(thread) = report.result {
        plan.location.channel = thread;
        String::new()
    } else {
        t!(language, "battle-lobby-no-thread")
    };
    let channel = plan.location.channel;
    match open(work, plan, None, news).await? {
        Some((handle, lobby)) => handle.send(Outgoing::to_channel(channel, lobby)),
        None => Outgoing::line(channel, t!(language, "battle-lobby-no-place")).send(work),
    }
    Ok(())
}

fn plan(context: &Context, settings: GameSettings) -> Result<Plan, Failure> {
    let (guild, channel) = (context.server()?, context.place.channel);
    let location = Location { guild, channel, language: context.public_language() };
    Ok(Plan { location, host: Some(context.user), settings })
}

async fn open_here(
    context: &Context,
    plan: Plan,
    first: Option<Entrant<UserId>>,
    news: String,
) -> Result<Message, Failure> {
    guards::app_can_post(context)?;
    let advice = context.place.private_thread_advice(plan.location.language);
    let news = advice.into_iter().fold(news, |news, advice| format!("{advice}\n{news}"));
    // The battle that is here may have run out of time without anyone noticing.
    let last = store::latest(&context.work, context.place.channel).await?;
    match find::open(context, last)? {
        Some(OpenBattle::Lobby(open)) => {
            let reason = t!(context.language, "battle-lobby-already-open");
            return Err(answer::point_to(
                context,
                &open,
                guards::with_other_place(context, reason),
            ));
        }
        Some(OpenBattle::Game(last)) => ensure_over(context, &*last.look().await?)?,
        None => {}
    }
    limits::to_open(context).await?;
    match open(&context.work, plan, first, news).await? {
        Some((_, lobby)) => Ok(lobby),
        None => Err(refusal(taken(context))),
    }
}

/// Refuses while a game holds the channel. If it is paused, the refusal shows the way out.
fn ensure_over(context: &Context, game: &GameChange) -> Result<(), Failure> {
    let public = game.public(context.language);
    if public.ending.is_some() {
        Ok(())
    } else if game.state.is_deserted(context.now()) {
        Err(refusal(questions::call_off(&public)))
    } else {
        Err(refusal(overview::noting_pause(&public, taken(context))))
    }
}

fn taken(context: &Context) -> String {
    guards::with_other_place(context, t!(context.language, "battle-already-open"))
}

/// The new lobby and its message, unless the channel has an open battle.
async fn open(
    work: &UnitOfWork,
    Plan { location, host, settings }: Plan,
    first: Option<Entrant<UserId>>,
    news: String,
) -> Result<Option<(BattleHandle<'_>, Message)>, DbError> {
    let mut lobby = Lobby::new(settings, host, work.now());
    if let Some(entrant) = first {
        // Any settings leave room for one person.
        lobby.join(entrant, work.now()).ok();
    }
    let (tx, state) = (work.tx(), BattleState::Lobby(Box::new(PostedLobby::new(lobby.clone()))));
    let (id, hosts) =
        tokio::try_join!(store::insert(tx, location, &state), store::hosts(tx, location.guild))?;
    let handle = id.map(|id| BattleHandle { work, id, location, hosts, read_at: None });
    Ok(handle.map(|handle| (handle, handle.lobby_message(&lobby, news))))
}
