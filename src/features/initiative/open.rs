//! A fight while a handler has it. Every change that is kept also updates the list.

use super::fair_rolls;
use super::rules::{Actor, Change, Fight, PublicFight};
use super::store::{self, FightId, StoredFight};
use super::text::{self, OrRefuse};
use crate::features::gm::{self, Access, Table};
use crate::platform::discord::id::UserId;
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
    pub leader: UserId,
    /// The channel's table, unless its GM does not lead this fight.
    table: Option<Table>,
    /// The GM of the channel's table.
    pub gm: Option<UserId>,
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
                Access::Change => store::lock(tx, channel).await,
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
        let gm = table.as_ref().map(|it| it.gm);
        let table = table.filter(|it| it.gm == stored.opener || !stored.tracker.stays_with_opener);
        stored.tracker.stays_with_opener &= table.is_none();
        let leader = table.as_ref().map_or(stored.opener, |table| table.gm);
        let actor =
            if context.user == leader { Actor::Leader } else { Actor::Player(context.user) };
        // A GM keeps the fight if the table is released, and with it the hidden foes.
        stored.opener = leader;
        Self { context, stored, actor, leader, table, gm }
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
        let (context, before) = (self.context, self.public());
        if let Some(due) = changed.initiative_due() {
            let (rolled, heroes_rolls) =
                fair_rolls::new_round(context, &due, self.language()).await?;
            changed.begin_round(rolled);
            if let Some(text) = heroes_rolls {
                Outgoing::to_channel(self.stored.channel, text).send(&context.work);
            }
        }
        self.stored.tracker.record(change, changed).or_refuse(context)?;
        self.save(&before);
        Ok(())
    }

    /// Returns what was taken back, and whom that changed.
    pub fn undo(&mut self) -> Result<(Change, Vec<String>), Failure> {
        let before = self.public();
        self.actor.must_lead().or_refuse(self.context)?;
        self.stored.tracker.note_undo(self.context.now()).or_refuse(self.context)?;
        let undone = self.stored.tracker.undo(self.actor).or_refuse(self.context)?;
        self.save(&before);
        Ok(undone)
    }

    pub fn post_list(&self) {
        list_of(&self.stored, self.list()).at_the_bottom().send(&self.context.work);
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
    fn save(&self, before: &PublicFight) {
        let (work, now) = (&self.context.work, self.public());
        store::save(work.tx(), &self.stored, work.now());
        if now.turn != before.turn {
            self.post_list();
            self.whisper_who_is_due();
        } else if now != *before {
            list_of(&self.stored, self.list()).send(work);
        }
    }

    fn list(&self) -> Message {
        let fight = self.public();
        // A GM who taps through six orcs needs no six pings.
        let other_leader = Some(self.leader).filter(|_| self.actor != Actor::Leader);
        let pinged = fight.current().and_then(|it| it.player.or(other_leader));
        text::list(self.stored.id, &fight, self.leader, self.language()).ping(pinged)
    }

    fn whisper_who_is_due(&self) {
        let (due, work) = (self.due(), &self.context.work);
        let text = |language: Language| t!(language, "init-due-whisper", names = due.join(", "));
        match &self.table {
            _ if self.actor == Actor::Leader || due.is_empty() => {}
            Some(table) => gm::whisper(work, table, table.gm, &text(table.gm_language)),
            None => {
                let text =
                    format!("{}\n-# {}", text(self.language()), self.stored.channel.mention());
                Outgoing::to_user(self.leader, text).send(work);
            }
        }
    }
}

pub fn list_of(fight: &StoredFight, message: Message) -> LiveMessage {
    LiveMessage::in_channel(fight.channel, format!("fight {}", fight.id), message)
}
