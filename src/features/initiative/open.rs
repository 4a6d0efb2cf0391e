//! A fight while a handler has it. Every change that is kept also updates the list.

use super::fair_rolls;
use super::rules::{Actor, Change, Combatant, Fight, Id, PublicFight};
use super::store::{self, FightId, StoredFight};
use super::text::{self, OrRefuse};
use crate::features::gm::{self, Access, Act, Holders, Table};
use crate::platform::discord::markdown::escape;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, refusal};
use crate::service::outbox::{LiveMessage, Outgoing};

pub struct OpenFight<'c> {
    context: &'c Context,
    pub stored: StoredFight,
    /// What the caller is in this fight.
    pub actor: Actor,
    /// The channel's table, unless its GM does not lead this fight.
    table: Option<Table>,
    /// The caller leads the channel's table, whoever leads this fight.
    pub leads_the_table: bool,
}

impl<'c> OpenFight<'c> {
    /// The channel's fight, which must be the one that a button names.
    pub async fn load(
        context: &'c Context,
        id: Option<FightId>,
        access: Access,
    ) -> Result<Self, Failure> {
        let (tx, channel) = (context.tx(), context.place.channel);
        let fight = async {
            match access {
                Access::Read => store::read(tx, channel).await,
                Access::Roll | Access::Change => store::lock(tx, channel).await,
            }
        };
        let (table, stored) = tokio::try_join!(biased; gm::table_if_any(context, access), fight)?;
        match stored.filter(|it| id.is_none_or(|id| id == it.id)) {
            Some(stored) => Ok(Self::new(context, stored, table)),
            None if id.is_some() => Err(refusal(t!(context.language, "init-over"))),
            None => Err(refusal(t!(context.language, "init-no-fight"))),
        }
    }

    pub fn new(context: &'c Context, mut stored: StoredFight, table: Option<Table>) -> Self {
        let leads_the_table = table.as_ref().is_some_and(|it| it.is_led_by(context.user));
        let table = table.filter(|it| it.leaders.gm == stored.leader);
        let is_leader = context.user == stored.leader || (leads_the_table && table.is_some());
        let actor = if is_leader { Actor::Leader } else { Actor::Player(context.user) };
        stored.thread_of = context.place.thread_of;
        Self { context, stored, actor, table, leads_the_table }
    }

    pub fn fight(&self) -> &Fight {
        self.stored.tracker.fight()
    }

    /// For what everyone reads. The list must not change its language with whoever presses.
    pub fn language(&self) -> Language {
        self.context.server_language().unwrap_or(self.stored.language)
    }

    /// Keeps a changed copy of the fight, as one step that can be undone.
    pub async fn keep(&mut self, change: Change, mut changed: Fight) -> Result<(), Failure> {
        let (context, before, earlier) = (self.context, self.public(), self.fight().clone());
        if let Some(due) = changed.initiative_due() {
            let (rolled, heroes_rolls) =
                fair_rolls::new_round(context, &due, self.language()).await?;
            changed.begin_round(rolled);
            if let Some(text) = heroes_rolls {
                Outgoing::to_channel(self.stored.channel, text).send(&context.work);
            }
        }
        self.stored.tracker.record(change, changed);
        self.save(&before, &earlier);
        Ok(())
    }

    /// Returns what was taken back, and whom that changed.
    pub fn undo(&mut self) -> Result<(Change, Vec<String>), Failure> {
        let (before, earlier) = (self.public(), self.fight().clone());
        self.actor.must_lead().or_refuse(self.context)?;
        self.stored.tracker.note_undo(self.context.now()).or_refuse(self.context)?;
        let undone = self.stored.tracker.undo(self.actor).or_refuse(self.context)?;
        self.save(&before, &earlier);
        Ok(undone)
    }

    /// The present list with working buttons, for the caller alone.
    pub fn private_copy(&self) -> Message {
        let language = self.context.language;
        match self.actor {
            Actor::Leader => text::leaders_copy(&self.stored, language),
            Actor::Player(_) => {
                text::list(self.stored.id, &self.public(), self.stored.leader, language)
            }
        }
    }

