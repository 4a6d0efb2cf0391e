//! The panel in which a lobby's settings are changed, and the line that announces a change.

use strum::VariantArray;

use super::{OLIVE, settings};
use crate::features::battle::buttons;
use crate::features::battle::rules::choices::Setting;
use crate::features::battle::rules::ring::LAST_SIDE;
use crate::features::battle::rules::{GameSettings, Lobby, Loot, MAX_PLAYERS, check_room};
use crate::features::battle::schedule::{Cadence, TypedSchedule};
use crate::features::battle::state::BattleId;
use crate::platform::discord::component::{Menu, MenuOption};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::{MessageId, UserId};
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

/// These have their menus open at all times.
const FOREMOST: [Setting; 2] = [Setting::Preset, Setting::Bots];

pub struct SettingsPanel<'a> {
    pub language: Language,
    pub id: BattleId,
    /// The lobby's message.
    pub shown_in: MessageId,
    pub lobby: &'a Lobby<UserId>,
}

impl SettingsPanel<'_> {
    pub fn show(&self, unfolded: Option<Setting>) -> Message {
        let (language, now) = (self.language, self.lobby.settings());
        let has_zone = now.schedule.has_zone();
        let others = Setting::VARIANTS.iter().copied().filter(|it| !FOREMOST.contains(it));
        let can_shrink = self.lobby.size() > LAST_SIDE;
        let others = others.filter(|&it| it != Setting::ShrinkAfter || can_shrink);
        let others = others.filter(|&it| it != Setting::Timezone || has_zone).map(|setting| {
            MenuOption::new(name(language, setting), setting)
                .description(value(language, setting, now))
                .selected(unfolded == Some(setting))
        });
        let id = buttons::UNFOLD.id((self.id, self.shown_in));
        let summary = every_setting(language, self.lobby).join("\n");
        let embed = Embed::new().colour(OLIVE).title(t!(language, "battle-settings"));
        let menus = FOREMOST.map(|setting| self.menu(setting)).into_iter();
        menus
            .chain([Menu::new(id, t!(language, "battle-ask-setting"), others)])
            .chain(unfolded.filter(|it| !FOREMOST.contains(it)).map(|setting| self.menu(setting)))
            .fold(embed.description(summary).into(), Message::menu)
    }

    /// The values that leave room for those who have joined.
    fn menu(&self, setting: Setting) -> Menu {
        let (language, now) = (self.language, self.lobby.settings());
        let options = setting.values().into_iter().filter_map(|picked| {
            let then = setting.set(now, &picked, usual_zone(language))?;
            check_room(&then, self.lobby.entrants().len().max(1)).ok()?;
            Some(MenuOption::new(value(language, setting, &then), picked).selected(then == *now))
        });
        let id = buttons::SET.id((self.id, self.shown_in, setting));
        Menu::new(id, name(language, setting), options)
    }
}

/// The zone of a first time of day, until another is picked.
pub fn usual_zone(language: Language) -> &'static str {
    match language {
        Language::English => "UTC",
        Language::German => "Europe/Berlin",
    }
}

/// Says what is new, and strikes out what has gone.
pub fn change(language: Language, name: &str, old: &Lobby<UserId>, new: &Lobby<UserId>) -> String {
    let (old, new) = (every_setting(language, old), every_setting(language, new));
    let topic = |line: &String| line.chars().next();
    let added = new.iter().filter(|line| !old.contains(line)).cloned();
    let gone = old.iter().filter(|line| new.iter().all(|other| topic(other) != topic(line)));
    let heading = t!(language, "battle-lobby-changed", name = bold(name));
    let lines = [heading].into_iter().chain(added).chain(gone.map(|line| format!("~~{line}~~")));
    Vec::from_iter(lines).join("\n")
}

/// Also those that the lobby leaves out, or tells among its rules. Each begins with its own emoji.
fn every_setting(language: Language, lobby: &Lobby<UserId>) -> Vec<String> {
    let now = lobby.settings();
    let (hearts, ap, range) = (now.outfit.hearts, now.outfit.ap, now.outfit.range);
    let mut lines = settings::lines(language, now, lobby.size(), MAX_PLAYERS);
    lines.extend((now.loot == Loot::All).then(|| settings::loot(language, now.loot)));
    lines.push(t!(language, "battle-setting-outfit", hearts = hearts, ap = ap, range = range));
    lines.push(value(language, Setting::Bots, now));
    lines
}

fn name(language: Language, setting: Setting) -> String {
    match setting {
        Setting::Preset => t!(language, "battle-name-preset"),
        Setting::Bots => t!(language, "battle-name-bots"),
        Setting::Teams => t!(language, "battle-name-teams"),
        Setting::Crates => t!(language, "battle-name-crates"),
        Setting::ShrinkAfter => t!(language, "battle-name-shrink-after"),
        Setting::Interval => t!(language, "battle-name-interval"),
        Setting::DailyAt => t!(language, "battle-name-daily-at"),
        Setting::QuietHours => t!(language, "battle-name-quiet-hours"),
        Setting::Timezone => t!(language, "battle-name-timezone"),
        Setting::EndsAfter => t!(language, "battle-name-ends-after"),
        Setting::Size => t!(language, "battle-name-size"),
        Setting::Hearts => t!(language, "battle-name-hearts"),
        Setting::Ap => t!(language, "battle-name-ap"),
        Setting::Range => t!(language, "battle-name-range"),
        Setting::Loot => t!(language, "battle-name-loot"),
        Setting::Jury => t!(language, "battle-name-jury"),
        Setting::HeartDrops => t!(language, "battle-name-heart-drops"),
        Setting::ActionLimit => t!(language, "battle-name-action-limit"),
        Setting::IdleAfter => t!(language, "battle-name-idle-after"),
    }
}

/// One setting's value, as plain text for a menu.
fn value(language: Language, setting: Setting, of: &GameSettings) -> String {
    let (times, length) = (TypedSchedule::of(&of.schedule), |it| settings::length(language, it));
    let text = match setting {
        Setting::Preset => of.preset().map(|it| settings::preset(language, it)),
        Setting::Bots => Some(t!(language, "battle-setting-bots", count = of.bots)),
        Setting::Interval => match of.schedule.cadence {
            Cadence::Every(interval) => Some(length(interval)),
            Cadence::DailyAt(_) => None,
        },
        Setting::DailyAt => times.daily_at,
        Setting::QuietHours => times.quiet_hours,
        Setting::Timezone => times.timezone,
        Setting::EndsAfter => of.schedule.ends_after.map(length),
        Setting::Size => Some(match of.size {
            Some(size) => format!("{size} × {size}"),
            None => t!(language, "battle-value-any-size"),
        }),
        Setting::Hearts => Some(of.outfit.hearts.to_string()),
        Setting::Ap => Some(of.outfit.ap.to_string()),
        Setting::Range => Some(of.outfit.range.to_string()),
        Setting::Loot => Some(settings::loot(language, of.loot)),
        Setting::Jury => Some(settings::jury(language, of.jury)),
        Setting::HeartDrops => of.heart_drops.then(|| t!(language, "battle-value-on")),
        Setting::Crates => of.crates.then(|| t!(language, "battle-value-on")),
        Setting::ShrinkAfter => of.shrink_after.map(|it| it.to_string()),
        Setting::Teams => of.teams.map(|count| t!(language, "battle-value-teams", count = count)),
        Setting::ActionLimit => of.action_limit.map(|it| it.to_string()),
        Setting::IdleAfter => of.idle_after.map(|it| it.to_string()),
    };
    text.unwrap_or_else(|| t!(language, "battle-value-off"))
}
