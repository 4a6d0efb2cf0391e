//! Fudges and karma as they are read for one interaction, changed by its rolls, and written back.

use super::rules::fudge::{Fudge, Wish};
use super::rules::luck::Luck;
use super::rules::{Influence, karma};
use super::{store, text};
use crate::dice::check::Kind;
use crate::dice::{Outcome, Request};
use crate::features::gm::{self, Table, TableId};
use crate::platform::chance::Chance;
use crate::platform::db::DbError;
use crate::platform::discord::id::UserId;
use crate::service::dispatch::Context;

/// What could act on some players' rolls, at whichever table those turn out to count.
#[derive(Default, Clone)]
pub struct Prepared {
    fudges: Vec<(TableId, Fudge)>,
    karma: Vec<(TableId, karma::Rules)>,
    luck: Vec<(TableId, UserId, Luck)>,
    left_out: Vec<(TableId, UserId)>,
    /// The places in `luck` that have changed.
    changed_luck: Vec<usize>,
    whispers: Vec<(Table, UserId, String)>,
}

impl Prepared {
    /// It needs no table's id, so it can share a round trip with the lock on the tables, after it. Until the
    /// transaction ends, no other roll of these players can be made.
    pub async fn load(context: &Context, players: &[UserId]) -> Result<Self, DbError> {
        store::lock_rolls_of(context.tx(), players);
        let (fudges, store::karma::ForRolls { karma, luck, left_out }) = tokio::try_join!(
            store::fudges::ready_for(context.tx(), players),
            store::karma::for_rolls(context.tx(), context.place, context.user, players),
        )?;
        Ok(Self { fudges, karma, luck, left_out, ..Self::default() })
    }

    /// Lets the fudges and karma of a locked table act on a player's roll.
    pub fn apply(
        &mut self,
        table: &Table,
        (player, name): (UserId, &str),
        outcome: &mut Outcome<'_>,
        (kind, is_contested): (Option<Kind>, bool),
        chance: &mut impl Chance,
    ) {
        let fudges = self
            .fudges_of(table, player)
            .filter(|it| !(is_contested && it.aim.formula.is_verdict()));
        let karma = self.karma.iter().find(|it| {
            it.0 == table.id && table.settings.karma && !self.left_out.contains(&(table.id, player))
        });
        let luck =
            self.luck.iter().filter(|it| (it.0, it.1) == (table.id, player)).map(|it| it.2.clone());
        let mut influence = Influence {
            fudges: fudges.cloned().collect(),
            karma: karma.map(|it| it.1).unwrap_or_default(),
            luck: luck.collect(),
            is_gm: table.is_led_by(player),
        };
        let request = outcome.request;
        for (roll, event) in influence.apply(outcome, kind, chance) {
            let text = text::whisper::of(&event, name, request, roll, table.gm_language);
            self.whispers.push((table.clone(), player, text));
        }
        influence.fudges.into_iter().for_each(|fudge| self.keep_fudge(fudge));
        influence.luck.into_iter().for_each(|luck| self.keep_luck((table.id, player, luck)));
    }

    /// The fudge that wants a player to pass or to fail a contest with this roll, if there is one.
    pub fn wish(
        &self,
        table: &Table,
        player: UserId,
        request: &Request,
        kind: Option<Kind>,
    ) -> Option<Wish<Table>> {
        Wish::among(self.fudges_of(table, player), request, kind, table.clone())
    }

    /// The contest is settled, after so many `rejected` tries. `roll` is the player's name and their roll.
    pub fn grant(
        &mut self,
        wish: &Wish<Table>,
        roll: (&str, &Request),
        has_passed: bool,
        rejected: usize,
    ) {
        let (fudge, table) = (wish.used(), &wish.at);
        let text =
            text::whisper::of_contest(&fudge, roll, (has_passed, rejected), table.gm_language);
        self.whispers.push((table.clone(), fudge.player, text));
        self.keep_fudge(fudge);
    }

    pub fn save(self, context: &Context) {
        for (_, fudge) in self.fudges.iter().filter(|it| !it.1.is_armed()) {
            store::fudges::save(context.tx(), fudge);
        }
        for (table, player, luck) in self.changed_luck.iter().map(|place| &self.luck[*place]) {
            let name = (*player == context.user).then_some(context.name.as_str());
            store::karma::save_luck(context.tx(), *table, (*player, name), luck);
        }
        for (table, player, text) in &self.whispers {
            gm::whisper(&context.work, table, *player, text);
        }
    }

    fn fudges_of(&self, table: &Table, player: UserId) -> impl Iterator<Item = &Fudge> {
        let acts = move |(at, fudge): &&(TableId, Fudge)| {
            *at == table.id && table.settings.fudge && fudge.player == player
        };
        self.fudges.iter().filter(acts).map(|it| &it.1)
    }

    fn keep_fudge(&mut self, fudge: Fudge) {
        if let Some(known) = self.fudges.iter_mut().find(|it| it.1.id == fudge.id) {
            known.1 = fudge;
        }
    }

    fn keep_luck(&mut self, luck: (TableId, UserId, Luck)) {
        let place = match self
            .luck
            .iter()
            .position(|it| (it.0, it.1, it.2.die) == (luck.0, luck.1, luck.2.die))
        {
            Some(place) if self.luck[place] == luck => return,
            Some(place) => {
                self.luck[place] = luck;
                place
            }
            None => {
                self.luck.push(luck);
                self.luck.len() - 1
            }
        };
        self.changed_luck.extend((!self.changed_luck.contains(&place)).then_some(place));
    }
}
