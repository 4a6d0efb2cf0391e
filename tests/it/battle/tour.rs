//! The game that the playground's tour opens.

use tablekeep::unstable::Seeded;
use tablekeep::unstable::battle::bots::Turns;
use tablekeep::unstable::battle::rules::event::Seat;
use tablekeep::unstable::battle::rules::square::Direction;
use tablekeep::unstable::battle::rules::{Action, Aim, Entrant, Game, GameSettings, Lobby};
use tablekeep::unstable::db::Json;

use crate::support::Chat;

const TOURS: &str = include_str!("../../../src/playground/page/tours.js");
const NEWCOMER: Seat = Seat(0);

#[tokio::test]
async fn a_newcomer_gets_five_turns_whether_they_sit_still_or_charge() {
    let chat = Chat::new().await;
    let line = TOURS.split('"').find(|text| text.starts_with("/new ")).unwrap();
    chat.member("Alice").run(line).await;
    let sql = "SELECT stage #> '{lobby,settings}' FROM battles";
    let Json(settings) = chat.database().await.query_one(sql, &[]).await.unwrap().get(0);
    for charges in [false, true] {
        let cut_short = (0..500).filter(|&seed| !has_five_turns(&settings, charges, seed));
        assert_eq!(Vec::from_iter(cut_short), [0; 0], "charging: {charges}");
    }
}

/// The first turn is at the start, and each further one after an hour on the clock.
fn has_five_turns(settings: &GameSettings, charges: bool, seed: u64) -> bool {
    let (mut dice, mut turns, mut now) =
        (Seeded::new(seed), Turns::default(), jiff::Timestamp::UNIX_EPOCH);
    let mut lobby = Lobby::new(settings.clone(), None, now);
    lobby.join(Entrant::new((), String::new()), now).unwrap();
    let (mut game, started) = lobby.start(now, &mut dice).unwrap();
    turns.follow(&game, &[started], &mut dice);
    for _ in 0..4 {
        while charges && let Some(action) = charge(&game, now) {
            game.act(NEWCOMER, action, now).unwrap();
        }
        now += jiff::SignedDuration::from_hours(1);
        while let Some(records) = turns.advance(&mut game, now, &mut dice) {
            turns.follow(&game, &records, &mut dice);
        }
    }
    game.check_ready(NEWCOMER, now).is_ok()
}

/// A shot at the nearest tank, or else a step towards the middle of the board.
fn charge(game: &Game, now: jiff::Timestamp) -> Option<Action> {
    let (own, size) = (game.player(NEWCOMER).ok()?.0.square, game.view().size);
    let off_centre = |direction: &Direction| {
        own.step(*direction, size)
            .map(|to| to.column.abs_diff(size / 2) + to.row.abs_diff(size / 2))
    };
    let steps =
        Direction::ALL.into_iter().filter(|&it| game.allows(NEWCOMER, Action::Move(it), now));
    let shot = game.targets(NEWCOMER, Aim::Shoot, now).first().map(|it| Action::Shoot(it.seat));
    shot.or(steps.min_by_key(off_centre).map(Action::Move))
}
