//! **Manage**: a GM's private way to each hero, to who plays whom, and to fudge and karma.

use super::{Heroes, led_party, message};
use crate::features::gm::{Access, Seat, Table, seats};
use crate::features::{influence, sheet};
use crate::games::sheet::character::{Character, CharacterId};
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply, refusal};
use crate::service::outbox::Outgoing;

pub const PICK_HERO: ButtonKind<()> = ButtonKind::new("party-hero");
/// A menu of the players who could play this hero.
pub const LEND: ButtonKind<(CharacterId,)> = ButtonKind::new("party-lend");
pub const REMOVE: ButtonKind<(CharacterId,)> = ButtonKind::new("party-remove");

pub async fn open(context: &Context, (): ()) -> Handled {
    let (table, heroes) = led_party(context, Access::Read).await?;
    Ok(Reply::private(panel(&table, &heroes, None, context.language)))
}

pub async fn pick_hero(context: &Context, (): ()) -> Handled {
    let (table, heroes) = led_party(context, Access::Read).await?;
    Ok(Reply::update(panel(&table, &heroes, Some(context.picked()?), context.language)))
}

/// The table is told, so that an owner who is away learns who had their hero.
pub async fn lend(context: &Context, (id,): (CharacterId,)) -> Handled {
    let ((table, mut heroes), picked) =
        (led_party(context, Access::Change).await?, context.picked::<UserId>()?);
    let player = players(&heroes).into_iter().find(|it| it.0 == picked);
    let (player, seat) = (player.ok_or_else(|| gone(context))?, seat_of(context, &mut heroes, id)?);
    let (hero, name) = (bold(&seat.hero), bold(&player.1));
    let borrower = Some(player).filter(|it| it.0 != seat.holders.owner);
    if borrower.as_ref().map(|it| it.0) != seat.holders.borrower {
        (seat.holders.borrower, seat.borrower_name) = borrower.clone().unzip();
        seats::lend(&context.work, table.channel, id, borrower);
        Outgoing::to_channel(
            table.channel,
            t!(table.public_language, "party-lent", hero = hero, player = name),
        )
        .send(&context.work);
    }
    Ok(Reply::update(panel(&table, &heroes, Some(id), context.language)))
}

pub async fn remove(context: &Context, (id,): (CharacterId,)) -> Handled {
    let (table, mut heroes) = led_party(context, Access::Change).await?;
    let news =
        t!(context.language, "party-left", name = bold(&seat_of(context, &mut heroes, id)?.hero));
    seats::leave(&context.work, table.channel, id);
    heroes.retain(|it| it.0.character != id);
    Ok(Reply::update(panel(&table, &heroes, None, context.language).line(&news)))
}

fn seat_of<'h>(
    context: &Context,
    heroes: &'h mut Heroes,
    id: CharacterId,
) -> Result<&'h mut Seat, Failure> {
    heroes.iter_mut().map(|it| &mut it.0).find(|it| it.character == id).ok_or_else(|| gone(context))
}

fn gone(context: &Context) -> Failure {
    refusal(t!(context.language, "party-gone"))
}

fn players(heroes: &Heroes) -> Vec<(UserId, String)> {
    seats::players(&Vec::from_iter(heroes.iter().map(|it| it.0.clone())))
}

fn panel(
    table: &Table,
    heroes: &Heroes,
    picked: Option<CharacterId>,
    language: Language,
) -> Message {
    let picked = heroes.iter().find(|it| Some(it.0.character) == picked);
    let option = |(seat, _): &(Seat, Character)| {
        let is_picked = picked.is_some_and(|it| it.0.character == seat.character);
        MenuOption::new(&seat.hero, seat.character)
            .description(&seat.owner_name)
            .selected(is_picked)
    };
    let text = picked
        .map_or_else(|| t!(language, "party-manage-about"), |it| message::entry(it, language));
    let mut message = Message::text(text).menu(Menu::new(
        PICK_HERO.id(()),
        t!(language, "party-pick-hero"),
        heroes.iter().map(option),
    ));
    if let Some((seat, _)) = picked {
        let id = seat.character;
        let players = players(heroes).into_iter().map(|(player, name)| {
            MenuOption::new(t!(language, "party-plays-today", name = name), player)
                .selected(player == seat.holders.player())
        });
        message = message
            .menu(Menu::new(LEND.id((id,)), t!(language, "party-who-plays"), players))
            .buttons([
                Button::new(sheet::SHOW.id((id,)), t!(language, "party-rolls"))
                    .style(Style::Primary),
                Button::new(sheet::TRACK.id((id, 0, String::new())), t!(language, "state-track")),
                Button::new(REMOVE.id((id,)), t!(language, "party-remove")).style(Style::Danger),
            ]);
    }
    message.buttons(influence::panel_buttons(table.id, language))
}
