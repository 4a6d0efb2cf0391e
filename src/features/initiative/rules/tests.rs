use super::*;
use crate::games::sheet::Sheet;
use crate::games::state::harm::*;
use crate::platform::db::Document;
use crate::platform::discord::id::UserId;

const LEADER: Actor = Actor::Leader;
const ALICE: UserId = UserId(1);

fn combatant(fight: &Fight, name: &str, side: Side, value: i32, base: i32) -> Combatant {
    let initiative = Initiative { value, base, dice: Some("1d6".into()) };
    let mut sheet = Sheet::blank("", fight.game);
    sheet.values.stats.extend([(sheet.health_stat().into(), 7), ("WS".into(), 5)]);
    Combatant::new(name.into(), side, initiative, sheet)
}

impl Fight {
    fn hero(&mut self, name: &str, value: i32, base: i32) -> Id {
        let side = Side::Hero { player: ALICE, character: None };
        self.join(combatant(self, name, side, value, base)).unwrap()
    }

    fn foes(&mut self, name: &str, value: i32, count: usize, hidden: bool) -> Result<Id, Refusal> {
        let foe = combatant(self, name, Side::Foe, value, 3);
        self.add(LEADER, vec![foe; count], hidden).map(|ids| ids[0])
    }

    fn foe(&mut self, name: &str, value: i32) -> Id {
        self.foes(name, value, 1, false).unwrap()
    }

    fn turns(&mut self, count: usize) -> String {
        let turns = (0..count).map(|_| {
            self.next(LEADER).unwrap();
            self.current().map_or("?".into(), |it| it.name.clone())
        });
        Vec::from_iter(turns).join(" ")
    }

    fn names(&self) -> String {
        Vec::from_iter(self.seen_by(LEADER).iter().map(|it| it.name.as_str())).join(", ")
    }

    fn sheet(&self, id: Id) -> &Sheet {
        &self.get(LEADER, id).unwrap().sheet
    }
}

#[test]
fn each_system_breaks_ties_its_own_way() {
    for (game, order) in [
        ("ilaris".parse().unwrap(), "Slow, Quick, Ork"),
        ("pf2e".parse().unwrap(), "Ork, Slow, Quick"),
        ("dnd5e".parse().unwrap(), "Quick, Ork, Slow"),
        ("dsa4".parse().unwrap(), "Quick, Ork, Slow"),
        ("dsa5".parse().unwrap(), "Quick, Ork, Slow"),
        ("shadowrun".parse().unwrap(), "Quick, Ork, Slow"),
    ] {
        let mut fight = Fight::new(game);
        fight.hero("Slow", 12, 1);
        fight.foe("Ork", 12);
        fight.hero("Quick", 12, 5);
        assert_eq!(fight.names(), order, "{game}");
    }
}

#[test]
fn shadowrun_has_passes_and_then_asks_for_new_rolls() {
    let mut fight = Fight::new("shadowrun".parse().unwrap());
    let (a, b) = (fight.foe("A", 21), fight.foe("B", 11));
    fight.foe("C", 10);
    assert_eq!(fight.turns(7), "A B C A B A ?");
    assert_eq!(fight.initiative_due().unwrap().len(), 3);
    fight.begin_round([(a, Initiative::fixed(3)), (b, Initiative::fixed(12))]);
    assert_eq!((fight.current().unwrap().id, fight.pass()), (b, (2, 0)));
    assert_eq!(fight.turns(3), "C A B");
}

#[test]
fn damage_becomes_a_wound_for_each_threshold_that_it_exceeds() {
    for (harm, amount, wounds) in [
        (Harm::Damage, 0, 0),
        (Harm::Damage, 7, 0),
        (Harm::Damage, 8, 1),
        (Harm::Damage, 14, 1),
        (Harm::Damage, 15, 2),
        (Harm::Sp, 5, 0),
        (Harm::Sp, 11, 2),
        (Harm::Damage, 99_999, 9),
    ] {
        let mut fight = Fight::new("ilaris".parse().unwrap());
        let ork = fight.foe("Ork", 5);
        fight.hit(LEADER, ork, harm, amount).unwrap();
        assert_eq!(fight.sheet(ork).used("Wounds"), wounds, "{amount} {harm}");
    }
}

#[test]
fn wounds_and_exhaustion_beyond_two_hinder_the_fifth_staggers_and_the_ninth_kills() {
    let mut fight = Fight::new("ilaris".parse().unwrap());
    let hero = fight.hero("Alrik", 5, 0);
    let steps = [Harm::Wounds, Harm::Exhaustion].into_iter().cycle().take(9).map(|harm| {
        fight.hit(LEADER, hero, harm, 1).unwrap();
        format!(
            "{} {}",
            fight.game.state.rules.penalty(fight.sheet(hero)),
            fight.sheet(hero).status(true)
        )
    });
    assert_eq!(
        Vec::from_iter(steps).join(", "),
        "0 hurt, 0 hurt, 2 badly-hurt, 4 badly-hurt, 6 staggering, 8 staggering, 10 staggering, \
         12 staggering, 14 dead"
    );
    fight.hit(LEADER, hero, Harm::Heal, 6).unwrap();
    assert_eq!(["Wounds", "Exhaustion"].map(|it| fight.sheet(hero).used(it)), [0, 3]);
}

