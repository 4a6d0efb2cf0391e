//! What a table is, and who may take one.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use jiff::{SignedDuration, Timestamp};

use super::rights::{Act, Leaders};
use crate::features::seal::Seal;
use crate::platform::discord::id::{ChannelId, GuildId, RoleId, UserId};
use crate::platform::i18n::Language;
use crate::service::dispatch::Place;

pub const SECRETS_KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);
pub const OFFER_STANDS_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);
pub const NOTICES_A_MINUTE: usize = 10;

/// Whether a GM may cause one more notice. `earlier` ones come newest first.
pub fn may_give_notice(earlier: &[Timestamp], now: Timestamp) -> bool {
    earlier.get(NOTICES_A_MINUTE - 1).is_none_or(|at| *at <= now - SignedDuration::from_mins(1))
}

/// A channel or thread, for as long as one GM runs it.
#[derive(Debug, Clone)]
pub struct Table {
    pub id: TableId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub leaders: Leaders,
    pub gm_language: Language,
    pub public_language: Language,
    pub route: Route,
    pub offer: Option<Offer>,
    pub settings: GmSettings,
    /// While there is one, nothing influences a roll here.
    pub seal: Option<Seal>,
    /// The GM has been told that this is not their active table.
    pub told_inactive: bool,
}

/// An offer to hand a table over.
#[derive(Debug, Clone, Copy)]
pub struct Offer {
    pub heir: UserId,
    pub made_at: Timestamp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TableId(pub i64);

/// Where a table's whispers go once they are in its log.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Dm,
    Channel(ChannelId),
    Nowhere,
}

/// What a server allows its GMs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GmSettings {
    pub fudge: bool,
    pub karma: bool,
    pub gm_role: Option<RoleId>,
}

/// Someone who wants to run a table.
pub struct Candidate<'a> {
    pub user: UserId,
    pub roles: &'a [RoleId],
    pub is_manager: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    LacksRole(RoleId),
    Taken { gm: UserId },
    PartOfParent { gm: UserId },
}

impl Table {
    pub fn is_led_by(&self, user: UserId) -> bool {
        self.leaders.allow(user, Act::Lead)
    }

    /// For a place that belongs to the table: whether its players may not see what happens there.
    pub fn is_out_of_view(&self, place: Place) -> bool {
        place.is_private_thread() && place.channel != self.channel
    }
}

impl Offer {
    pub fn stands_for(self, heir: UserId, now: Timestamp) -> bool {
        self.heir == heir && now < self.made_at + OFFER_STANDS_FOR
    }
}

impl Candidate<'_> {
    pub fn may_be_gm(&self, settings: GmSettings) -> Result<(), Obstacle> {
        let lacking = settings.gm_role.filter(|role| !self.roles.contains(role));
        lacking.map_or(Ok(()), |role| Err(Obstacle::LacksRole(role)))
    }

    /// `present` is the table that the channel is or belongs to.
    pub fn may_take(&self, channel: ChannelId, present: Option<&Table>) -> Result<(), Obstacle> {
        match present
            .filter(|table| !table.leaders.allow(self.user, Act::Dispose) && !self.is_manager)
        {
            None => Ok(()),
            Some(table) if table.channel == channel => {
                Err(Obstacle::Taken { gm: table.leaders.gm })
            }
            Some(table) => Err(Obstacle::PartOfParent { gm: table.leaders.gm }),
        }
    }
}

impl Default for GmSettings {
    fn default() -> Self {
        Self { fudge: true, karma: true, gm_role: None }
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for TableId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}
