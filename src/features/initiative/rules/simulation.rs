//! Random fights, checked after every step against books that are kept apart from the rules.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::tracker::STEPS_KEPT;
use super::*;
use crate::games::Game;
use crate::games::sheet::Sheet;
use crate::games::state::harm::*;
use crate::platform::chance::{Chance, Seeded};
use crate::platform::discord::id::UserId;

const FIGHTS: u64 = 140;
const STEPS: usize = 150;

#[derive(Debug, Clone)]
enum Action {
    Join(Box<Combatant>),
    Add(Vec<Combatant>, bool),
    Next,
    Remove(Id),
    Delay(Id, i32),
    Hit(Id, Harm, u32),
    Note(Id, String, u32),
    Hide(Id),
}

fn pick<T: Clone>(chance: &mut Seeded, among: &[T]) -> Option<T> {
    among.get(chance.roll(among.len() as u32) as usize - 1).cloned()
}

fn newcomer(chance: &mut Seeded, game: &'static Game, side: Side) -> Combatant {
    let name = pick(chance, &["Ork", "Ork 2", "Wolf", "Alrik"]).unwrap().into();
    let (value, base) = (chance.roll(8) as i32 * 3, chance.roll(2) as i32);
    let initiative = Initiative { value, base, dice: Some("1d6".into()) };
    let mut sheet = Sheet::blank("", game);
    sheet.values.stats.insert(sheet.health_stat().into(), chance.roll(20) as i32);
    Combatant::new(name, side, initiative, sheet)
}

/// An action on hidden foes alone, or one on the others.
fn any_action(chance: &mut Seeded, fight: &Fight, on_hidden: bool) -> Action {
    let ids = fight.combatants.iter().map(|it| it.id).filter(|id| id.is_hidden == on_hidden);
    let (target, game) = (pick(chance, &Vec::from_iter(ids)), fight.game);
    let add = |chance: &mut Seeded| {
        let foe = newcomer(chance, game, Side::Foe);
        Action::Add(vec![foe; chance.roll(2) as usize], on_hidden)
    };
    let Some(target) = target else { return add(chance) };
    match chance.roll(if on_hidden { 6 } else { 20 }) {
        1 => add(chance),
        2 | 3 => Action::Remove(target),
        4 => Action::Delay(target, chance.roll(24) as i32),
        5 => Action::Hit(target, pick(chance, Harm::VARIANTS).unwrap(), chance.roll(12)),
        6 => Action::Note(target, format!("note {}", chance.roll(1 << 30)), chance.roll(2)),
        7 => {
            let hero = Side::Hero { player: UserId(chance.roll(5).into()), character: None };
            Action::Join(newcomer(chance, game, hero).into())
        }
        8 | 9 => Action::Delay(fight.progress.current.unwrap_or(target), chance.roll(12) as i32),
        _ => Action::Next,
    }
}

fn play(tracker: &mut Tracker, action: &Action) -> Result<(), Refusal> {
    let (mut fight, leader) = (tracker.fight().clone(), Actor::Leader);
    match action.clone() {
        Action::Join(hero) => fight.join(*hero).map(drop),
        Action::Add(foes, are_hidden) => fight.add(leader, foes, are_hidden).map(drop),
        Action::Next => fight.next(leader),
        Action::Remove(id) => fight.remove(leader, id).map(drop),
        Action::Delay(id, to) => fight.set_initiative(leader, id, Initiative::fixed(to)),
        Action::Hit(id, harm, amount) => fight.hit(leader, id, harm, amount as i32),
        Action::Note(id, text, rounds) => {
            fight.add_condition(leader, id, &text, Some(Duration::Rounds(rounds)))
        }
        Action::Hide(id) => fight.set_hidden(leader, id, !id.is_hidden).map(drop),
    }?;
    if let Some(due) = fight.initiative_due() {
        let roll = |id: Id| Seeded::new((id.number * 99 + fight.pass().0).into()).roll(30) as i32;
        let anew = |it: &Combatant| Initiative { value: roll(it.id), ..it.initiative.clone() };
        fight.begin_round(Vec::from_iter(due.iter().map(|(it, _)| (it.id, anew(it)))));
    }
    tracker.record(Change::Set, fight);
    Ok(())
}

#[derive(Clone, Default)]
struct Books {
    /// Those who could act when this pass began, and have been able to ever since.
    owed: Vec<Id>,
    acted: Vec<Id>,
    /// By text: the round and pass in which it ends, and whose turn it was, at which initiative.
    notes: BTreeMap<String, ((u32, u32), Id, i32)>,
    passes: usize,
    notes_ended: usize,
}

fn able(fight: &Fight) -> Vec<Id> {
    let has_score = |it: &Combatant| fight.pass().1 == 0 || fight.score(it) > 0;
    let able = fight.combatants.iter().filter(|it| it.takes_turns() && has_score(it));
    able.map(|it| it.id).filter(|id| !id.is_hidden).collect()
}

