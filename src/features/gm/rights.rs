//! Who may do what at a table. Every command and button asks [`Leaders::allow`].
//!
//! A sheet is edited, exported and deleted by its owner alone. No table has a say in that, so those
//! queries name the owner, and find nothing for anyone else.

use crate::platform::discord::id::UserId;

pub const MAX_CO_GMS: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Leaders {
    pub gm: UserId,
    pub co_gms: Vec<UserId>,
}

/// Whose a party's hero is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Holders {
    pub owner: UserId,
    /// Plays it today.
    pub borrower: Option<UserId>,
}

#[derive(Debug, Clone, Copy)]
pub enum Act {
    /// See the table's secrets, and use the GM's tools.
    Lead,
    /// Release the table, hand it over, or name a co-GM.
    Dispose,
    /// See a hero's rolls, make them, and change its state.
    Play(Holders),
}

impl Leaders {
    pub fn allow(&self, user: UserId, act: Act) -> bool {
        let leads = self.gm == user || self.co_gms.contains(&user);
        match act {
            Act::Lead => leads,
            Act::Dispose => self.gm == user,
            Act::Play(hero) => leads || hero.owner == user || hero.borrower == Some(user),
        }
    }
}

impl Holders {
    pub fn player(self) -> UserId {
        self.borrower.unwrap_or(self.owner)
    }
}
