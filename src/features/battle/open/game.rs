//! A started game under its lock. Every change passes through here, so that none is stored without
//! its announcement.

use std::sync::Arc;

use jiff::Timestamp;

use super::announce::Announcements;
use super::handle::BattleHandle;
use crate::features::battle::rules::event::{Ending, Event, PauseCause, Seat};
use crate::features::battle::rules::{Game, Record, Refusal};
use crate::features::battle::state::post_policy::Cause;
use crate::features::battle::state::{BattleState, Moderator, StartedGame};
use crate::features::battle::store;
use crate::features::battle::text::PublicGame;
use crate::features::battle::text::posts;
use crate::platform::db::DbError;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::Language;
use crate::service::dispatch::Place;

/// Opening a game may have paid AP, so even a look must save it. Both ways to get at it do.
#[must_use]
pub struct OpenGame<'w>(GameChange<'w>);

/// A game with what has happened to it since it was read.
pub struct GameChange<'w> {
    pub handle: BattleHandle<'w>,
    /// Its game changes through [`Self::change`] alone.
    pub state: Box<StartedGame>,
    /// What the row holds. A look that changes nothing writes nothing.
    stored: Option<Box<StartedGame>>,
    /// The records of each step, with the moderator who took it.
    steps: Vec<(Vec<Record>, Option<Moderator>)>,
    announcements: Announcements,
}

impl<'w> OpenGame<'w> {
    pub(super) fn new(handle: BattleHandle<'w>, state: Box<StartedGame>) -> Self {
        let (stored, announcements) = (Some(state.clone()), Announcements::default());
        Self(GameChange { handle, state, stored, steps: Vec::new(), announcements })
    }

    /// A game that a moderator has just started, with the record that says so.
    pub fn start(
        handle: BattleHandle<'w>,
        state: StartedGame,
        started: Record,
        moderator: &Moderator,
    ) -> Self {
        let mut open = Self::new(handle, Box::new(state)).saved_in_any_case();
        open.0.note(vec![started], Cause::Moderator(moderator));
        open
    }

    /// Has the row written even if nothing changes, which sets its due time right.
    pub fn saved_in_any_case(self) -> Self {
        Self(GameChange { stored: None, ..self.0 })
    }

    /// Notes that someone is using the game, which wakes their tank and keeps it from being abandoned.
    pub fn attended_by(mut self, user: UserId, place: Place) -> Self {
        // Older releases did not store this at the start.
        self.0.state.is_in_thread = place.is_thread();
        let records = self.0.state.attend(user, self.0.handle.work.now());
        self.0.note(records, Cause::Player);
        self
    }

    /// Only the tick asks this, since a command shows that someone has come back.
    pub fn paused_if_abandoned(mut self) -> Self {
        let now = self.0.handle.work.now();
        if self.0.state.is_abandoned(now)
            && let Ok(records) = self.0.state.game.pause(PauseCause::Abandoned, now)
        {
            self.0.note(records, Cause::Time);
        }
        self
    }

    pub fn opener_if_paused(&self) -> Option<UserId> {
        self.0.state.opener.filter(|_| self.0.rules().clock().paused().is_some())
    }

    pub(super) fn settled(mut self) -> Self {
        self.0.settle();
        self
    }

    /// Saves the game as the closure leaves it, unless that fails.
    pub async fn update<T, E: From<DbError>>(
        mut self,
        change: impl FnOnce(&mut GameChange<'w>) -> Result<T, E>,
    ) -> Result<T, E> {
        let result = change(&mut self.0)?;
        self.0.save().await?;
        Ok(result)
    }

    /// Saves the game, and lends it for reading only.
    pub async fn look(mut self) -> Result<Arc<GameChange<'w>>, DbError> {
        self.0.save().await?;
        Ok(Arc::new(self.0))
    }
}

impl GameChange<'_> {
    pub fn rules(&self) -> &Game {
        &self.state.game
    }

    pub fn public(&self, language: Language) -> PublicGame<'_> {
        PublicGame::of(self.handle.id, &self.state, language)
    }

    /// Pays what is due, lets the computer tanks take their turns, and makes the posts that were waiting for their time.
    pub fn settle(&mut self) {
        let (now, mut chance) = (self.handle.work.now(), self.handle.work.chance());
        while let StartedGame { game, turns, .. } = &mut *self.state
            && let Some(records) = turns.advance(game, now, &mut chance)
        {
            self.note(records, Cause::Time);
        }
        if self.state.is_too_long()
            && let Ok(records) = self.state.game.end(Ending::TooLong, now)
        {
            self.note(records, Cause::Time);
        }
        let StartedGame { game, post_policy, .. } = &mut *self.state;
        if game.ending().is_none()
            && post_policy.notices_ceasefire_end(&game.settings().schedule, now)
            && game.clock().paused().is_none()
        {
            let message = posts::ceasefire_over(&self.public(self.handle.location.language));
            self.announcements.post(message);
        }
    }

    /// Lets a rule change the game. A `moderator` is named as the one who did it.
    pub fn change(
        &mut self,
        moderator: Option<&Moderator>,
        rule: impl FnOnce(&mut Game, Timestamp) -> Result<Vec<Record>, Refusal>,
    ) -> Result<(), Refusal> {
        let records = rule(&mut self.state.game, self.handle.work.now())?;
        self.note(records, moderator.map_or(Cause::Player, Cause::Moderator));
        Ok(())
    }

    /// Gives a tank to someone who has none.
    pub fn hand_over(
        &mut self,
        moderator: &Moderator,
        seat: Seat,
        user: UserId,
        name: String,
    ) -> Result<(), Refusal> {
        let former = self.public(self.handle.location.language).plain_name(seat);
        let its_player = self.state.user_in(seat);
        let records = self.state.hand_over(seat, user, name, self.handle.work.now())?;
        self.note(records, Cause::Handover(moderator, &former, its_player));
        Ok(())
    }

    /// Writes what has changed, and sends what the channel is to be told.
    async fn save(&mut self) -> Result<(), DbError> {
        if self.stored.as_ref() == Some(&self.state)
            && self.steps.is_empty()
            && self.announcements.is_empty()
        {
            return Ok(());
        }
        let (handle, tx) = (self.handle, self.handle.work.tx());
        handle.save(&BattleState::Started(self.state.clone()));
        for (records, moderator) in &self.steps {
            store::append(tx, handle.id, records, moderator.as_ref());
        }
        let last = self.steps.last().and_then(|(records, _)| records.last());
        if matches!(last.and_then(Record::public), Some(Event::Ended { .. })) {
            let events = store::story(tx, handle.id).await?;
            let replay = posts::replay(&self.public(handle.location.language), events);
            self.announcements.post(replay);
        }
        self.announcements.send(handle, &self.state);
        Ok(())
    }

    fn note(&mut self, mut records: Vec<Record>, cause: Cause) {
        if records.is_empty() {
            return;
        }
        self.state.follow(&records, &mut self.handle.work.chance());
        let events: Vec<_> = records.iter().filter_map(Record::public).collect();
        let BattleHandle { id, location, work, .. } = self.handle;
        self.announcements.tell(
            (id, location.language),
            &mut self.state,
            &events,
            cause,
            work.now(),
        );
        // One statement then stores all the turns of a game's computer tanks.
        match (self.steps.last_mut(), cause.moderator()) {
            (Some((earlier, _)), None) => earlier.append(&mut records),
            (_, moderator) => self.steps.push((records, moderator.cloned())),
        }
    }
}
