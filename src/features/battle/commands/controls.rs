//! The private controls: opening them, and what each tap does.

use jiff::Timestamp;

use super::{answer, find};
use crate::features::battle::buttons::{DOUBLE_TAP, Guarded, Stamp, Tap};
use crate::features::battle::open::GameChange;
use crate::features::battle::rules::event::Seat;
use crate::features::battle::rules::{Action, Aim, Refusal};
use crate::features::battle::schedule::later;
use crate::features::battle::state::BattleId;
use crate::features::battle::text::panel::{Briefing, NEWS_AT_A_LOOK, Panel, Screen};
use crate::features::battle::text::{news, posts, refusals};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Opt, Person, Reply, refusal};

pub const CANDIDATE: Opt<Person> = Opt::user("player");

/// What to show after a tap.
struct Next {
    screen: Screen,
    notice: Option<String>,
}

impl From<Screen> for Next {
    fn from(screen: Screen) -> Self {
        Self { screen, notice: None }
    }
}

pub async fn open(context: &Context) -> Handled {
    let open = find::game_here(context).await?;
    open.update(|game| show(context, game, Screen::Main.into(), None).map(Reply::private)).await
}

pub async fn open_by_button(context: &Context, (id,): (BattleId,)) -> Handled {
    let (open, guard) = (find::game(context, id).await?, Some(later(context.now(), DOUBLE_TAP)));
    open.update(|game| show(context, game, Screen::Main.into(), guard).map(Reply::private)).await
}

pub async fn vote(context: &Context) -> Handled {
    find::game_here(context).await?.update(|game| cast_vote(context, game)).await
}

fn cast_vote(context: &Context, game: &mut GameChange) -> Handled {
    let seat = find::seat(context, game)?;
    let voted = game.rules().check_voter(seat).and_then(|()| {
        let Some(person) = context.option(CANDIDATE) else { return Ok(()) };
        let target = game.state.seat_of(person.id).or(Err(Refusal::TargetNotPlaying))?;
        game.change(None, |rules, now| rules.vote(seat, Some(target), now))
    });
    voted.map_err(|reason| answer::refuse(context, game, reason))?;
    Ok(Reply::private(show(context, game, Screen::Vote.into(), None)?))
}

/// A tap that the rules refuse is answered in the panel itself, which it brings up to date.
pub async fn tap(
    context: &Context,
    (id, owner, actions, Guarded { tap, until }): (BattleId, u8, u32, Guarded),
) -> Handled {
    let stamp = Stamp { battle: id, seat: Seat(owner), actions, guarded_until: until };
    find::game(context, id).await?.update(|game| answer_tap(context, game, stamp, tap)).await
}

fn answer_tap(context: &Context, game: &mut GameChange, stamp: Stamp, tap: Tap) -> Handled {
    let seat = find::seat(context, game)?;
    if seat != stamp.seat {
        return Err(refusal(t!(context.language, "battle-not-your-controls")));
    }
    let picked = match tap {
        Tap::Pick(_) | Tap::Vote => Some(Seat(context.picked()?)),
        Tap::Choose(_, target) => Some(target),
        _ => None,
    };
    let is_stale =
        game.rules().player(seat).is_ok_and(|(_, player)| player.actions != stamp.actions);
    let is_about_an_action = matches!(
        tap,
        Tap::Act(_) | Tap::ShootAgain(_) | Tap::Aim(_) | Tap::Pick(_) | Tap::Choose(..)
    );
    let running_guard = stamp.guarded_until.filter(|&until| context.now() < until);
    let next = if is_stale && is_about_an_action {
        Next { screen: Screen::Main, notice: Some(t!(context.language, "battle-stale")) }
    } else if running_guard.is_some() {
        Next { screen: screen_of(tap), notice: Some(t!(context.language, "battle-double-tap")) }
    } else {
        follow(context, game, seat, tap, picked).unwrap_or_else(|reason| match reason {
            Refusal::LastHeart { target } => Screen::LastHeart(target).into(),
            _ => {
                let notice = refusals::rule(&game.public(context.language), reason);
                Next { screen: Screen::Main, notice: Some(notice) }
            }
        })
    };
    let guard = running_guard.unwrap_or_else(|| later(context.now(), DOUBLE_TAP));
    Ok(Reply::update(show(context, game, next, Some(guard))?))
}

