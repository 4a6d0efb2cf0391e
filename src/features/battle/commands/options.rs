//! The options of `/new`, and the settings that they make.

use std::ops::RangeInclusive;

use crate::features::battle::rules::ring::LAST_SIDE;
use crate::features::battle::rules::settings::{
    ACTION_LIMITS, BOTS as BOT_COUNTS, IDLE_PAYMENTS, SHRINK_PAYMENTS, SIZES, STARTING_AP,
    STARTING_HEARTS, STARTING_RANGES,
};
use crate::features::battle::rules::teams::TEAM_COUNTS;
use crate::features::battle::rules::view::Outfit;
use crate::features::battle::rules::{GameSettings, Jury, Loot, Preset, check_room};
use crate::features::battle::schedule::{self, Schedule, TypedSchedule};
use crate::features::battle::text::refusals;
use crate::platform::i18n::t;
use crate::service::dispatch::{Command, Context, Failure, Opt, refusal};

pub const THREAD: Opt<bool> = Opt::switch("thread");
const PRESET: Opt<Preset> = Opt::choice("preset");
const BOTS: Opt<u8> = number("bots", BOT_COUNTS);
const INTERVAL: Opt<String> = Opt::text("interval");
const SIZE: Opt<u8> = number("size", SIZES);
const DAILY_AT: Opt<String> = Opt::text("daily_at");
const TIMEZONE: Opt<String> = Opt::suggested("timezone");
const QUIET_HOURS: Opt<String> = Opt::text("quiet_hours");
const JURY: Opt<Jury> = Opt::choice("jury");
const HEART_DROPS: Opt<bool> = Opt::switch("heart_drops");
const ENDS_AFTER: Opt<String> = Opt::text("ends_after");
const LOOT: Opt<Loot> = Opt::choice("loot");
const HEARTS: Opt<u8> = number("hearts", STARTING_HEARTS);
const AP: Opt<u8> = number("ap", STARTING_AP);
const RANGE: Opt<u8> = number("range", STARTING_RANGES);
const CRATES: Opt<bool> = Opt::switch("crates");
const TEAMS: Opt<u8> = number("teams", TEAM_COUNTS);
/// For these three, 0 lifts what a preset has set.
const ACTION_LIMIT: Opt<u8> = number("action_limit", 0..=*ACTION_LIMITS.end());
const IDLE_AFTER: Opt<u8> = number("idle_after", 0..=*IDLE_PAYMENTS.end());
const SHRINK_AFTER: Opt<u8> = number("shrink_after", 0..=*SHRINK_PAYMENTS.end());

pub fn declare(new: Command) -> Command {
    new.option(PRESET)
        .option(BOTS)
        .option(INTERVAL)
        .option(SIZE)
        .option(THREAD)
        .option(DAILY_AT)
        .option(TIMEZONE)
        .option(QUIET_HOURS)
        .option(JURY)
        .option(HEART_DROPS)
        .option(ENDS_AFTER)
        .option(LOOT)
        .option(HEARTS)
        .option(AP)
        .option(RANGE)
        .option(ACTION_LIMIT)
        .option(IDLE_AFTER)
        .option(CRATES)
        .option(SHRINK_AFTER)
        .option(TEAMS)
        .suggest(TIMEZONE, suggest_zones)
}

/// The preset, with each option that was given in place of the preset's own.
pub fn settings(context: &Context) -> Result<GameSettings, Failure> {
    let preset = context.option(PRESET).unwrap_or_default().settings();
    let unless_zero = |option, of_preset| match context.option(option) {
        Some(given) => Some(given).filter(|&given| given > 0),
        None => of_preset,
    };
    let settings = GameSettings {
        size: context.option(SIZE),
        jury: context.option(JURY).unwrap_or(preset.jury),
        heart_drops: context.option(HEART_DROPS).unwrap_or(preset.heart_drops),
        loot: context.option(LOOT).unwrap_or(preset.loot),
        outfit: Outfit {
            hearts: context.option(HEARTS).unwrap_or(preset.outfit.hearts),
            ap: context.option(AP).unwrap_or(preset.outfit.ap),
            range: context.option(RANGE).unwrap_or(preset.outfit.range),
        },
        action_limit: unless_zero(ACTION_LIMIT, preset.action_limit),
        idle_after: unless_zero(IDLE_AFTER, preset.idle_after),
        bots: context.option(BOTS).unwrap_or_default(),
        crates: context.option(CRATES).unwrap_or(preset.crates),
        shrink_after: unless_zero(SHRINK_AFTER, preset.shrink_after),
        teams: context.option(TEAMS),
        schedule: times(context, preset.schedule)?,
    };
    if settings.idle_after.is_some_and(|payments| !IDLE_PAYMENTS.contains(&payments)) {
        return Err(refusal(t!(context.language, "battle-idle-too-soon")));
    }
    if settings.size == Some(LAST_SIDE) && unless_zero(SHRINK_AFTER, None).is_some() {
        return Err(refusal(t!(context.language, "battle-nothing-to-shrink")));
    }
    check_room(&settings, 1).map_err(|it| refusal(refusals::lobby(context.language, it)))?;
    Ok(settings)
}

fn typed_schedule(context: &Context) -> TypedSchedule {
    let [interval, daily_at, timezone, quiet_hours, ends_after] =
        [INTERVAL, DAILY_AT, TIMEZONE, QUIET_HOURS, ENDS_AFTER].map(|it| context.option(it));
    TypedSchedule { interval, daily_at, timezone, quiet_hours, ends_after }
}

fn times(context: &Context, preset: Schedule) -> Result<Schedule, Failure> {
    let typed = typed_schedule(context);
    let given =
        typed.request().parse().map_err(|it| refusal(refusals::schedule(context.language, it)))?;
    let sets_pace = typed.interval.is_some() || typed.daily_at.is_some();
    Ok(if sets_pace { given } else { Schedule { cadence: preset.cadence, ..given } })
}

async fn suggest_zones(_: &Context, typed: String) -> Result<Vec<String>, Failure> {
    Ok(schedule::suggest_zones(&typed))
}

const fn number(name: &'static str, range: RangeInclusive<u8>) -> Opt<u8> {
    Opt::integer(name, *range.start() as i64..=*range.end() as i64)
}
