//! What each game makes of checks, characters, fights and group rolls.

mod own_dice;
mod purposes;
mod replies;
