//! The GM's side: naming a roll, by typing it or from the party's menu.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::store::{self, GroupRoll};
use super::text;
use crate::dice::Macros;
use crate::features::gm::{self, Access, Seat, Table};
use crate::features::sheet::{self, Among};
use crate::games::rolling::Adjustment;
use crate::games::rolling::asked::Asked;
use crate::games::rolling::look_up::{Meaning, look_up};
use crate::games::sheet::character::Character;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::{Values, names};
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::markdown::{code, length};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{
    ButtonKind, Context, Failure, Handled, Opt, Reply, Required, refusal,
};

const MAX_OFFERED: usize = 4;

pub const NAME: Required<String> = Opt::suggested("name").required();
pub const DIFFICULTY: Opt<i32> = Opt::integer("difficulty", -999..=999);
pub const BLIND: Opt<bool> = Opt::switch("blind");
/// Asks without a second look at the name. With whether it is blind, how much harder, and the text.
pub const ASK: ButtonKind<(bool, i32, String)> = ButtonKind::new("ask");

type Party = Vec<(Seat, Character)>;

pub async fn run(context: &Context) -> Handled {
    let (table, party) = led_party(context, Access::Change).await?;
    let mut asked = read(&context.required(NAME)?, &party);
    asked.adjustment.difficulty = context.option(DIFFICULTY).or(asked.adjustment.difficulty);
    let is_blind = context.option(BLIND) == Some(true);
    match nearest(&asked.name, &party) {
        near if near.is_empty() => post(context, &table, asked, is_blind, party),
        near => Err(refusal(did_you_mean(context, &asked, is_blind, near))),
    }
}

pub async fn press(
    context: &Context,
    (is_blind, harder_by, typed): (bool, i32, String),
) -> Handled {
    let (table, party) = led_party(context, Access::Change).await?;
    post(context, &table, Asked { harder_by, ..read(&typed, &party) }, is_blind, party)
}

/// For a name that was picked among [`names_for`] the party.
pub async fn ask(
    context: &Context,
    name: String,
    difficulty: Option<i32>,
    is_blind: bool,
) -> Handled {
    let (table, party) = led_party(context, Access::Change).await?;
    let adjustment = Adjustment { difficulty, ..Adjustment::default() };
    post(context, &table, Asked { name, adjustment, ..Asked::default() }, is_blind, party)
}

/// What was typed after a name stays with each suggestion.
pub async fn suggest(context: &Context, typed: String) -> Result<Vec<String>, Failure> {
    let (_, party) = led_party(context, Access::Read).await?;
    let name = read(&typed, &party).name;
    let (name, rest) = typed.trim().strip_prefix(&name).map_or((&*typed, ""), |rest| (&name, rest));
    Ok(names::search(name, names_for(&party), |it| it).into_iter().map(|it| it + rest).collect())
}

/// The checks that a party can be asked for. Those that most heroes have come first, and then their favourites.
pub fn names_for(party: &[(Seat, Character)]) -> Vec<String> {
    let is_a_check =
        |it: &&SheetRoll| matches!(it.purpose, Purpose::Skill | Purpose::Save | Purpose::Ability);
    let mut ranks = HashMap::<&str, (Reverse<usize>, usize)>::new();
    for (_, character) in party {
        for (place, roll) in character.favourites().into_iter().filter(is_a_check).enumerate() {
            let (Reverse(heroes), places) = ranks.entry(&roll.name).or_default();
            (*heroes, *places) = (*heroes + 1, *places + place);
        }
    }
    let mut ranked = Vec::from_iter(ranks);
    ranked.sort_by_key(|(name, rank)| (*rank, *name));
    ranked.into_iter().map(|it| it.0.to_owned()).collect()
}

/// The table here with its heroes, if the caller leads it.
pub async fn led_party(context: &Context, access: Access) -> Result<(Table, Party), Failure> {
    let place = (context.place.channel, context.place.thread_of);
    let party = async { Ok(sheet::party(context.tx(), place, Among::All).await?) };
    tokio::try_join!(biased; gm::led_table_here(context, access), party)
}

/// Nobody spends a player's points for them, so an option that costs any is left off.
fn read(typed: &str, party: &Party) -> Asked {
    let typed = Vec::from_iter(typed.split_whitespace()).join(" ");
    let none = Values::default();
    let sheets = party.iter().map(|it| &it.1.sheet.values).chain([&none]);
    let longest = sheets.map(|it| Asked::read(&typed, it)).max_by_key(|it| it.name.len());
    let mut asked = longest.unwrap_or_default();
    asked.adjustment.boosts =
        asked.adjustment.boosts.iter().filter(|it| it.cost.is_none()).collect();
    asked
}

/// Empty if any hero has such a roll, or none has one like it.
fn nearest(name: &str, party: &Party) -> Vec<String> {
    let mut near = Vec::new();
    for (_, Character { sheet, .. }) in party {
        match look_up(name, Some(sheet), &Macros::new()) {
            Meaning::Choice(_, rolls, _) if sheet.values.matching(name).is_empty() => {
                near.extend(rolls.into_iter().map(|it| it.name));
            }
            Meaning::Roll(..) | Meaning::Choice(..) => return Vec::new(),
            Meaning::Dice | Meaning::Macros(_) | Meaning::Unread(_) | Meaning::Unknown(_) => {}
        }
    }
    near.sort();
    near.dedup();
    near.truncate(MAX_OFFERED);
    near
}

fn did_you_mean(context: &Context, asked: &Asked, is_blind: bool, near: Vec<String>) -> Message {
    let button = |name: &str, label: &str| {
        let id =
            ASK.id_if_it_fits((is_blind, asked.harder_by, asked.adjustment.after_name(name)))?;
        Some(Button::new(id, label))
    };
    let offers = near.iter().filter_map(|it| Some(button(it, it)?.style(Style::Primary)));
    let as_typed = button(&asked.name, &t!(context.language, "ask-as-typed"));
    Message::text(t!(context.language, "ask-nobody-has", name = code(&asked.name)))
        .buttons(offers.chain(as_typed))
}

fn post(context: &Context, table: &Table, asked: Asked, is_blind: bool, party: Party) -> Handled {
    if length(&asked.name) > names::LONGEST || !asked.name.contains(char::is_alphabetic) {
        return Err(refusal(t!(context.language, "ask-bad-name", limit = names::LONGEST)));
    }
    let roll = GroupRoll {
        id: context.id,
        table: table.id,
        asked,
        is_blind,
        language: context.public_language(),
    };
    store::create(context.tx(), &roll, context.now());
    let seats = Vec::from_iter(party.into_iter().map(|it| it.0));
    Ok(Reply::public(text::for_the_table(&roll, &[], &seats, roll.language)))
}
