//! The handlers of `/sheet` and `/skill`, and of their buttons.

pub mod edit;
mod follow_up;
mod import;
mod manage;
pub mod named;
pub mod panel;
mod rest;
mod skill;
mod track;

use super::buttons::*;
use super::{store, text};
use crate::features::roll::{self, NamedRolls};
use crate::games::sheet::character::{Character, CharacterId};
use crate::service::dispatch::{Command, Context, Failure, Feature};

pub fn declare(feature: Feature) -> Feature {
    let commands = [
        Command::slash("sheet import", import::run).option(import::FILE),
        Command::slash("sheet edit", edit::open)
            .option(edit::WHICH)
            .suggest(edit::WHICH, manage::suggest),
        Command::slash("sheet use", manage::choose)
            .option(manage::NAME)
            .suggest(manage::NAME, manage::suggest),
        Command::slash("sheet show", panel::show),
        Command::slash("sheet track", track::run)
            .option(track::NAME)
            .option(track::VALUE)
            .option(track::HERO)
            .suggest(track::NAME, track::suggest)
            .suggest(track::HERO, track::suggest_hero),
        Command::slash("skill", skill::run)
            .option(skill::NAME)
            .option(skill::MODIFIER)
            .option(skill::DIFFICULTY)
            .option(skill::BOOST)
            .option(roll::VISIBILITY)
            .suggest(skill::NAME, skill::suggest),
    ];
    feature
        .commands(commands)
        .attaches(manage::EXPORTED)
        .provides(NamedRolls(|context, text| Box::pin(named::roll(context, text))))
        .button(ROLL, skill::press)
        .button(AGAIN, skill::again)
        .button(FOLLOW_UP, follow_up::press)
        .button(BROWSE, panel::browse)
        .button(MODIFY, panel::modify)
        .button(COST_FORM, follow_up::pay_as_typed)
        .button(SHOW, panel::back)
        .button(MORE, panel::more)
        .button(TRACK, track::step)
        .button(PICK_TRACKED, track::pick)
        .button(ASK_AMOUNT, track::open_form)
        .button(AMOUNT_FORM, track::with_form)
        .button(RESTS, rest::open)
        .button(REST, rest::take)
        .button(EDIT, edit::press)
        .button(SAVE, edit::save)
        .button(CORRECT, edit::correct)
        .button(EXPORT, manage::export)
        .button(DELETE, manage::delete)
}

/// The character that a button names, if it is still there and the presser's.
async fn own(context: &Context, id: CharacterId) -> Result<Character, Failure> {
    store::character(context, Some(id)).await?.ok_or_else(|| text::gone(context))
}
