//! A game before its start: who is in, and whether it can begin.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::teams::{self, Team};
use super::{Game, GameSettings, MAX_PLAYERS, Record, bot_names, placement};
use crate::features::battle::schedule::later;
use crate::platform::chance::Chance;

const MIN_PLAYERS: usize = 2;
const MIN_DEFAULT_SIZE: u8 = 7;
const DEFAULT_SQUARES_PER_PLAYER: usize = 10;

const CLOSES_AFTER: SignedDuration = SignedDuration::from_hours(14 * 24);

/// `Id` is whatever tells two people apart.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lobby<Id> {
    settings: GameSettings,
    /// Who opened it, and so may change or cancel it. They need not play.
    pub host: Option<Id>,
    entrants: Vec<Entrant<Id>>,
    touched: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant<Id> {
    pub id: Id,
    pub name: String,
    /// The team that they picked. Without one, they are dealt one at the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
}

impl<Id> Entrant<Id> {
    pub fn new(id: Id, name: String) -> Self {
        Self { id, name, team: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LobbyRefusal {
    AlreadyJoined,
    NotJoined,
    Full,
    TooFewPlayers,
    /// Computer tanks need a person to play with.
    NoPeople,
    NoSuchTeam,
    /// Too few tanks are left to deal for every team to get one.
    EmptyTeam,
    /// The game has room for this many tanks, and would have more.
    TooSmall {
        room: usize,
        tanks: usize,
    },
}

impl<Id: PartialEq> Lobby<Id> {
    pub fn new(settings: GameSettings, host: Option<Id>, now: Timestamp) -> Self {
        Self { settings, host, entrants: Vec::new(), touched: now }
    }

    pub fn settings(&self) -> &GameSettings {
        &self.settings
    }

    /// Changes the settings, unless the game could not then hold those who have joined, or one person.
    pub fn configure(
        &mut self,
        settings: GameSettings,
        now: Timestamp,
    ) -> Result<(), LobbyRefusal> {
        check_room(&settings, self.entrants.len().max(1))?;
        for entrant in &mut self.entrants {
            entrant.team.take_if(|team| !Team::among(settings.teams).contains(team));
        }
        (self.settings, self.touched) = (settings, now);
        Ok(())
    }

    /// People and computer tanks.
    pub fn tanks(&self) -> usize {
        self.entrants.len() + usize::from(self.settings.bots)
    }

    /// In the order of joining, which becomes the order of seats.
    pub fn entrants(&self) -> &[Entrant<Id>] {
        &self.entrants
    }

    pub fn has(&self, id: &Id) -> bool {
        self.entrants.iter().any(|entrant| entrant.id == *id)
    }

    /// Whether nobody else has opened or joined it.
    pub fn is_only_of(&self, id: &Id) -> bool {
        self.host.iter().chain(self.entrants.iter().map(|entrant| &entrant.id)).all(|it| it == id)
    }

    /// When the lobby closes, unless someone changes it first.
    pub fn closes(&self) -> Timestamp {
        later(self.touched, CLOSES_AFTER)
    }

    /// The side of the board, were the game to start now.
    pub fn size(&self) -> u8 {
        let wanted = self.tanks() * DEFAULT_SQUARES_PER_PLAYER;
        let roomy = (MIN_DEFAULT_SIZE..u8::MAX).find(|&size| squares(size) >= wanted);
        self.settings.size.or(roomy).unwrap_or(MIN_DEFAULT_SIZE)
    }

    pub fn join(&mut self, entrant: Entrant<Id>, now: Timestamp) -> Result<(), LobbyRefusal> {
        if self.has(&entrant.id) {
            return Err(LobbyRefusal::AlreadyJoined);
        }
        if self.tanks() >= MAX_PLAYERS {
            return Err(LobbyRefusal::Full);
        }
        check_room(&self.settings, self.entrants.len() + 1)?;
        self.entrants.push(entrant);
        self.touched = now;
        Ok(())
    }

    /// Puts someone on a team, and into the lobby if need be.
    pub fn pick_team(
        &mut self,
        entrant: Entrant<Id>,
        team: Team,
        now: Timestamp,
    ) -> Result<(), LobbyRefusal> {
        if !Team::among(self.settings.teams).contains(&team) {
            return Err(LobbyRefusal::NoSuchTeam);
        }
        match self.entrants.iter_mut().find(|it| it.id == entrant.id) {
            Some(joined) => (joined.team, self.touched) = (Some(team), now),
            None => self.join(Entrant { team: Some(team), ..entrant }, now)?,
        }
        Ok(())
    }

    pub fn leave(&mut self, id: &Id, now: Timestamp) -> Result<Entrant<Id>, LobbyRefusal> {
        let position = self.entrants.iter().position(|entrant| entrant.id == *id);
        let entrant = self.entrants.remove(position.ok_or(LobbyRefusal::NotJoined)?);
        self.touched = now;
        Ok(entrant)
    }

    /// Leaves no trace of someone, as a player or as the host.
    pub fn forget(&mut self, id: &Id) {
        self.entrants.retain(|entrant| entrant.id != *id);
        self.host.take_if(|host| host == id);
    }

    pub fn start(
        &self,
        now: Timestamp,
        chance: &mut impl Chance,
    ) -> Result<(Game, Record), LobbyRefusal> {
        if self.entrants.is_empty() && self.settings.bots > 0 {
            return Err(LobbyRefusal::NoPeople);
        }
        self.start_unattended(now, chance)
    }

    /// Like [`Self::start`], but computer tanks may play among themselves, to measure the rules.
    pub fn start_unattended(
        &self,
        now: Timestamp,
        chance: &mut impl Chance,
    ) -> Result<(Game, Record), LobbyRefusal> {
        let (tanks, size, settings) = (self.tanks(), self.size(), self.settings.clone());
        if tanks < MIN_PLAYERS {
            return Err(LobbyRefusal::TooFewPlayers);
        }
        check_room(&settings, self.entrants.len())?;
        let (teams, range) = (Team::among(settings.teams), settings.outfit.range);
        let dealt =
            teams::deal(self.entrants.iter().map(|it| it.team), settings.bots, teams, chance);
        if teams.iter().any(|&team| !dealt.contains(&Some(team))) {
            return Err(LobbyRefusal::EmptyTeam);
        }
        let squares = match dealt.iter().copied().collect::<Option<Vec<_>>>() {
            Some(dealt) => placement::place_teams(&dealt, teams, size, range, chance),
            None => placement::place(tanks, size, range, chance),
        };
        let squares = squares.ok_or(LobbyRefusal::TooSmall { room: settings.capacity(), tanks })?;
        let people = self.entrants.iter().map(|entrant| entrant.name.clone());
        let names = people.chain(bot_names::bots(settings.bots).map(|(name, _)| name));
        let (game, started) = Game::open(settings, size, names.zip(squares), now);
        Ok((game.with_teams(dealt), started))
    }
}

/// Whether a game with these settings has room for so many people beside its computer tanks.
pub fn check_room(settings: &GameSettings, people: usize) -> Result<(), LobbyRefusal> {
    let (room, tanks) = (settings.capacity(), people + usize::from(settings.bots));
    if tanks <= room { Ok(()) } else { Err(LobbyRefusal::TooSmall { room, tanks }) }
}

fn squares(size: u8) -> usize {
    usize::from(size).pow(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::battle::rules::tests::{START, settings};
    use crate::platform::chance::Seeded;

    fn lobby(players: usize, size: Option<u8>) -> Lobby<usize> {
        let mut lobby = Lobby::new(GameSettings { size, ..settings() }, None, START);
        for id in 0..players {
            lobby.join(Entrant::new(id, id.to_string()), START).unwrap();
        }
        lobby
    }

    #[test]
    fn the_default_board_has_about_ten_squares_a_player() {
        let sizes = [2, 4, 5, 10, 25].map(|players| lobby(players, None).size());
        assert_eq!(sizes, [7, 7, 8, 10, 16]);
    }

    #[test]
    fn a_start_needs_two_players_and_four_squares_for_each() {
        let start = |players| lobby(players, Some(5)).start(START, &mut Seeded::new(1)).err();
        assert_eq!(start(1), Some(LobbyRefusal::TooFewPlayers));
        assert_eq!(start(2), None);
        assert_eq!(start(6), None);
        let seventh = lobby(6, Some(5)).join(Entrant::new(6, String::new()), START);
        assert_eq!(seventh, Err(LobbyRefusal::TooSmall { room: 6, tanks: 7 }));
    }

    #[test]
    fn computer_tanks_take_room_and_need_a_person() {
        let with_bots = |bots| GameSettings { size: Some(5), bots, ..settings() };
        let mut lobby = lobby(2, None);
        assert_eq!(
            lobby.configure(with_bots(5), START),
            Err(LobbyRefusal::TooSmall { room: 6, tanks: 7 })
        );
        lobby.configure(with_bots(4), START).unwrap();
        assert_eq!(lobby.start(START, &mut Seeded::new(1)).unwrap().0.view().tanks.len(), 6);
        (0..2).for_each(|id| lobby.forget(&id));
        assert_eq!(lobby.start(START, &mut Seeded::new(1)).err(), Some(LobbyRefusal::NoPeople));
    }

    #[test]
    fn nobody_joins_twice_or_as_the_twenty_sixth() {
        let join = |id| lobby(25, None).join(Entrant::new(id, String::new()), START);
        assert_eq!(join(3), Err(LobbyRefusal::AlreadyJoined));
        assert_eq!(join(25), Err(LobbyRefusal::Full));
    }
}