/// The screen that offers a tap which spends. A double tap leaves the player on it.
fn screen_of(tap: Tap) -> Screen {
    match tap {
        Tap::ShootAgain(target) => Screen::Hit(target),
        Tap::Act(Action::Shoot(_)) | Tap::Pick(_) => Screen::Targets(Aim::Shoot),
        Tap::Act(Action::Push(target, _)) => Screen::Push(target),
        Tap::Act(Action::GiveAp(target, _) | Action::GiveHeart(target)) => Screen::Gift(target),
        Tap::Act(Action::Sacrifice(target)) => Screen::LastHeart(target),
        Tap::ClearVote => Screen::Vote,
        _ => Screen::Main,
    }
}

fn follow(
    context: &Context,
    game: &mut GameChange,
    seat: Seat,
    tap: Tap,
    picked: Option<Seat>,
) -> Result<Next, Refusal> {
    let now = context.now();
    match (tap, picked) {
        (Tap::Act(action), _) => act(context, game, seat, action),
        (Tap::ShootAgain(target), _) => act(context, game, seat, Action::Shoot(target)),
        (Tap::Aim(aim), _) => {
            game.rules().check_targets(seat, aim, now).and(Ok(Screen::Targets(aim).into()))
        }
        (Tap::AskUpgrade, _) => {
            game.rules().check(seat, Action::Upgrade, now)?;
            Ok(Screen::NeedlessUpgrade.into())
        }
        (Tap::Pick(aim) | Tap::Choose(aim, _), Some(target)) => {
            game.rules().check_aim(seat, aim, target, now)?;
            match aim {
                Aim::Shoot => act(context, game, seat, Action::Shoot(target)),
                Aim::Push => Ok(Screen::Push(target).into()),
                Aim::Gift => Ok(Screen::Gift(target).into()),
            }
        }
        (Tap::Ballot, _) => game.rules().check_voter(seat).and(Ok(Screen::Vote.into())),
        (Tap::Vote | Tap::ClearVote, target) => {
            game.change(None, |rules, now| rules.vote(seat, target, now))?;
            Ok(Screen::Vote.into())
        }
        (Tap::Refresh | Tap::Nothing | Tap::Pick(_) | Tap::Choose(..), _) => {
            Ok(Screen::Main.into())
        }
    }
}

fn act(
    context: &Context,
    game: &mut GameChange,
    seat: Seat,
    action: Action,
) -> Result<Next, Refusal> {
    game.change(None, |rules, now| rules.act(seat, action, now))?;
    let notice = news::done(&game.public(context.language), game.rules().player(seat)?.0, action);
    let screen =
        if let Action::Shoot(target) = action { Screen::Hit(target) } else { Screen::Main };
    Ok(Next { screen, notice: Some(notice) })
}

/// The caller's controls, or the standings once the game is over. After a tap those come without
/// **Rematch**, which a double tap on the last shot would press.
fn show(
    context: &Context,
    game: &mut GameChange,
    next: Next,
    guarded_until: Option<Timestamp>,
) -> Result<Message, Failure> {
    Ok(match game.rules().standings() {
        Some(standings) => {
            let over = Message::text(t!(context.language, "battle-over"));
            let public = game.public(context.language);
            let message = posts::with_standings(&public, over, &standings);
            if guarded_until.is_some() { message } else { posts::with_rematch(&public, message) }
        }
        None => panel(context, game, next, guarded_until)
            .map_err(|it| answer::refuse(context, game, it))?,
    })
}

fn panel(
    context: &Context,
    game: &mut GameChange,
    next: Next,
    guarded_until: Option<Timestamp>,
) -> Result<Message, Refusal> {
    let seat = game.state.seat_of(context.user)?;
    let news = game.state.member_mut(seat)?.inbox.read(NEWS_AT_A_LOOK, context.now());
    let briefing = Briefing { notice: next.notice, news };
    let (public, game) = (&game.public(context.language), game.rules());
    let (tank, player) = game.player(seat)?;
    Ok(Panel { public, game, tank, player, now: context.now(), guarded_until }
        .show(next.screen, &briefing))
}
