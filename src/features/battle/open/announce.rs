//! What a game's channel is told: a post or a growing line for each step, and the live board.

use std::mem;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::handle::BattleHandle;
use crate::features::battle::rules::event::Event;
use crate::features::battle::state::post_policy::{Announcing, Cause, GROWS_FOR};
use crate::features::battle::state::{BattleId, StartedGame};
use crate::features::battle::store::Location;
use crate::features::battle::text::PublicGame;
use crate::features::battle::text::posts::{self, PublicStep};
use crate::platform::discord::message::Message;
use crate::platform::i18n::Language;
use crate::service::outbox::Outgoing;

const BETWEEN_BOARDS: Duration = Duration::from_secs(15);
/// Longer than a game is kept after its last post.
const BOARD_REMEMBERED_FOR: SignedDuration = SignedDuration::from_hours(400 * 24);
/// Time enough for the outbox to deliver a line through an outage.
const DELIVERY: SignedDuration = SignedDuration::from_hours(24);

/// What waits to be sent with a change. Only public events go in, so no secret can come out.
#[derive(Default)]
pub struct Announcements {
    posts: Vec<Post>,
    board_is_outdated: bool,
}

enum Post {
    Whole(Message),
    /// It may share a message with the lines next to it.
    Line(Message),
    /// A state of the line with this number.
    Growing(u32, Message),
}

impl Announcements {
    pub fn is_empty(&self) -> bool {
        self.posts.is_empty() && !self.board_is_outdated
    }

    pub fn post(&mut self, message: Message) {
        self.posts.push(Post::Whole(message));
    }

    /// `state` is the game after the step.
    pub fn tell(
        &mut self,
        (id, language): (BattleId, Language),
        state: &mut StartedGame,
        events: &[&Event],
        cause: Cause,
        now: Timestamp,
    ) {
        let subscribers = &state.subscribers();
        let concerns_someone = |event: &&Event| {
            let mut concerned = posts::concerned(state.game.view(), event).into_iter();
            concerned.any(|seat| state.user_in(seat).is_some())
        };
        let has_audience = !subscribers.is_empty() || events.iter().any(concerns_someone);
        let StartedGame { game, post_policy, .. } = state;
        // The live board notifies nobody, so it follows a game that has fallen silent too.
        self.board_is_outdated |= post_policy.outdates_live_board(events);
        let telling = post_policy.weighs(events, cause, has_audience);
        if telling == Announcing::Withheld || events.is_empty() {
            return;
        }
        let growing = post_policy.growing_line(events, cause, now);
        let is_payday =
            |it: &&Event| matches!(it, Event::Distributed { .. } | Event::ExtraDistributed);
        let digest = events.iter().any(is_payday).then(|| post_policy.digest(game.view()));

        let public = PublicGame::of(id, state, language);
        let events = &events[usize::from(growing.is_some())..];
        let step = PublicStep {
            events,
            cause,
            subscribers,
            falls_silent: telling == Announcing::ToldAndFallsSilent,
        };
        if let Some((number, run)) = growing {
            self.posts.push(Post::Growing(number, posts::line(&public, &run, &step)));
        }
        let mut lines = posts::bulletin(&public, &step);
        let mut last = || lines.pop().unwrap_or_default();
        let closing = match state.game.standings() {
            Some(standings) => Some(posts::with_rematch(
                &public,
                posts::with_standings(&public, last(), &standings),
            )),
            None => digest.map(|digest| posts::with_digest(&public, last(), &digest)),
        };
        self.posts.extend(lines.into_iter().map(Post::Line).chain(closing.map(Post::Whole)));
    }

    /// The live board's next state, if the steps since the last one have changed it.
    pub fn take_board(
        &mut self,
        (id, language): (BattleId, Language),
        state: &StartedGame,
    ) -> Option<Message> {
        let board = || posts::live_board(&PublicGame::of(id, state, language));
        mem::take(&mut self.board_is_outdated).then(board)
    }

    /// The board is sent once, as the last step has left it.
    pub fn send(&mut self, handle: BattleHandle, state: &StartedGame) {
        let Location { channel, language, .. } = handle.location;
        for post in self.posts.drain(..) {
            match post {
                Post::Whole(message) => handle.send(Outgoing::to_channel(channel, message)),
                Post::Line(line) => handle.send(Outgoing::line(channel, line)),
                Post::Growing(number, line) => {
                    let line = handle.live(&format!("line {number}"), line);
                    line.remembered_for(GROWS_FOR + DELIVERY).send(handle.work);
                }
            }
        }
        if let Some(board) = self.take_board((handle.id, language), state) {
            let board = handle.live("board", board);
            let board = board.at_most_every(BETWEEN_BOARDS).remembered_for(BOARD_REMEMBERED_FOR);
            if state.game.ending().is_none() { board.pinned() } else { board }.send(handle.work);
        }
    }
}