impl Books {
    fn check_turns(&mut self, before: &Fight, action: &Action, after: &Fight) {
        if let (Action::Next, Some(id)) = (action, before.progress.current) {
            assert!(!self.acted.contains(&id), "{id} acted twice");
            self.acted.push(id);
        }
        let has_turned = before.pass() != after.pass();
        self.owed.retain(|id| match action {
            Action::Remove(gone) | Action::Hide(gone) if gone == id => false,
            // By falling to zero, one gives up a later pass.
            Action::Delay(late, to) if late == id && before.pass().1 > 0 => *to > 0,
            _ => has_turned || able(after).contains(id),
        });
        if has_turned {
            assert!(self.owed.iter().all(|id| self.acted.contains(id)), "someone was skipped");
            (self.owed, self.acted, self.passes) = (able(after), Vec::new(), self.passes + 1);
            let best =
                after.seen_by(Actor::Leader).into_iter().find(|it| self.owed.contains(&it.id));
            assert_eq!(after.current(), best, "the best does not begin");
        }
    }

    fn check_notes(&mut self, before: &Fight, action: &Action, after: &Fight) {
        if let (Action::Note(_, text, rounds), Some(anchor)) = (action, before.current()) {
            let end = (before.pass().0 + rounds, before.pass().1);
            self.notes.insert(text.clone(), (end, anchor.id, anchor.effective_initiative()));
        }
        let is_new_turn = before.point() != after.point()
            && !matches!(action, Action::Delay(..) | Action::Hit(..))
            || before.progress.current != after.progress.current;
        let has =
            |fight: &Fight, text: &str| fight.combatants.iter().any(|it| it.sheet.state.has(text));
        for (text, (end, anchor, initiative)) in self.notes.iter().filter(|it| has(before, it.0)) {
            let is_over = match after.current().filter(|_| is_new_turn) {
                _ if matches!(action, Action::Remove(_)) && !has(after, text) => continue,
                None => false,
                Some(_) if after.pass() != *end => after.pass() > *end,
                Some(now) if now.effective_initiative() != *initiative => {
                    now.effective_initiative() < *initiative
                }
                Some(now) if now.id == *anchor => true,
                // The order within a tie has a test of its own.
                Some(_) => continue,
            };
            assert_eq!(has(after, text), !is_over, "{text}");
            self.notes_ended += usize::from(is_over);
        }
    }
}

/// Names the seed if a check fails.
struct Run(u64);

impl Drop for Run {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("with seed {}", self.0);
        }
    }
}

fn fights() -> impl Iterator<Item = (Run, Seeded, Tracker)> {
    let systems = crate::games::GAMES.iter().cycle();
    (0..FIGHTS).zip(systems).map(|(seed, it)| (Run(seed), Seeded::new(seed), Tracker::new(it)))
}

#[test]
fn everyone_acts_once_notes_end_in_time_and_undo_restores_exactly() {
    let (mut passes, mut notes_ended, mut undone) = (0, 0, 0);
    for (_run, mut chance, mut tracker) in fights() {
        let (mut books, mut past) = (Books::default(), Vec::<(Fight, Books)>::new());
        for _ in 0..STEPS {
            let (before, turn) = (tracker.fight().clone(), tracker.turn());
            let on_hidden = chance.roll(8) == 1;
            let action = match any_action(&mut chance, &before, on_hidden) {
                Action::Remove(id) if chance.roll(3) == 1 => Action::Hide(id),
                action => action,
            };
            if play(&mut tracker, &action).is_ok() {
                past.push((before.clone(), books.clone()));
                books.check_turns(&before, &action, tracker.fight());
                books.check_notes(&before, &action, tracker.fight());
                assert!(!matches!(action, Action::Next) || tracker.turn() > turn);
            }
            past.drain(..past.len().saturating_sub(STEPS_KEPT));
            let depth = if chance.roll(25) == 1 { chance.roll(8) } else { 0 };
            for _ in 0..depth {
                let Some((fight, earlier_books)) = past.pop() else { break };
                tracker.undo(Actor::Leader).unwrap();
                let last_numbers = tracker.fight().last_numbers;
                assert_eq!(*tracker.fight(), Fight { last_numbers, ..fight });
                (books, undone) = (earlier_books, undone + 1);
            }
        }
        (passes, notes_ended) = (passes + books.passes, notes_ended + books.notes_ended);
    }
    assert!(
        passes > 1_000 && notes_ended > 200 && undone > 1_000,
        "{passes} {notes_ended} {undone}"
    );
}

#[test]
fn hidden_foes_change_nothing_that_a_player_can_see() {
    let player = Actor::Player(UserId(1));
    for (_run, mut chance, mut plain) in fights() {
        let mut haunted = plain.clone();
        for _ in 0..STEPS / 2 {
            let secret = any_action(&mut chance, haunted.fight(), true);
            play(&mut haunted, &secret).ok();
            let action = any_action(&mut chance, plain.fight(), false);
            assert_eq!(play(&mut plain, &action), play(&mut haunted, &action));
            assert_eq!(PublicFight::of(&plain), PublicFight::of(&haunted));
            for typed in ["ork", "Ork 2", "wolf"] {
                assert_eq!(plain.fight().find(player, typed), haunted.fight().find(player, typed));
            }
        }
    }
}
