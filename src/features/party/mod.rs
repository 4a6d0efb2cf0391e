//! `/party`: one live message with a table's heroes, from which its GMs ask, start a fight and rest everyone.
//!
//! `gm` keeps the seats and says who may do what. Whatever changes a hero leaves a reminder in the outbox,
//! and the message is then drawn from what is stored.

mod asking;
mod managing;
mod message;
mod resting;
mod seating;
mod store;

use std::cmp::Reverse;

use crate::features::gm::{self, Access, Seat, Table, seats};
use crate::features::initiative;
use crate::features::sheet::{self, Among};
use crate::games::sheet::character::Character;
use crate::games::{GAMES, Game};
use crate::platform::i18n::t;
use crate::service::dispatch::{Command, Context, Failure, Feature, Handled, refusal};

type Heroes = Vec<(Seat, Character)>;

pub fn feature() -> Feature {
    Feature::new(gm::TOPIC)
        .guide(|language| t!(language, "party-guide"))
        .commands([Command::slash("party", message::post).in_servers()])
        .on_delivery(seats::CHANGED, message::redraw)
        .button(message::JOIN, seating::join)
        .button(message::LEAVE, seating::leave)
        .button(message::ROLLS, seating::rolls)
        .button(message::ASK, asking::open)
        .button(message::FIGHT, fight)
        .button(message::REST, resting::open)
        .button(message::MANAGE, managing::open)
        .button(asking::PICK_ROLL, asking::pick_roll)
        .button(asking::PICK_DIFFICULTY, asking::pick_difficulty)
        .button(asking::SET, asking::set)
        .button(resting::TAKE, resting::take)
        .button(resting::UNDO, resting::undo)
        .button(managing::PICK_HERO, managing::pick_hero)
        .button(managing::LEND, managing::lend)
        .button(managing::REMOVE, managing::remove)
}

async fn fight(context: &Context, (): ()) -> Handled {
    let party = async {
        let (_, heroes) = led_party(context, Access::Change).await?;
        Ok((game_of(context, &heroes)?, heroes))
    };
    initiative::start_with_party(context, party).await
}

/// The table here with its heroes, if the caller leads it.
async fn led_party(context: &Context, access: Access) -> Result<(Table, Heroes), Failure> {
    tokio::try_join!(biased; gm::led_table_here(context, access), heroes_here(context))
}

async fn heroes_here(context: &Context) -> Result<Heroes, Failure> {
    Ok(sheet::party(context.tx(), (context.place.channel, context.place.thread_of), Among::All)
        .await?)
}

/// That of most heroes. An empty party is refused.
fn game_of(context: &Context, heroes: &Heroes) -> Result<&'static Game, Failure> {
    let count = |game: &&Game| heroes.iter().filter(|it| it.1.sheet.game == *game).count();
    let most = GAMES.iter().copied().min_by_key(|it| Reverse(count(it)));
    most.filter(|_| !heroes.is_empty())
        .ok_or_else(|| refusal(t!(context.language, "party-is-empty")))
}
