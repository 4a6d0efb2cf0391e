//! What each game makes of checks, characters, fights and group rolls.

mod purposes;
mod replies;
