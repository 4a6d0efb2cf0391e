//! Someone who asks, or is named in an option.

use crate::platform::db::storable;
use crate::platform::discord::id::{RoleId, UserId};
use crate::platform::discord::interaction::{Member, User};

#[derive(Debug, Clone)]
pub struct Person {
    pub id: UserId,
    /// The name as it shows here. It is a user's text.
    pub name: String,
    pub is_bot: bool,
    pub roles: Vec<RoleId>,
}

impl Person {
    pub(super) fn of(user: &User, member: Option<&Member>) -> Option<Self> {
        let nick = member.and_then(|member| member.nick.as_ref());
        let name = nick.or(user.global_name.as_ref()).unwrap_or(&user.username);
        let roles = member.map(|it| it.roles.clone()).unwrap_or_default();
        Some(Self { id: user.id?, name: storable(name), is_bot: user.bot, roles })
    }
}
