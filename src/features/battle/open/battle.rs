//! Turns a row into a lobby or a game.

use super::game::OpenGame;
use super::handle::BattleHandle;
use super::lobby::OpenLobby;
use crate::features::battle::state::BattleState;
use crate::features::battle::store::{BattleRow, Location};
use crate::platform::db::DbError;
use crate::platform::i18n::{Language, t};
use crate::service::outbox::Outgoing;
use crate::service::unit_of_work::UnitOfWork;

pub enum OpenBattle<'w> {
    Lobby(OpenLobby<'w>),
    Game(OpenGame<'w>),
}

impl<'w> OpenBattle<'w> {
    /// The battle as it was stored. From now on its channel is addressed in `language`, if given.
    pub fn read(
        work: &'w UnitOfWork,
        row: &BattleRow,
        language: Option<Language>,
    ) -> Result<Self, DbError> {
        let stored = row.location();
        let location = Location { language: language.unwrap_or(stored.language), ..stored };
        let read_at = (!work.waits_for_locks()).then(|| row.revision());
        let handle = BattleHandle { work, id: row.id(), location, hosts: row.hosts(), read_at };
        Ok(match row.state()? {
            BattleState::Lobby(posted) => Self::Lobby(OpenLobby::new(handle, posted)),
            BattleState::Started(state) if location.language == stored.language => {
                Self::Game(OpenGame::new(handle, state))
            }
            // The new language is saved even by a command that only looks. If only changes saved
            // it, the language of the next post would show that someone had acted in secret.
            BattleState::Started(state) => {
                Self::Game(OpenGame::new(handle, state).saved_in_any_case())
            }
        })
    }

    /// Catches up with the time. Nothing is left of a lobby that has waited too long.
    pub fn settle(self) -> Option<Self> {
        match self {
            Self::Game(game) => Some(Self::Game(game.settled())),
            Self::Lobby(open) if open.lobby().closes() <= open.handle.work.now() => {
                let handle = open.handle;
                let Location { channel, language, .. } = handle.location;
                let farewell = t!(language, "battle-lobby-closed");
                open.delete(&farewell.clone().into());
                handle.send(Outgoing::line(channel, farewell));
                None
            }
            Self::Lobby(_) => Some(self),
        }
    }
}
