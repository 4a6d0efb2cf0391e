//! Who may run a battle: moderators always, and its opener as far as the server or the game allows.

use super::guards;
use crate::features::battle::open::{GameChange, OpenLobby};
use crate::features::battle::state::{Hosts, Moderator};
use crate::platform::discord::id::UserId;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Power {
    /// To start, pause and resume.
    Run,
    Finish,
    /// To hand out AP, remove a player or give a tank away, by which a player could favour themself.
    Intervene,
}

pub fn over_game(context: &Context, game: &GameChange, power: Power) -> Result<Moderator, Failure> {
    let people = game.state.members().filter_map(|(_, member)| member.user);
    check(context, game.handle.hosts, game.state.opener, people, power)
}

pub fn over_lobby(context: &Context, open: &OpenLobby, power: Power) -> Result<Moderator, Failure> {
    let people = open.lobby().entrants().iter().map(|entrant| entrant.id);
    check(context, open.handle.hosts, open.lobby().host, people, power)
}

/// An opener may always change or cancel their own lobby.
pub fn to_arrange(context: &Context, open: &OpenLobby) -> Result<(), Failure> {
    if open.lobby().host == Some(context.user) || guards::is_moderator(context) {
        return Ok(());
    }
    Err(refusal(t!(context.language, "battle-cannot-arrange")))
}

pub fn caller(context: &Context) -> Moderator {
    Moderator { id: context.user, name: context.name.clone() }
}

fn check(
    context: &Context,
    hosts: Hosts,
    opener: Option<UserId>,
    mut people: impl Iterator<Item = UserId>,
    power: Power,
) -> Result<Moderator, Failure> {
    let is_trusted = hosts == Hosts::Openers && power != Power::Intervene;
    let is_alone = people.all(|person| person == context.user);
    if opener != Some(context.user) || !(is_trusted || is_alone) {
        let language = context.language;
        let (is_allowed, reason) = match power {
            Power::Finish => (guards::is_admin(context), t!(language, "battle-admins-only")),
            _ => (guards::is_moderator(context), t!(language, "battle-moderators-only")),
        };
        if !is_allowed {
            return Err(refusal(match (power, hosts) {
                (Power::Intervene, _) => reason,
                (_, Hosts::Openers) => format!("{reason} {}", t!(language, "battle-opener-too")),
                (_, Hosts::Moderators) => {
                    format!("{reason} {}", t!(language, "battle-advice-openers"))
                }
            }));
        }
    }
    Ok(caller(context))
}
