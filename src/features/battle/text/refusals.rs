//! Why something was refused, and what to do about it.

use jiff::Timestamp;

use super::PublicGame;
use crate::features::battle::rules::event::PauseCause;
use crate::features::battle::rules::{LobbyRefusal, MAX_PLAYERS, MAX_RANGE, Refusal};
use crate::features::battle::schedule::{BadDuration, BadSchedule};
use crate::platform::discord::id::ChannelId;
use crate::platform::discord::markdown::{TimeStyle, timestamp};
use crate::platform::discord::permissions::Permissions;
use crate::platform::i18n::{Language, t};

pub fn rule(public: &PublicGame, refusal: Refusal) -> String {
    let language = public.language;
    match refusal {
        Refusal::Over => t!(language, "battle-over"),
        Refusal::Paused(cause) => paused(language, cause),
        Refusal::NotPaused => t!(language, "battle-not-paused"),
        Refusal::Ceasefire { until } => ceasefire(language, until),
        Refusal::NotPlaying => t!(language, "battle-not-playing"),
        Refusal::Dead => t!(language, "battle-dead"),
        Refusal::TooFewAp { cost, balance } => {
            t!(language, "battle-too-few-ap", cost = cost, balance = balance)
        }
        Refusal::ActionLimit { limit } => t!(language, "battle-action-limit", limit = limit),
        Refusal::OffBoard => t!(language, "battle-off-board"),
        Refusal::Occupied { by } => t!(language, "battle-occupied", name = public.name(by)),
        Refusal::TargetIsSelf => t!(language, "battle-target-self"),
        Refusal::TargetNotPlaying => t!(language, "battle-target-not-playing"),
        Refusal::TargetDead(seat) => t!(language, "battle-target-dead", name = public.name(seat)),
        Refusal::TargetIsFriend(seat) => {
            t!(language, "battle-target-friend", name = public.name(seat))
        }
        Refusal::OutOfRange(seat) => t!(language, "battle-out-of-range", name = public.name(seat)),
        Refusal::NoTarget => t!(language, "battle-no-target"),
        Refusal::RangeAtMaximum => t!(language, "battle-range-at-maximum", range = MAX_RANGE),
        Refusal::LastHeart { target } => {
            t!(language, "battle-last-heart", name = public.name(target))
        }
        Refusal::NoJury => t!(language, "battle-no-jury"),
    }
}

pub(super) fn paused(language: Language, cause: PauseCause) -> String {
    match cause {
        PauseCause::Moderator => t!(language, "battle-paused"),
        PauseCause::Abandoned => t!(language, "battle-paused-abandoned"),
        PauseCause::ChannelLost => t!(language, "battle-paused-channel-lost"),
    }
}

pub(super) fn ceasefire(language: Language, until: Timestamp) -> String {
    let (time, when) = (timestamp(until, TimeStyle::Time), timestamp(until, TimeStyle::Relative));
    t!(language, "battle-ceasefire", time = time, when = when)
}

pub fn lobby(language: Language, refusal: LobbyRefusal) -> String {
    match refusal {
        LobbyRefusal::AlreadyJoined => t!(language, "battle-already-joined"),
        LobbyRefusal::NotJoined => t!(language, "battle-not-joined"),
        LobbyRefusal::Full => t!(language, "battle-lobby-full", limit = MAX_PLAYERS),
        LobbyRefusal::TooFewPlayers => t!(language, "battle-too-few-players"),
        LobbyRefusal::NoSuchTeam => t!(language, "battle-no-such-team"),
        LobbyRefusal::EmptyTeam => t!(language, "battle-empty-team"),
        LobbyRefusal::NoPeople => t!(language, "battle-no-people"),
        LobbyRefusal::TooSmall { room: MAX_PLAYERS, tanks } => {
            t!(language, "battle-too-many-tanks", limit = MAX_PLAYERS, tanks = tanks)
        }
        LobbyRefusal::TooSmall { room, tanks } => {
            t!(language, "battle-board-too-small", room = room, tanks = tanks)
        }
    }
}

pub fn schedule(language: Language, problem: BadSchedule) -> String {
    let duration = |option: &str, problem| {
        let option =
            language.if_there_is("name-new", Some(option)).unwrap_or_else(|| option.into());
        match problem {
            BadDuration::NoUnit => t!(language, "battle-duration-no-unit", option = option),
            BadDuration::Unreadable => t!(language, "battle-duration-unreadable", option = option),
        }
    };
    match problem {
        BadSchedule::Interval(problem) => duration("interval", problem),
        BadSchedule::EndsAfter(problem) => duration("ends_after", problem),
        BadSchedule::IntervalOutOfRange => t!(language, "battle-interval-out-of-range"),
        BadSchedule::EndsAfterOutOfRange => t!(language, "battle-length-out-of-range"),
        BadSchedule::DailyAt => t!(language, "battle-bad-daily-at"),
        BadSchedule::QuietHours => t!(language, "battle-bad-quiet-hours"),
        BadSchedule::UnknownZone => t!(language, "battle-unknown-zone"),
        BadSchedule::MissingZone => t!(language, "battle-missing-zone"),
        BadSchedule::UnusedZone => t!(language, "battle-unused-zone"),
        BadSchedule::IntervalAndDailyAt => t!(language, "battle-interval-and-daily-at"),
    }
}

/// `elsewhere` are the channels in which the reader does have a battle.
pub fn no_battle(language: Language, elsewhere: &[ChannelId]) -> String {
    if elsewhere.is_empty() {
        return t!(language, "battle-none-here");
    }
    let channels: Vec<_> = elsewhere.iter().map(|channel| channel.mention()).collect();
    t!(language, "battle-elsewhere", channels = channels.join(", "))
}

/// Names those of the `needed` permissions that the app lacks, if there are any.
pub fn missing_permissions(
    language: Language,
    held: Permissions,
    needed: Permissions,
) -> Option<String> {
    let names = [
        (Permissions::VIEW_CHANNEL, t!(language, "battle-permission-view")),
        (Permissions::SEND_MESSAGES, t!(language, "battle-permission-send")),
        (Permissions::SEND_MESSAGES_IN_THREADS, t!(language, "battle-permission-send-in-threads")),
        (Permissions::CREATE_PUBLIC_THREADS, t!(language, "battle-permission-create-threads")),
        (Permissions::READ_MESSAGE_HISTORY, t!(language, "battle-permission-history")),
        (Permissions::EMBED_LINKS, t!(language, "battle-permission-embed")),
        (Permissions::ATTACH_FILES, t!(language, "battle-permission-attach")),
    ];
    let missing = names.into_iter().filter(|&(it, _)| needed.any_of(it) && !held.any_of(it));
    let missing: Vec<_> = missing.map(|(_, name)| format!("**{name}**")).collect();
    let permissions = Some(missing.join(", ")).filter(|names| !names.is_empty())?;
    Some(t!(language, "battle-missing-permissions", permissions = permissions))
}
