//! A player's buttons: **Join**, **Leave** and **Rolls**.

use crate::features::gm::{self, Access, Seat, Table, seats};
use crate::features::macros;
use crate::features::sheet::{self, Among, Roller};
use crate::platform::discord::component::Button;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply, refusal};

const MAX_HEROES: usize = 12;

pub async fn join(context: &Context, (): ()) -> Handled {
    let ((table, seats), roller, ()) = tokio::try_join!(biased; lock(context), Roller::load(context, None), seats::QUOTA.require_room(context))?;
    let language = context.language;
    let character = roller.ok_or_else(|| refusal(t!(language, "sheet-none")))?.character;
    let name = bold(&character.sheet.name);
    if seats.iter().any(|it| it.character == character.id) {
        return Err(refusal(t!(language, "party-already-in", name = name)));
    } else if seats.len() >= MAX_HEROES {
        return Err(refusal(t!(language, "party-full", limit = MAX_HEROES)));
    }
    seats::take(&context.work, table.channel, character.id, (context.user, &context.name));
    Ok(Reply::private(t!(language, "party-joined", name = name)))
}

/// Takes out the character that is in use here, or else the caller's first.
pub async fn leave(context: &Context, (): ()) -> Handled {
    let ((table, seats), in_use) =
        tokio::try_join!(biased; lock(context), Roller::load(context, None))?;
    let is_own = |seat: &&Seat| seat.holders.owner == context.user;
    let in_use = in_use.map(|it| it.character.id);
    let seat = seats.iter().filter(is_own).min_by_key(|it| Some(it.character) != in_use);
    let seat = seat.ok_or_else(|| refusal(t!(context.language, "party-not-in")))?;
    seats::leave(&context.work, table.channel, seat.character);
    Ok(Reply::private(t!(context.language, "party-left", name = bold(&seat.hero))))
}

/// The panel of the caller's hero. Someone who plays several is asked which.
pub async fn rolls(context: &Context, (): ()) -> Handled {
    let (heroes, macros) =
        tokio::try_join!(Roller::of_party(context, Among::Of(context.user)), macros::all(context))?;
    Ok(Reply::private(match &heroes[..] {
        [] => return Err(refusal(t!(context.language, "party-not-in"))),
        [hero] => sheet::panel_of(context, hero, &macros).message(""),
        several => {
            let button = |it: &Roller| {
                Button::new(sheet::SHOW.id((it.character.id,)), &it.character.sheet.name)
            };
            Message::text(t!(context.language, "party-which-hero"))
                .buttons(several.iter().map(button))
        }
    }))
}

async fn lock(context: &Context) -> Result<(Table, Vec<Seat>), Failure> {
    let seats = async {
        Ok(seats::at(context.tx(), context.place.channel, context.place.thread_of).await?)
    };
    tokio::try_join!(biased; gm::table_here(context, Access::Change), seats)
}
