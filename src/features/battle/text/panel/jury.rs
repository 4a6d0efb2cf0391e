//! The part of the controls in which a player votes.

use super::{Panel, Screen, option};
use crate::features::battle::buttons::Tap;
use crate::features::battle::text::{OLIVE, settings};
use crate::platform::discord::component::{Button, Menu};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;

/// What a dead player has in place of the controls.
pub fn for_the_dead(panel: &Panel, screen: Screen, message: Message) -> Message {
    let language = panel.public.language;
    let refresh = panel.button(Tap::Refresh, t!(language, "battle-refresh"));
    if screen != Screen::Vote && !panel.game.jury_matters() {
        return message.buttons([refresh]);
    }
    ballot(panel, message, refresh)
}

/// The player's vote, and the means to change it. Only the dead see the tally.
pub fn ballot(panel: &Panel, message: Message, way_out: Button) -> Message {
    let (public, language, own) = (panel.public, panel.public.language, panel.tank);
    let (effect, outlook) = match (panel.game.jury_matters(), own.is_alive()) {
        (false, _) => (t!(language, "battle-jury-too-few"), Vec::new()),
        (true, is_alive) => (
            settings::jury(language, panel.game.settings().jury),
            if is_alive { vec![t!(language, "battle-jury-in-advance")] } else { tally(panel) },
        ),
    };
    let lines = [vec![effect, current_vote(panel)], outlook].concat();
    let candidates = public.view.living().filter(|tank| tank.seat != own.seat);
    let options =
        candidates.map(|it| option(public, it).selected(panel.player.vote == Some(it.seat)));
    let menu = Menu::new(Tap::Vote.id(panel.stamp()), t!(language, "battle-ask-vote"), options);
    let clear = panel.button(Tap::ClearVote, t!(language, "battle-clear-vote"));
    let embed = Embed::new().colour(OLIVE).title(t!(language, "battle-jury"));
    message
        .embed(embed.description(lines.join("\n")))
        .menu(menu)
        .buttons([clear.enabled(panel.player.vote.is_some()), way_out])
}

fn current_vote(panel: &Panel) -> String {
    let (public, language) = (panel.public, panel.public.language);
    match panel.player.vote.and_then(|seat| public.view.tank(seat)) {
        None => t!(language, "battle-jury-no-vote"),
        Some(tank) if tank.is_alive() => {
            t!(language, "battle-jury-vote", name = public.name(tank.seat))
        }
        Some(tank) if tank.removed => {
            t!(language, "battle-jury-void", name = public.name(tank.seat))
        }
        Some(tank) => t!(language, "battle-jury-dormant", name = public.name(tank.seat)),
    }
}

fn tally(panel: &Panel) -> Vec<String> {
    let (public, language) = (panel.public, panel.public.language);
    let tally = panel.game.tally();
    if tally.is_empty() {
        return vec![t!(language, "battle-jury-no-tally")];
    }
    let line = |(seat, votes): (_, u32)| {
        format!(
            "- {}",
            t!(language, "battle-jury-votes", name = public.labelled(seat), votes = votes)
        )
    };
    std::iter::once(t!(language, "battle-jury-tally")).chain(tally.into_iter().map(line)).collect()
}
