//! Holds the live board to the game, after every step of the simulation's games.

use super::announce::Announcements;
use crate::features::battle::rules::event::Event;
use crate::features::battle::rules::{Record, simulation};
use crate::features::battle::state::post_policy::Cause;
use crate::features::battle::state::{BattleId, StartedGame};
use crate::features::battle::text::{PublicGame, posts};
use crate::platform::chance::Seeded;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::Language;

const WHERE: (BattleId, Language) = (BattleId(1), Language::English);

#[test]
fn after_every_step_the_live_boards_newest_state_is_the_games() {
    let mut changes_in_silence = 0;
    for seed in 0..160 {
        let (game, steps) = simulation::steps(seed);
        let people = game.view().tanks.iter().filter(|tank| tank.bot.is_none()).count();
        let mut state =
            StartedGame::new(game, (1..).map(UserId).take(people), None, steps[0].records[0].at);
        let mut newest = None;
        for step in steps.iter().filter(|step| !step.records.is_empty()) {
            step.records.iter().for_each(|record| state.game.apply(record));
            state.follow(&step.records, &mut Seeded::new(seed));
            let events = Vec::from_iter(step.records.iter().filter_map(Record::public));
            let cause = if step.is_by_a_person { Cause::Player } else { Cause::Time };
            let mut announcements = Announcements::default();
            announcements.tell(WHERE, &mut state, &events, cause, step.records[0].at);
            if let Some(board) = announcements.take_board(WHERE, &state) {
                changes_in_silence += usize::from(announcements.is_empty());
                newest = Some(board);
            }
            let hits_a_person = events.iter().any(
                |it| matches!(it, Event::Shot { target, .. } if state.user_in(*target).is_some()),
            );
            assert!(!(hits_a_person && announcements.is_empty()), "seed {seed}: a silent shot");
            let truth = posts::live_board(&PublicGame::of(WHERE.0, &state, WHERE.1));
            assert!(newest == Some(truth), "seed {seed}, after {events:?}");
        }
    }
    assert!(changes_in_silence > 20, "only {changes_in_silence} changes fell into a silence");
}
