//! The tables that a roll concerns: the one at which it counts, and the one that is told of it.

use jiff::Timestamp;

use super::post;
use super::rules::{Table, may_give_notice};
use super::store::tables;
use super::store::tables::{Access, Nearby};
use crate::platform::db::DbError;
use crate::platform::discord::id::UserId;
use crate::service::dispatch::{Context, Place};

/// Neither can change for the rest of the transaction.
#[derive(Clone)]
pub struct RollerTables {
    roller: UserId,
    place: Place,
    here: Option<Table>,
    /// The roller's own active table.
    active: Option<Table>,
    notices: Vec<Timestamp>,
}

impl RollerTables {
    pub async fn lock(context: &Context) -> Result<Self, DbError> {
        let (roller, place) = (context.user, context.place);
        let Nearby { here, active, notices } =
            tables::nearby(context.tx(), place, roller, Access::Roll).await?;
        Ok(Self { roller, place, here, active, notices })
    }

    /// For a roll that is known to concern no table.
    pub fn none(context: &Context) -> Self {
        Self {
            roller: context.user,
            place: context.place,
            here: None,
            active: None,
            notices: Vec::new(),
        }
    }

    /// The table that this channel is or belongs to. It rests while its server is without the app,
    /// since nobody could then read its log or switch its influence off.
    pub fn here(&self) -> Option<&Table> {
        self.here.as_ref().filter(|_| self.place.is_installed)
    }

    /// The table whose players see a public roll that is made here.
    pub fn watching(&self) -> Option<&Table> {
        self.here().filter(|table| !table.is_out_of_view(self.place))
    }

    /// The table whose fudges and karma apply. A player's private roll has none.
    pub fn influencing(&self, is_private: bool) -> Option<&Table> {
        let table = self.here().or(self.reached_from_afar());
        table.filter(|table| table.seal.is_none() && (!is_private || table.is_led_by(self.roller)))
    }

    /// Tells a table that its GM has rolled out of its sight: the one at which they did, or else
    /// their active one. A GM who has no active table causes no notices.
    pub fn give_notice(&self, context: &Context, is_private: bool) {
        let Some(active) = &self.active else { return };
        let told = match self.here.as_ref().filter(|here| here.is_led_by(self.roller)) {
            Some(own) if is_private || own.is_out_of_view(self.place) => own,
            Some(own) if own.id == active.id || own.leaders.gm != self.roller => return,
            Some(inactive) => {
                post::remind_to_activate(&context.work, inactive, active);
                active
            }
            None => active,
        };
        if may_give_notice(&self.notices, context.now()) {
            tables::count_notice(context.tx(), self.roller, &self.notices, context.now());
            post::notice(&context.work, told);
        }
    }

    /// A GM's power stays in their own DM and in the free channels of their table's server.
    fn reached_from_afar(&self) -> Option<&Table> {
        let place = self.place;
        let is_free = place.is_installed && self.here.is_none() && !is_stray_thread(place);
        let reaches = |table: &Table| is_free && place.guild == Some(table.guild);
        self.active.as_ref().filter(|active| place.is_dm_with_app || reaches(active))
    }
}

/// Discord need not name a thread's channel. Such a thread could be part of any table.
pub(super) fn is_stray_thread(place: Place) -> bool {
    place.is_thread() && place.thread_of.is_none()
}
