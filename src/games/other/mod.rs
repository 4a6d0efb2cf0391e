//! Any other game. Its rolls are plain dice, and nothing is judged but a target.

use super::{FightRules, Game, Rules};

pub static GAME: Game = Game { id: "other", fight: Some(FightRules::USUAL), ..Game::USUAL };

pub struct NoRules;

impl Rules for NoRules {}
