//! What a game's channel is told.

use jiff::Timestamp;

use super::overview::controls_button;
use super::{OLIVE, PublicGame, lines, news, overview, refusals};
use crate::features::battle::board::BoardScene;
use crate::features::battle::buttons;
use crate::features::battle::replay::ReplayScene;
use crate::features::battle::rules::Standing;
use crate::features::battle::rules::event::{Event, Seat};
use crate::features::battle::rules::ring::Ground;
use crate::features::battle::rules::view::View;
use crate::features::battle::state::post_policy::{Cause, Digest};
use crate::features::battle::state::run::Run;
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::markdown::{TimeStyle, bold, timestamp};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::platform::render::Scene;

/// The public events of one step of a game.
pub struct PublicStep<'a> {
    pub events: &'a [&'a Event],
    pub cause: Cause<'a>,
    /// Those who asked for a ping at each distribution.
    pub subscribers: &'a [Seat],
    /// No further distribution will be announced until someone plays.
    pub falls_silent: bool,
}

/// The lines of a step, in as few messages as hold them. `public` is the game after the step.
pub fn bulletin(public: &PublicGame, step: &PublicStep) -> Vec<Message> {
    let lines = Run::all(step.events).into_iter().map(|run| line(public, &run, step));
    let farewell =
        step.falls_silent.then(|| t!(public.language, "battle-post-falls-silent").into());
    let goes_quiet =
        step.falls_silent || step.events.iter().any(|it| matches!(it, Event::Paused { .. }));
    let advice = (goes_quiet && public.is_in_thread)
        .then(|| t!(public.language, "battle-post-thread-archives").into());
    let mut messages: Vec<Message> = Vec::new();
    for line in lines.chain(farewell).chain(advice) {
        match messages.last_mut().and_then(|last| Some((last.joined_with(&line)?, last))) {
            Some((joined, last)) => *last = joined,
            None => messages.push(line),
        }
    }
    messages
}

/// Those to whom an event was done, or whom it warns. `view` is the board after it.
pub fn concerned(view: &View, event: &Event) -> Vec<Seat> {
    match event {
        Event::TruceCalled { sleepers } => sleepers.clone(),
        Event::RingMarked { .. } => {
            let people = view.living().filter(|tank| tank.bot.is_none());
            people.filter(|it| view.ground(it.square) == Ground::Marked).map(|it| it.seat).collect()
        }
        _ => lines::target(event).into_iter().collect(),
    }
}

/// It pings those whom it concerns.
pub fn line(public: &PublicGame, run: &Run, step: &PublicStep) -> Message {
    let moderator = step.cause.moderator().map(|it| bold(&it.name)).unwrap_or_default();
    let line = lines::line(public, run, &moderator, |seat| public.mention(seat));
    let (addition, addressed) = addition(public, &run.event, step);
    let pinged = concerned(public.view, &run.event).into_iter().chain(addressed);
    let former = match (&run.event, step.cause) {
        (Event::Replaced { .. }, Cause::Handover(.., former)) => former,
        _ => None,
    };
    Message::text(Vec::from_iter([line].into_iter().chain(addition)).join(" "))
        .ping(pinged.filter_map(|seat| public.user(seat)).chain(former))
}

/// The message that is edited as the game goes on. It says nothing that the time alone would outdate.
pub fn live_board(public: &PublicGame) -> Message {
    let language = public.language;
    let status = match (public.ending, public.clock.paused()) {
        (Some(_), _) => Some(t!(language, "battle-over")),
        (None, paused) => paused.map(|cause| refusals::paused(language, cause)),
    };
    let text =
        Vec::from_iter([t!(language, "battle-live-board")].into_iter().chain(status)).join("\n");
    public
        .illustrate(text.into(), &public.whole_board())
        .buttons([controls_button(public)])
        .silent()
}

/// Adds who fell to whom, who lives, and the way to the controls.
pub fn with_digest(public: &PublicGame, mut message: Message, digest: &Digest) -> Message {
    let (language, board) = (public.language, public.whole_board());
    if digest.shows_board {
        message = message.picture(board.picture(board.alt_text(language)));
    }
    let mut lines = news::falls(public, &digest.falls);
    let (count, names) = (public.view.living().count(), board.legend(language));
    lines.push(t!(language, "battle-digest-living", count = count, names = names));
    message.embed(Embed::new().description(lines.join("\n"))).buttons([controls_button(public)])
}

