//! `/init`: a channel's fight, with its order of turns and its wounds.

mod background;
mod buttons;
mod commands;
mod copy;
mod fair_rolls;
mod heroes;
mod notation;
mod open;
mod options;
mod rules;
mod store;
mod text;
mod throwing;

pub use self::commands::with_party::start as start_with_party;
use self::commands::{
    adding, aiming, attacking, editing, entering, hitting, leading, rolling, turns,
};
use self::options::*;
use crate::features::gm::HandoverHook;
use crate::features::sheet::SituationHook;
use crate::platform::i18n::t;
use crate::service::dispatch::{Command, Feature};

pub fn feature() -> Feature {
    let commands = [
        Command::slash("init start", leading::start).option(SYSTEM),
        Command::slash("init add", adding::add)
            .option(FOE)
            .option(INITIATIVE)
            .option(HEALTH)
            .option(COUNT)
            .option(HIDDEN)
            .option(ATTACK)
            .option(DEFENCE)
            .option(DAMAGE)
            .option(WS)
            .option(ARMOUR)
            .option(SHEET)
            .option(TOGETHER)
            .suggest(FOE, adding::suggest),
        Command::slash("init hit", hitting::run)
            .option(TARGET)
            .option(AMOUNT)
            .option(KIND)
            .suggest(TARGET, hitting::suggest),
        Command::slash("init set", editing::set)
            .option(TARGET)
            .option(INITIATIVE)
            .option(NOTE)
            .option(ROUNDS)
            .option(HEALTH)
            .option(HIDDEN)
            .option(ATTACK)
            .option(DEFENCE)
            .option(DAMAGE)
            .option(WS)
            .option(ARMOUR)
            .option(UNTIL)
            .option(SHEET)
            .suggest(TARGET, editing::suggest),
        Command::slash("init remove", editing::remove)
            .option(TARGET)
            .suggest(TARGET, editing::suggest),
        Command::slash("init show", leading::show),
        Command::slash("init end", leading::end),
    ];
    Feature::new("fight")
        .guide(|language| t!(language, "init-guide"))
        .commands(commands.map(Command::in_servers))
        .button(buttons::START, leading::start_picked)
        .button(buttons::ROLLS, leading::rolls)
        .button(buttons::OWN_ROLLS, leading::own_rolls)
        .button(buttons::PICK_FOE, leading::pick_foe)
        .button(buttons::REVEAL, leading::reveal)
        .button(buttons::ADD_FOES, adding::offer)
        .button(buttons::PICK_PREPARED, adding::pick)
        .button(buttons::ADD_COUNT, adding::add_count)
        .button(buttons::JOIN, entering::join)
        .button(buttons::JOIN_FORM, entering::join_with_form)
        .button(buttons::NEXT, turns::next)
        .button(buttons::UNDO, turns::undo)
        .button(buttons::HIT, hitting::open_form)
        .button(buttons::HIT_FORM, hitting::with_form)
        .button(buttons::ATTACK, aiming::attack)
        .button(buttons::ATTACK_AS, aiming::attack_as)
        .button(buttons::AIM, aiming::aim)
        .button(buttons::PICK_AIM, aiming::pick)
        .button(buttons::AIM_FORM, aiming::with_form)
        .button(buttons::ACT, attacking::press)
        .button(buttons::ACT_FORM, attacking::with_form)
        .button(buttons::FOE_ROLL, rolling::for_foe)
        .button(buttons::ROLL_FOR_LIFE, rolling::for_life)
        .provides(SituationHook(heroes::situation))
        .provides(HandoverHook(|context, table| Box::pin(background::hand_over(context, table))))
        .expire_with(background::expire)
        .forget(background::forget)
        .copy(copy::TABLES)
}