#[test]
fn a_fallen_foe_is_passed_over_and_a_fallen_hero_is_not() {
    let mut fight = Fight::new("dnd5e".parse().unwrap());
    for fallen in [fight.hero("Hero", 9, 0), fight.foe("Ork", 8)] {
        fight.hit(LEADER, fallen, Harm::Damage, 10).unwrap();
    }
    fight.foe("Wolf", 7);
    assert_eq!(fight.turns(3), "Hero Wolf Hero");
    let hero = fight.current().unwrap().id;
    fight.hit(LEADER, hero, Harm::Heal, 2).unwrap();
    assert_eq!(fight.sheet(hero).now("HP"), 2);
}

#[test]
fn delaying_hands_the_turn_on_and_a_late_comer_waits_for_their_place() {
    let mut fight = Fight::new("dnd5e".parse().unwrap());
    let a = fight.foe("A", 20);
    fight.foe("B", 15);
    fight.foe("C", 10);
    fight.turns(1);
    fight.set_initiative(LEADER, a, Initiative::fixed(12)).unwrap();
    assert_eq!(fight.current().unwrap().name, "B");
    fight.foe("Early", 18);
    fight.foe("Late", 1);
    assert_eq!(fight.turns(5), "A C Late Early B");
}

#[test]
fn a_note_ends_at_its_place_within_a_tie_even_if_that_combatant_has_left() {
    let mut fight = Fight::new("dnd5e".parse().unwrap());
    let first = fight.foes("Ork", 10, 3, false).unwrap();
    fight.turns(2);
    fight.add_condition(LEADER, first, "prone", Some(Duration::Rounds(1))).unwrap();
    fight.remove(LEADER, fight.current().unwrap().id).unwrap();
    assert_eq!(
        (fight.turns(1), fight.get(LEADER, first).unwrap().sheet.state.conditions.len()),
        ("Ork 1".into(), 1)
    );
    assert_eq!(
        (fight.turns(1), fight.get(LEADER, first).unwrap().sheet.state.conditions.len()),
        ("Ork 3".into(), 0)
    );
}

#[test]
fn a_hidden_foe_is_due_where_its_turn_would_be_and_acts_once_revealed() {
    let mut fight = Fight::new("dnd5e".parse().unwrap());
    fight.foe("A", 20);
    fight.foe("B", 10);
    let (thief, last) = (fight.foes("Thief", 15, 1, true), fight.foes("Last", 1, 1, true));
    let (thief, last) = (thief.unwrap(), last.unwrap());
    let due = (0..4).map(|_| (fight.turns(1), fight.is_due(thief), fight.is_due(last)));
    let expected =
        [("A", false, false), ("B", true, false), ("A", false, true), ("B", true, false)];
    assert_eq!(Vec::from_iter(due), expected.map(|(name, a, b)| (name.to_owned(), a, b)));
    fight.set_hidden(LEADER, thief, false).unwrap();
    assert_eq!(fight.current().unwrap().name, "Thief");
    assert_eq!(fight.turns(3), "B A Thief");
}

#[test]
fn foes_are_numbered_on_and_hidden_ones_make_way() {
    let mut fight = Fight::new("other".parse().unwrap());
    fight.foes("Ork", 1, 2, true).unwrap();
    fight.foes("Ork", 5, 2, false).unwrap();
    fight.foe("ork", 4);
    assert_eq!(fight.names(), "Ork 1, Ork 2, ork 3, ork 5, Ork 4");
    assert_eq!(fight.foes("Rat", 1, 38, false), Err(Refusal::Full));
    assert!(fight.foes("Rat", 1, 37, false).is_ok());
}

#[test]
fn no_undo_brings_back_a_forgotten_player() {
    let (mut tracker, mut fight) =
        (Tracker::new("ilaris".parse().unwrap()), Fight::new("ilaris".parse().unwrap()));
    let hero = fight.hero("Alrik", 5, 0);
    tracker.record(Change::Enter, fight.clone());
    fight.remove(LEADER, hero).unwrap();
    tracker.record(Change::Remove, fight);
    assert_eq!(tracker.players(), [ALICE]);
    assert_eq!(Tracker::from_stored(tracker.to_stored()).unwrap(), tracker);
    tracker.forget(ALICE);
    assert!(!tracker.to_stored().to_string().contains("Alrik"));
}

#[test]
fn a_condition_can_last_until_its_bearers_next_turn_starts_or_ends() {
    let mut fight = Fight::new("dnd5e".parse().unwrap());
    let hero = fight.hero("Hero", 9, 0);
    fight.foe("Ork", 5);
    fight.turns(1);
    for (name, edge) in [("dodging", TurnEdge::Start), ("dazed", TurnEdge::End)] {
        fight.add_condition(LEADER, hero, name, Some(Duration::Turn(edge))).unwrap();
    }
    let left = (0..3).map(|_| (fight.turns(1), fight.sheet(hero).state.conditions.len()));
    assert_eq!(Vec::from_iter(left), [("Ork".into(), 2), ("Hero".into(), 1), ("Ork".into(), 0)]);
}

#[test]
fn wounds_lower_an_initiative_at_once_where_the_game_says_so() {
    let mut fight = Fight::new("shadowrun".parse().unwrap());
    let quick = fight.foe("Quick", 10);
    fight.foe("Slow", 9);
    fight.hit(LEADER, quick, Harm::Damage, 6).unwrap();
    assert_eq!(
        (fight.names(), fight.score(fight.get(LEADER, quick).unwrap())),
        ("Slow, Quick".into(), 8)
    );
}
