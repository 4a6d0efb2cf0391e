//! The `fights` table. The order of locks is the channel's table, the fight, and characters by their ids.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::rules::{Combatant, Fight, Tracker};
use crate::features::gm::Table;
use crate::features::sheet::{self, StoredCharacter};
use crate::games::GENERIC;
use crate::games::attack::Fighter;
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::sheet::{Sheet, Values};
use crate::platform::db::{DbError, Document, Json, Row, Transaction};
use crate::platform::discord::id::{ChannelId, InteractionId, UserId};
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::Quota;
use crate::service::unit_of_work::UnitOfWork;

/// The command that started a fight. Buttons carry it, so that none acts on a later fight.
pub type FightId = InteractionId;

#[derive(Clone)]
pub struct StoredFight {
    pub id: FightId,
    pub channel: ChannelId,
    /// The channel that its thread belongs to.
    pub thread_of: Option<ChannelId>,
    /// The only one who sees its hidden foes. It changes only by an accepted handover.
    pub leader: UserId,
    /// Whose quota it counts against.
    pub started_by: Option<UserId>,
    /// Of its list, unless the server has chosen one.
    pub language: Language,
    pub tracker: Tracker,
    /// Those of its heroes, in the order of their ids. A hero whose character is deleted fights on without.
    pub characters: Vec<Character>,
    /// Those of its characters that are in the party of its table.
    pub seated: Vec<CharacterId>,
    pub revision: i64,
}

pub const QUOTA: Quota = Quota {
    limit: 100,
    sql: "SELECT channel_id FROM fights WHERE people @> ARRAY[$1] AND started_by = $1
        ORDER BY changed_at, id",
    refusal: |language, limit| t!(language, "init-too-many-fights", limit = limit),
};

/// A fight's row with the rows of its characters, and with the borrowers of those that are in its table's party.
macro_rules! with_characters {
    ($before:literal, $after:literal) => {
        concat!(
            $before,
            " *, (SELECT jsonb_agg(hero ORDER BY id) FROM characters AS hero
            WHERE hero.id = ANY (fights.characters)) AS heroes,
            (SELECT jsonb_object_agg(character_id, borrower::text) FROM party_members
            WHERE character_id = ANY (fights.characters) AND party_members.channel_id = coalesce(
                (SELECT channel_id FROM gm_tables WHERE gm_tables.channel_id = fights.channel_id), fights.thread_of)
            ) AS borrowers ",
            $after
        )
    };
}

impl StoredFight {
    /// Brings in a character as it is now, with the stats that it has in this fight.
    pub fn admit(&mut self, mut character: Character) {
        let own = character.sheet.in_a_fight();
        if let Some(hero) = self.tracker.fight().hero_with(character.id) {
            character.override_stats(&hero.overrides);
        }
        self.tracker.catch_up(character.id, &Sheet { state: character.sheet.state.clone(), ..own });
        self.characters.retain(|it| it.id != character.id);
        self.characters.push(character);
        self.characters.sort_by_key(|it| it.id);
    }

    /// With all its rolls, and its character's too.
    pub fn fighter(&self, combatant: &Combatant) -> Fighter {
        let mut sheet = Sheet { name: combatant.name.clone(), ..combatant.sheet.clone() };
        if let Some(character) = self.character_of(combatant) {
            let own = Values { stats: Default::default(), ..character.source.values() };
            sheet.values = own.corrected_by(&combatant.sheet.values);
        }
        let sheet = sheet.with_built_in_rolls();
        Fighter {
            exertion: combatant.exertion,
            ..Fighter::new(sheet, combatant.player().is_some())
        }
    }

    pub fn character_of(&self, hero: &Combatant) -> Option<&Character> {
        self.characters.iter().find(|it| Some(it.id) == hero.character())
    }

    /// Hands the heroes' states to their characters. Those who were among `earlier` and are no longer
    /// here have left the fight.
    pub fn save_states(&mut self, work: &UnitOfWork, earlier: &Fight) {
        for character in &mut self.characters {
            let present =
                self.tracker.fight().hero_with(character.id).map(|it| it.sheet.state.clone());
            if let Some(state) =
                present.or_else(|| Some(earlier.hero_with(character.id)?.state_after_the_fight()))
            {
                sheet::save_state(work, character, state);
            }
        }
    }

    /// The same for a fight that is over.
    pub fn release_heroes(mut self, work: &UnitOfWork) {
        let last = std::mem::replace(&mut self.tracker, Tracker::new(GENERIC));
        self.save_states(work, last.fight());
    }

    /// Everyone of whom it holds something.
    fn people(&self) -> Vec<UserId> {
        [self.leader].into_iter().chain(self.started_by).chain(self.tracker.players()).collect()
    }
}

pub async fn read(tx: &Transaction, channel: ChannelId) -> Result<Option<StoredFight>, DbError> {
    let row = tx
        .query_opt(with_characters!("SELECT", "FROM fights WHERE channel_id = $1"), &[&channel])
        .await?;
    row.as_ref().map(fight_in).transpose()
}