    /// One that the caller acts as: the leader for foes, and for a hero its player, or whom its party allows.
    pub fn own(&self, id: Id) -> Result<&Combatant, Failure> {
        let id = if self.actor == Actor::Leader { self.fight().present_id(id) } else { id };
        let found = self.fight().get(self.actor, id).or_refuse(self.context)?;
        let is_allowed = |owner| {
            let is_seated = found.character().is_some_and(|it| self.stored.seated.contains(&it));
            let act = Act::Play(Holders { owner, borrower: found.borrower });
            let user = self.context.user;
            [Some(owner), found.borrower].contains(&Some(user))
                || self.table.as_ref().is_some_and(|it| is_seated && it.leaders.allow(user, act))
        };
        match found.player() {
            Some(player) if !is_allowed(player) => {
                let (name, player) = (escape(&found.name), player.mention());
                Err(refusal(t!(
                    self.context.language,
                    "init-not-your-hero",
                    name = name,
                    player = player
                )))
            }
            Some(_) => Ok(found),
            None => self.actor.must_lead().map(|()| found).or_refuse(self.context),
        }
    }

    /// For a button that was made in this turn. The list may be late, so the refusal holds a copy.
    pub fn require_turn(&self, turn: u32) -> Result<(), Failure> {
        if turn == self.stored.tracker.turn() {
            return Ok(());
        }
        Err(refusal(self.private_copy().line(&t!(self.context.language, "init-turn-is-over"))))
    }

    pub fn post_list(&self) {
        self.list().at_the_bottom().send(&self.context.work);
    }

    /// The hidden foes whose turn came just before this one.
    pub fn due(&self) -> Vec<String> {
        let all = self.fight().seen_by(Actor::Leader).into_iter();
        all.filter(|it| self.fight().is_due(it.id)).map(|it| escape(&it.name)).collect()
    }

    pub fn public(&self) -> PublicFight {
        PublicFight::of(&self.stored.tracker)
    }

    /// Even an edit that changes nothing would show as one, and tell of a hidden foe.
    fn save(&mut self, before: &PublicFight, earlier: &Fight) {
        let (work, now) = (&self.context.work, self.public());
        store::save(work.tx(), &self.stored, work.now());
        self.stored.save_states(work, earlier);
        if now.turn != before.turn {
            self.post_list();
            self.whisper_who_is_due();
        } else if now != *before {
            self.list().send(work);
        }
    }

    fn list(&self) -> LiveMessage {
        // A GM who taps through six orcs needs no six pings.
        let is_due_a_ping = |it: &Combatant| it.player().is_some() || self.actor != Actor::Leader;
        live_list(&self.stored, self.language(), self.fight().current().is_some_and(is_due_a_ping))
    }

    fn whisper_who_is_due(&self) {
        let due = self.due();
        if self.actor != Actor::Leader && !due.is_empty() {
            self.tell_leader(|language| t!(language, "init-due-whisper", names = due.join(", ")));
        }
    }

    /// By a whisper, or without a table by DM.
    pub fn tell_leader(&self, text: impl Fn(Language) -> String) {
        let work = &self.context.work;
        match &self.table {
            Some(table) => gm::whisper(work, table, table.leaders.gm, &text(table.gm_language)),
            None => {
                let text =
                    format!("{}\n-# {}", text(self.language()), self.stored.channel.mention());
                Outgoing::to_user(self.stored.leader, text).send(work);
            }
        }
    }
}

/// The list mentions whoever must act. It notifies them only if it `pings`.
pub fn live_list(stored: &StoredFight, language: Language, pings: bool) -> LiveMessage {
    let fight = PublicFight::of(&stored.tracker);
    let mentioned = fight.current().and_then(|it| it.player).unwrap_or(stored.leader);
    let list = text::list(stored.id, &fight, stored.leader, language).ping([mentioned]);
    list_of(stored, if pings { list } else { list.silent() })
        .shrinks_to(text::remnant(&fight, language))
}

pub fn list_of(fight: &StoredFight, message: Message) -> LiveMessage {
    LiveMessage::in_channel(fight.channel, format!("fight {}", fight.id), message)
}
