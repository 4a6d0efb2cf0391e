//! Whether Discord's client offers a registered command to someone where they are.

use serde_json::Value;

use super::access::{Right, holds};
use super::kinds::{context, install};
use super::world::{Actor, World};
use crate::platform::i18n::{Language, t};

impl World {
    /// Everyone counts as having installed the app on their own account.
    pub(super) fn why_not_offered(&self, command: &Value, actor: &Actor) -> Option<String> {
        let (channel, person) = (self.channels.get(&actor.channel)?, self.people.get(&actor.user)?);
        let lists =
            |key, kind: u64| command[key].as_array().is_none_or(|it| it.contains(&kind.into()));
        let has_bot = self.has_app(channel) || channel.context() == context::DM_WITH_APP;
        let is_installed = lists("integration_types", install::USER)
            || (has_bot && lists("integration_types", install::SERVER));
        let needed =
            command["default_member_permissions"].as_str().filter(|_| channel.server.is_some());
        let is_permitted = needed.and_then(|bits| bits.parse::<u128>().ok()).is_none_or(|needed| {
            let has_all = needed != 0 && person.permissions.bits() & needed == needed;
            has_all || holds(person.permissions, Right::Administrator)
        });
        let (language, name) = (Language::from_locale(&actor.locale), command["name"].as_str()?);
        if !lists("contexts", channel.context()) || !is_installed {
            Some(t!(language, "client-not-here", name = name))
        } else {
            (!is_permitted).then(|| t!(language, "client-not-permitted", name = name))
        }
    }
}
