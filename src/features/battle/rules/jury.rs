//! The jury of the dead: their votes, and what the votes do to the living's income.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{Game, Jury, Record, Refusal, Secret, Share};
use crate::features::battle::rules::event::Seat;

const BASE_INCOME: u32 = 1;
const VOTES_PER_BONUS: u32 = 3;

impl Jury {
    /// Whether votes can ever change an income among so many tanks. It takes enough jurors, and two
    /// who fight on.
    pub fn matters_among(self, tanks: usize) -> bool {
        match self {
            Self::Bonus => tanks >= VOTES_PER_BONUS as usize + 2,
            Self::Haunt => tanks > 2,
            Self::Off => false,
        }
    }
}

impl Game {
    pub fn jury_matters(&self) -> bool {
        self.settings().jury.matters_among(self.view().on_board().count())
    }

    /// Whether a player has a vote. The living have one too, which counts once they are dead.
    pub fn check_voter(&self, seat: Seat) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        self.player(seat)?;
        if self.settings().jury == Jury::Off { Err(Refusal::NoJury) } else { Ok(()) }
    }

    /// Sets a vote or clears it, also during a pause or a ceasefire.
    pub fn vote(
        &mut self,
        by: Seat,
        target: Option<Seat>,
        now: Timestamp,
    ) -> Result<Vec<Record>, Refusal> {
        self.check_voter(by)?;
        if let Some(target) = target
            && !self.other(by, target)?.is_alive()
        {
            return Err(Refusal::TargetDead(target));
        }
        Ok(self.step(now, |step| step.conceal(Secret::Voted { by, target })))
    }

    /// The votes that count, for those who have any, most first. Only jurors may see this.
    pub fn tally(&self) -> Vec<(Seat, u32)> {
        let counted = self.living_seats().map(|seat| (seat, self.votes_for(seat)));
        let mut tally: Vec<_> = counted.filter(|&(_, votes)| votes > 0).collect();
        tally.sort_by_key(|&(_, votes)| Reverse(votes));
        tally
    }

    /// What each living player would get for one period.
    pub(super) fn shares(&self) -> Vec<Share> {
        let haunted = match self.tally()[..] {
            [(_, most), (_, next), ..] if most == next => None,
            [(seat, _), ..] => Some(seat),
            [] => None,
        };
        let income = |seat| match self.settings().jury {
            Jury::Bonus => BASE_INCOME + self.votes_for(seat) / VOTES_PER_BONUS,
            Jury::Haunt if haunted == Some(seat) => 0,
            Jury::Haunt | Jury::Off => BASE_INCOME,
        };
        self.living_seats().map(|seat| Share { seat, ap: income(seat) }).collect()
    }

    fn votes_for(&self, seat: Seat) -> u32 {
        let jurors = self.players().filter(|(tank, _)| !tank.is_alive());
        jurors.map(|(_, juror)| u32::from(juror.vote == Some(seat))).sum()
    }
}