/// The lock is a statement of its own, so that the characters are read after any wait for it.
pub async fn lock(tx: &Transaction, channel: ChannelId) -> Result<Option<StoredFight>, DbError> {
    tx.write("SELECT FROM fights WHERE channel_id = $1 FOR UPDATE", &[&channel]);
    read(tx, channel).await
}

/// The fights that hold something of this user's.
pub async fn lock_all_of(tx: &Transaction, user: UserId) -> Result<Vec<StoredFight>, DbError> {
    const LOCK: &str = with_characters!(
        "SELECT",
        "FROM fights WHERE people @> ARRAY[$1] ORDER BY channel_id FOR UPDATE"
    );
    tx.query(LOCK, &[&user]).await?.iter().map(fight_in).collect()
}

/// The fights that a table's GM leads in its channel, and in the threads that are no tables themselves.
pub async fn lock_all_at(tx: &Transaction, table: &Table) -> Result<Vec<StoredFight>, DbError> {
    const LOCK: &str = with_characters!("SELECT", "FROM fights WHERE people @> ARRAY[$2] AND leader = $2
            AND (channel_id = $1 OR thread_of = $1
                AND NOT EXISTS (SELECT FROM gm_tables WHERE gm_tables.channel_id = fights.channel_id))
        ORDER BY channel_id FOR UPDATE");
    tx.query(LOCK, &[&table.channel, &table.leaders.gm]).await?.iter().map(fight_in).collect()
}

/// It ends in a conflict if someone else has just started one.
pub fn create(tx: &Transaction, fight: &StoredFight, now: Timestamp) {
    const CREATE: &str = "WITH created AS (
        INSERT INTO fights
            (channel_id, thread_of, id, leader, started_by, people, language, tracker, changed_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING RETURNING id
    ) SELECT raise_conflict() WHERE NOT EXISTS (SELECT FROM created)";
    let StoredFight { id, channel, thread_of, leader, started_by, language, tracker, .. } = fight;
    let (people, language, tracker) = (fight.people(), language.code(), tracker.to_stored());
    tx.write(
        CREATE,
        &[channel, thread_of, id, leader, started_by, &people, &language, &tracker, &now],
    );
}

pub fn save(tx: &Transaction, fight: &StoredFight, now: Timestamp) {
    const SAVE: &str = "UPDATE fights
        SET thread_of = $2, leader = $3, started_by = $4, people = $5, tracker = $6, changed_at = $7,
            characters = $8, revision = revision + 1
        WHERE channel_id = $1";
    let StoredFight { channel, thread_of, leader, started_by, tracker, .. } = fight;
    let (people, characters) = (fight.people(), Vec::from_iter(tracker.characters()));
    tx.write(
        SAVE,
        &[channel, thread_of, leader, started_by, &people, &tracker.to_stored(), &now, &characters],
    );
}

/// For a change of the list by someone who has only read the fight. It ends in a conflict if the list
/// has changed since.
pub fn claim_list(tx: &Transaction, fight: &StoredFight) {
    const CLAIM: &str = "WITH claimed AS (
        UPDATE fights SET revision = revision + 1 WHERE channel_id = $1 AND id = $2 AND revision = $3 RETURNING id
    ) SELECT raise_conflict() WHERE NOT EXISTS (SELECT FROM claimed)";
    tx.write(CLAIM, &[&fight.channel, &fight.id, &fight.revision]);
}

pub fn delete(tx: &Transaction, channel: ChannelId) {
    tx.write("DELETE FROM fights WHERE channel_id = $1", &[&channel]);
}

/// Deletes some that nobody has changed since `before`. One that cannot be read goes too.
pub async fn expire(
    tx: &Transaction,
    before: Timestamp,
) -> Result<Vec<Result<StoredFight, DbError>>, DbError> {
    const EXPIRE: &str = with_characters!(
        "DELETE FROM fights WHERE channel_id = ANY (ARRAY (SELECT channel_id
        FROM fights WHERE changed_at < $1 LIMIT 50 FOR UPDATE SKIP LOCKED)) RETURNING",
        ""
    );
    Ok(tx.query(EXPIRE, &[&before]).await?.iter().map(fight_in).collect())
}

fn fight_in(row: &Row) -> Result<StoredFight, DbError> {
    let mut fight = StoredFight {
        id: row.get("id"),
        channel: row.get("channel_id"),
        thread_of: row.get("thread_of"),
        leader: row.get("leader"),
        started_by: row.get("started_by"),
        language: Language::from_locale(row.get("language")),
        tracker: Tracker::from_stored(row.get("tracker"))?,
        characters: Vec::new(),
        seated: Vec::new(),
        revision: row.get("revision"),
    };
    let heroes: Option<Json<Vec<StoredCharacter>>> = row.get("heroes");
    for stored in heroes.into_iter().flat_map(|Json(all)| all) {
        fight.admit(stored.read()?);
    }
    let borrowers: Option<Json<BTreeMap<CharacterId, Option<UserId>>>> = row.get("borrowers");
    for (character, borrower) in borrowers.into_iter().flat_map(|Json(all)| all) {
        fight.seated.push(character);
        fight.tracker.lend(character, borrower);
    }
    Ok(fight)
}
