//! The options of the commands, which are also the fields of the modals.

use super::rules::{MAX_COMBATANTS, TurnEdge};
use crate::games::GAMES;
use crate::games::Game;
use crate::games::sheet::purpose::Purpose;
pub use crate::games::state::counter::MAX_POINTS;
use crate::games::state::harm::{Harm, Vitals};
use crate::service::dispatch::{Context, Opt, Required};

pub const SYSTEM: Opt<&'static Game> =
    Opt::one_of("system", || games_with_fights().map(Game::to_string).collect());
pub const NAME: Required<String> = Opt::text("name").required();
pub const FOE: Required<String> = Opt::suggested("name").required();
pub const TOGETHER: Opt<bool> = Opt::switch("together");
pub const INITIATIVE: Opt<String> = Opt::text("initiative");
pub const HEALTH: Opt<i32> = Opt::integer("health", 1..=MAX_POINTS as i64);
/// A modal's fields are all text.
pub const TYPED_HEALTH: Opt<String> = Opt::text("health");
pub const TYPED_ARMOUR: Opt<String> = Opt::text("armour");
pub const WS: Opt<i32> = Opt::integer("ws", 1..=99);
pub const ARMOUR: Opt<i32> = Opt::integer("armour", 0..=99);
pub const COUNT: Opt<usize> = Opt::integer("count", 1..=MAX_COMBATANTS as i64);
pub const HIDDEN: Opt<bool> = Opt::switch("hidden");
pub const ATTACK: Opt<String> = Opt::text("attack");
pub const DEFENCE: Opt<String> = Opt::text("defence");
pub const DAMAGE: Opt<String> = Opt::text("damage");
pub const COMBAT_ROLLS: [(Purpose, Opt<String>); 3] =
    [(Purpose::Attack, ATTACK), (Purpose::Defence, DEFENCE), (Purpose::Damage, DAMAGE)];
/// A sheet's lines, with semicolons between them.
pub const SHEET: Opt<String> = Opt::text("sheet");
pub const TARGET: Required<String> = Opt::suggested("target").required();
pub const AMOUNT: Required<String> = Opt::text("amount").required();
pub const KIND: Opt<Harm> = Opt::choice("kind");
pub const NOTE: Opt<String> = Opt::text("note");
pub const ROUNDS: Opt<u32> = Opt::integer("rounds", 1..=999);
pub const UNTIL: Opt<TurnEdge> = Opt::choice("until");

pub fn vitals(context: &Context) -> Vitals {
    Vitals {
        health: context.option(HEALTH),
        bare_threshold: context.option(WS),
        armour: context.option(ARMOUR),
    }
}

pub fn games_with_fights() -> impl Iterator<Item = &'static Game> {
    GAMES.iter().copied().filter(|game| game.fight.is_some())
}
