//! A game's settings in words.

use jiff::SignedDuration;

use crate::features::battle::rules::ring::LAST_SIDE;
use crate::features::battle::rules::{GameSettings, Jury, Loot, MAX_PLAYERS, Preset};
use crate::features::battle::schedule::{Cadence, LocalTime};
use crate::platform::discord::markdown::escape;
use crate::platform::i18n::{Language, t};

/// With fewer tanks, the first death ends the game.
const TANKS_FOR_A_WRECK: usize = 3;

/// The battle's page of `/help`.
pub fn guide(language: Language) -> String {
    t!(language, "battle-guide", rules = rules(language, &GameSettings::default(), MAX_PLAYERS))
}

/// How a game of so many tanks is played.
pub fn rules(language: Language, settings: &GameSettings, tanks: usize) -> String {
    let outfit = settings.outfit;
    let mut rules = t!(
        language,
        "battle-rules",
        hearts = outfit.hearts,
        ap = outfit.ap,
        range = outfit.range,
        teams = settings.teams.unwrap_or(0)
    );
    if tanks >= TANKS_FOR_A_WRECK {
        rules += &format!(" {}", t!(language, "battle-rules-revival"));
    }
    if tanks >= TANKS_FOR_A_WRECK && settings.loot == Loot::All {
        rules += &format!("\n- {}", t!(language, "battle-rules-loot"));
    }
    rules
}

/// A line for each setting that can matter to so many tanks, on a board whose side is `size`.
pub fn lines(language: Language, settings: &GameSettings, size: u8, tanks: usize) -> Vec<String> {
    let schedule = &settings.schedule;
    let mut lines = vec![
        match &schedule.cadence {
            Cadence::Every(interval) => {
                t!(language, "battle-setting-interval", length = length(language, *interval))
            }
            Cadence::DailyAt(at) => {
                t!(language, "battle-setting-daily", time = at.on_the_dial(), zone = zone(at))
            }
        },
        match settings.size {
            Some(_) => t!(language, "battle-setting-size", size = size),
            None => t!(language, "battle-setting-growing-size", size = size),
        },
    ];
    let has_jury = match settings.jury {
        Jury::Bonus => settings.jury.matters_among(tanks),
        // Someone chose these, so a lobby shows them until it has just enough to start without.
        Jury::Haunt | Jury::Off => tanks != 2,
    };
    lines.extend(has_jury.then(|| jury(language, settings.jury)));
    lines.extend((settings.loot != Loot::All).then(|| loot(language, settings.loot)));
    lines.extend(
        settings
            .action_limit
            .map(|limit| t!(language, "battle-setting-action-limit", limit = limit)),
    );
    lines.extend(
        settings
            .idle_after
            .map(|payments| t!(language, "battle-setting-idle", payments = payments)),
    );
    lines.extend(schedule.quiet_hours.as_ref().map(|hours| {
        let (from, until, zone) =
            (hours.from.on_the_dial(), hours.until.on_the_dial(), zone(&hours.from));
        t!(language, "battle-setting-quiet-hours", from = from, until = until, zone = zone)
    }));
    lines.extend(settings.heart_drops.then(|| t!(language, "battle-setting-heart-drops")));
    lines.extend(settings.crates.then(|| t!(language, "battle-setting-crates")));
    let shrinks = settings.shrink_after.filter(|_| size > LAST_SIDE);
    lines
        .extend(shrinks.map(|payments| t!(language, "battle-setting-shrink", payments = payments)));
    lines.extend(settings.teams.map(|count| t!(language, "battle-setting-teams", count = count)));
    lines.extend(schedule.ends_after.map(|ends_after| {
        t!(language, "battle-setting-ends-after", length = length(language, ends_after))
    }));
    lines
}

pub fn preset(language: Language, preset: Preset) -> String {
    match preset {
        Preset::Classic => t!(language, "battle-preset-classic"),
        Preset::Evening => t!(language, "battle-preset-evening"),
        Preset::Fortnight => t!(language, "battle-preset-fortnight"),
    }
}

pub fn loot(language: Language, loot: Loot) -> String {
    match loot {
        Loot::All => t!(language, "battle-setting-loot-all"),
        Loot::Half => t!(language, "battle-setting-loot-half"),
        Loot::None => t!(language, "battle-setting-loot-none"),
    }
}

pub fn jury(language: Language, jury: Jury) -> String {
    match jury {
        Jury::Bonus => t!(language, "battle-setting-jury-bonus"),
        Jury::Haunt => t!(language, "battle-setting-jury-haunt"),
        Jury::Off => t!(language, "battle-setting-jury-off"),
    }
}

pub fn length(language: Language, duration: SignedDuration) -> String {
    let seconds = duration.as_secs();
    let (days, hours) = (seconds / 86_400, seconds / 3_600 % 24);
    let (minutes, seconds) = (seconds / 60 % 60, seconds % 60);
    let parts = [
        (days > 0).then(|| t!(language, "battle-days", count = days)),
        (hours > 0).then(|| t!(language, "battle-hours", count = hours)),
        (minutes > 0).then(|| t!(language, "battle-minutes", count = minutes)),
        (seconds > 0).then(|| t!(language, "battle-seconds", count = seconds)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn zone(local: &LocalTime) -> String {
    escape(local.zone.iana_name().unwrap_or_default())
}