/// Adds the last board and the standings, which serve as its legend.
pub fn with_standings(public: &PublicGame, message: Message, standings: &[Standing]) -> Message {
    let line = |standing: &Standing| {
        let line = t!(
            public.language,
            "battle-standing",
            place = standing.place,
            name = public.labelled(standing.seat),
            kills = standing.kills,
            ap = standing.ap
        );
        match public.view.tank(standing.seat) {
            Some(tank) if tank.removed => {
                format!("{line} · {}", t!(public.language, "battle-left"))
            }
            Some(tank) if tank.is_asleep => {
                format!("{line} · {}", t!(public.language, "battle-asleep"))
            }
            _ => line,
        }
    };
    let lines: Vec<_> = standings.iter().map(line).collect();
    let title = t!(public.language, "battle-standings");
    let board = public.whole_board();
    message
        .picture(board.picture(board.alt_text(public.language)))
        .embed(Embed::new().colour(OLIVE).title(title).description(lines.join("\n")))
}

pub fn with_rematch(public: &PublicGame, message: Message) -> Message {
    let rematch =
        Button::new(buttons::REMATCH.id((public.id,)), t!(public.language, "battle-rematch"));
    message.buttons([rematch.style(Style::Success), controls_button(public)])
}

pub fn replay(public: &PublicGame, events: Vec<(Timestamp, Event)>) -> Message {
    // The legend is the opening board's, which also has those who were later removed.
    let mut opening = public.view.clone();
    events.iter().take(1).for_each(|(_, started)| opening.apply(started));
    let legend = Embed::new().description(BoardScene::whole(opening).roster(public.language));
    let scene = ReplayScene::new(public.view.clone(), events, public.language);
    Message::text(overview::noting_pause(public, t!(public.language, "battle-post-replay")))
        .picture(scene.picture(scene.alt_text()))
        .embed(legend)
}

pub fn ceasefire_over(public: &PublicGame) -> Message {
    Message::text(t!(public.language, "battle-post-ceasefire-over"))
        .buttons([controls_button(public)])
}

/// What is worth saying after an event's line while it is fresh, and whom that addresses.
fn addition(public: &PublicGame, event: &Event, step: &PublicStep) -> (Option<String>, Vec<Seat>) {
    let (language, subscribers) = (public.language, step.subscribers);
    let people =
        || Vec::from_iter(public.view.living().filter(|it| it.bot.is_none()).map(|it| it.seat));
    let mentions =
        |seats: &[Seat]| seats.iter().map(|&it| public.mention(it)).collect::<Vec<_>>().join(" ");
    let next_ap = public.clock.next_ap().filter(|_| public.ending.is_none()).map(|due| {
        t!(language, "battle-post-next-ap", when = timestamp(due, TimeStyle::DateAndTime))
    });
    let is_truce_called = step.events.iter().any(|it| matches!(it, Event::TruceCalled { .. }));
    match *event {
        Event::Started { .. } => {
            let players = mentions(&people());
            let advice = t!(language, "battle-post-started", players = players);
            (Some(next_ap.into_iter().chain([advice]).collect::<Vec<_>>().join("\n")), people())
        }
        Event::Shot { target: seat, .. } | Event::Healed { seat } | Event::Burned { seat } => {
            let tank = public.view.tank(seat).filter(|tank| tank.is_alive());
            (tank.map(|tank| format!("({})", overview::hearts(tank.hearts))), Vec::new())
        }
        Event::Distributed { .. } | Event::ExtraDistributed => {
            let pings = Some(mentions(subscribers)).filter(|pings| !pings.is_empty());
            let parts: Vec<_> = next_ap.into_iter().chain(pings).collect();
            (Some(parts.join(" ")).filter(|text| !text.is_empty()), subscribers.to_vec())
        }
        Event::TruceOffered { .. } if public.ending.is_none() && !is_truce_called => {
            let asked = || public.view.living().filter(|tank| tank.has_a_say());
            let agreed = asked().filter(|tank| public.truce_offers.contains(&tank.seat)).count();
            let living = asked().count();
            (Some(t!(language, "battle-post-truce", agreed = agreed, living = living)), Vec::new())
        }
        Event::Replaced { .. } => {
            let Cause::Handover(_, name, user) = step.cause else { return (None, Vec::new()) };
            let name = user.map_or_else(|| bold(name), |user| user.mention());
            (Some(t!(language, "battle-post-replaced", name = name)), Vec::new())
        }
        Event::RingMarked { .. } => {
            let players =
                Some(mentions(&concerned(public.view, event))).filter(|it| !it.is_empty());
            (players.map(|it| t!(language, "battle-post-in-ring", players = it)), Vec::new())
        }
        Event::TruceCalled { .. } => (Some(t!(language, "battle-post-truce-called")), Vec::new()),
        Event::Resumed => (next_ap, Vec::new()),
        Event::Ended { .. } => {
            let winners = public.view.winners().map(|tank| tank.seat).collect();
            (Some(lines::winners(public, |seat| public.mention(seat))), winners)
        }
        _ => (None, Vec::new()),
    }
}
