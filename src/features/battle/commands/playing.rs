//! A player's commands beside the controls.

use super::{answer, find, lobby};
use crate::features::battle::open::OpenBattle;
use crate::features::battle::rules::LobbyRefusal;
use crate::features::battle::state::BattleId;
use crate::features::battle::text::{news, questions};
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Handled, Reply};

pub async fn ap(context: &Context) -> Handled {
    let game = find::game_here(context).await?.look().await?;
    let found = game.rules().player(find::seat(context, &game)?);
    let (tank, player) = found.map_err(|it| answer::refuse(context, &game, it))?;
    let text = if tank.is_alive() {
        t!(context.language, "battle-ap", ap = player.ap)
    } else {
        t!(context.language, "battle-ap-wreck", ap = player.ap)
    };
    let friends = game.rules().ap_of_friends(tank.seat);
    let friends = news::friends(&game.public(context.language), &friends);
    answer::tell(context, &game, Vec::from_iter([text].into_iter().chain(friends)).join("\n"))
}

pub async fn truce(context: &Context) -> Handled {
    let open = find::game_here(context).await?;
    open.update(|game| {
        let seat = find::seat(context, game)?;
        answer::change(context, game, None, |rules, now| rules.toggle_truce(seat, now))?;
        let text = if game.rules().ending().is_some() {
            t!(context.language, "battle-line-truce")
        } else if game.rules().is_truce_waiting() {
            t!(context.language, "battle-truce-waits")
        } else if game.rules().truce_offers().any(|offered| offered == seat) {
            t!(context.language, "battle-truce-offered")
        } else {
            t!(context.language, "battle-truce-withdrawn")
        };
        answer::tell(context, game, text)
    })
    .await
}

pub async fn notify(context: &Context) -> Handled {
    let open = find::game_here(context).await?;
    open.update(|game| {
        let seat = find::seat(context, game)?;
        let toggled = game.rules().ensure_not_over().and_then(|()| {
            let member = game.state.member_mut(seat)?;
            member.wants_pings = !member.wants_pings;
            Ok(member.wants_pings)
        });
        let text = if toggled.map_err(|it| answer::refuse(context, game, it))? {
            t!(context.language, "battle-notify-on")
        } else {
            t!(context.language, "battle-notify-off")
        };
        answer::tell(context, game, text)
    })
    .await
}

pub async fn ask_forfeit(context: &Context) -> Handled {
    let language = context.language;
    match find::here(context).await? {
        OpenBattle::Lobby(open) => {
            if !open.lobby().has(&context.user) {
                return Err(lobby::refuse(context, LobbyRefusal::NotJoined));
            }
            Ok(Reply::private(questions::withdraw(language, open.handle.id)))
        }
        OpenBattle::Game(open) => {
            let game = open.look().await?;
            answer::ensure_not_over(context, &game)?;
            find::seat(context, &game)?;
            Ok(Reply::private(questions::forfeit(&game.public(language))))
        }
    }
}

pub async fn forfeit(context: &Context, (id, is_sure): (BattleId, bool)) -> Handled {
    if !is_sure {
        return Ok(Reply::update(t!(context.language, "battle-unchanged")));
    }
    let open = find::game(context, id).await?;
    open.update(|game| {
        let seat = find::seat(context, game)?;
        answer::change(context, game, None, |rules, now| rules.forfeit(seat, now))?;

        Ok(Reply::update(t!(context.language, "battle-forfeited")))
    })
    .await
}
