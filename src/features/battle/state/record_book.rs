//! A server's record: games, wins and kills by player, worked out from its finished games.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::battle_state::StartedGame;
use crate::platform::discord::id::UserId;

#[derive(Debug, Default)]
pub struct RecordBook {
    pub games: usize,
    careers: HashMap<UserId, Career>,
}

#[derive(Debug)]
pub struct Career {
    pub user: UserId,
    /// As in their latest game.
    pub name: String,
    pub games: u32,
    pub wins: u32,
    pub kills: u32,
}

impl RecordBook {
    /// Games come newest first. One that a person began alone does not count, since they could
    /// hand out AP and tanks at will. Nor does one that was called off.
    pub fn enter(&mut self, finished: &StartedGame) {
        let (game, view) = (&finished.game, finished.game.view());
        if view.tanks.len() < usize::from(game.settings().bots) + 2 || view.is_called_off {
            return;
        }
        self.games += 1;
        let standings = game.standings().unwrap_or_default();
        let holders = finished.members().filter(|(_, member)| !member.has_yet_to_play);
        let holders = holders.filter_map(|(seat, member)| {
            let standing = standings.iter().find(|standing| standing.seat == seat)?;
            Some((member.user?, &view.tank(seat)?.name, standing.has_won, standing.kills))
        });
        let former = finished.former_players.iter().map(|it| (it.id, &it.name, false, it.kills));
        let mut counted = HashSet::new();
        for (user, name, has_won, kills) in holders.chain(former) {
            let first = || Career { user, name: name.clone(), games: 0, wins: 0, kills: 0 };
            let career = self.careers.entry(user).or_insert_with(first);
            career.games += u32::from(counted.insert(user));
            career.wins += u32::from(has_won);
            career.kills = career.kills.saturating_add(kills);
        }
    }

    /// By wins, then by kills, then by the fewer games that they took.
    pub fn ranking(&self) -> Vec<&Career> {
        let mut careers: Vec<_> = self.careers.values().collect();
        careers.sort_by_key(|it| (Reverse((it.wins, it.kills)), it.games, &it.name, it.user.0));
        careers
    }
}
