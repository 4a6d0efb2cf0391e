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

use crate::features::gm::{self, Access, Seat, seats};
use crate::features::group_roll::led_party;
use crate::features::initiative;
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

/// That of most heroes. An empty party is refused.
fn game_of(context: &Context, heroes: &Heroes) -> Result<&'static Game, Failure> {
    let count = |game: &&Game| heroes.iter().filter(|it| it.1.sheet.game == *game).count();
    let most = GAMES.iter().copied().min_by_key(|it| Reverse(count(it)));
    most.filter(|_| !heroes.is_empty())
        .ok_or_else(|| refusal(t!(context.language, "party-is-empty")))
}
