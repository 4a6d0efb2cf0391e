//! The battle's commands and buttons. Each finds its battle, lets the rules decide, saves and replies.

mod answer;
mod arranging;
mod authority;
mod controls;
mod find;
mod guards;
mod limits;
mod lobby;
mod looking;
mod moderating;
mod opening;
mod options;
mod playing;
mod roster;

use super::buttons;

use crate::service::dispatch::{Command, Feature};

pub fn add_to(feature: Feature) -> Feature {
    feature
        .commands(commands().map(Command::in_servers))
        .button(buttons::LOBBY, lobby::show_again)
        .button(buttons::JOIN, lobby::join)
        .button(buttons::TEAM, lobby::pick_team)
        .button(buttons::LEAVE, lobby::leave)
        .button(buttons::START, lobby::start)
        .button(buttons::CANCEL, lobby::ask_cancel)
        .button(buttons::CLOSE, lobby::cancel)
        .button(buttons::SETTINGS, arranging::open)
        .button(buttons::UNFOLD, arranging::unfold)
        .button(buttons::SET, arranging::set)
        .button(buttons::CONTROLS, controls::open_by_button)
        .button(buttons::PANEL, controls::tap)
        .button(buttons::LOG, looking::turn_page)
        .button(buttons::FORFEIT, playing::forfeit)
        .button(buttons::WITHDRAW, lobby::withdraw)
        .button(buttons::KICK, roster::kick)
        .button(buttons::REPLACE, roster::replace)
        .button(buttons::FINISH, moderating::finish)
        .button(buttons::CALL_OFF, moderating::call_off)
        .button(buttons::REMATCH, opening::rematch)
        .on_delivery(opening::THREAD_HOOK, opening::after_thread)
}

fn commands() -> [Command; 21] {
    [
        options::declare(Command::slash("new", opening::new)),
        Command::slash("c", controls::open),
        Command::slash("vote", controls::vote).option(controls::CANDIDATE),
        Command::slash("ap", playing::ap),
        Command::slash("nextap", looking::next_ap),
        Command::slash("list", looking::list),
        Command::slash("board", looking::board),
        Command::slash("sendboard", looking::send_board),
        Command::slash("showrange", looking::show_range),
        Command::slash("battle truce", playing::truce),
        Command::slash("battle notify", playing::notify),
        Command::slash("battle forfeit", playing::ask_forfeit),
        Command::slash("battle log", looking::log),
        Command::slash("battle replay", looking::replay),
        Command::slash("battle record", looking::record),
        Command::slash("battle pause", moderating::pause),
        Command::slash("battle resume", moderating::resume),
        Command::slash("battle distribute", moderating::distribute),
        Command::slash("battle kick", roster::ask_kick),
        Command::slash("battle replace", roster::ask_replace).option(roster::LATECOMER),
        Command::slash("finish", moderating::ask_finish),
    ]
}
