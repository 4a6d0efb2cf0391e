//! `/fudge` and `/karma`, and their panels. All of them start by asking `gm` for the caller's table.

mod arming;
mod fudge;
mod fudge_panel;
mod guards;
mod karma;
mod karma_panel;
mod options;
mod players;

use crate::features::gm::TableId;
use crate::platform::discord::component::Button;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Command, Feature};

/// For a private message of a GM's, which each turns into its panel.
pub fn panel_buttons(table: TableId, language: Language) -> [Button; 2] {
    [
        Button::new(fudge_panel::REFRESH.id((table,)), t!(language, "fudge-open")),
        Button::new(karma_panel::PAGE.id((table, 0)), t!(language, "karma-open")),
    ]
}

pub fn declare(feature: Feature) -> Feature {
    let scoped = |command: Command| command.option(options::DIE).option(options::INCLUDE_GM);
    let aimed =
        |command: Command| scoped(command).option(options::LOW_IS_GOOD).option(options::DIRECTION);
    let commands = [
        Command::slash("fudge add", arming::run)
            .option(options::FORMULA)
            .option(options::PLAYER)
            .option(options::TYPE)
            .option(options::FUDGED_DIE)
            .option(options::PERSISTENT)
            .option(options::NO_CRITS),
        Command::slash("fudge panel", fudge_panel::open),
        Command::slash("fudge pause", fudge::pause),
        Command::slash("fudge resume", fudge::resume),
        Command::slash("fudge clear", fudge::clear),
        aimed(
            Command::slash("karma simple", karma::simple)
                .option(options::HISTORY)
                .option(options::THRESHOLD)
                .option(options::MINIMUM),
        ),
        aimed(
            Command::slash("karma average", karma::average)
                .option(options::HISTORY)
                .option(options::THRESHOLD)
                .option(options::NUDGE)
                .option(options::CUMULATIVE)
                .option(options::NO_CRITS),
        ),
        scoped(Command::slash("karma deck", karma::deck)),
        Command::slash("karma off", karma::off).option(options::MODE),
        Command::slash("karma reset", karma::reset).option(options::PLAYER),
        Command::slash("karma panel", karma_panel::open),
    ];
    feature
        .commands(commands.map(Command::in_servers_and_dm))
        .button(guards::KEEP, guards::keep)
        .button(fudge::CLEAR, fudge::confirm_clear)
        .button(karma::RESET_ONE, karma::confirm_reset_one)
        .button(karma::RESET_ALL, karma::confirm_reset_all)
        .button(fudge_panel::PICK, fudge_panel::pick)
        .button(fudge_panel::CHANGE, fudge_panel::change)
        .button(fudge_panel::PAUSE, fudge_panel::pause)
        .button(fudge_panel::REFRESH, fudge_panel::refresh)
        .button(arming::ADD, arming::ask_whom)
        .button(arming::PICK_PLAYER, arming::ask_what)
        .button(arming::ARM, arming::press)
        .button(karma_panel::LEAVE_OUT, karma_panel::leave_out)
        .button(karma_panel::SWITCH, karma_panel::switch)
        .button(karma_panel::PAGE, karma_panel::turn_page)
}
