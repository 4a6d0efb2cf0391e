use super::*;
use crate::games::GAMES;
use crate::games::cases::game;
use crate::games::sheet::lines;

fn boost(id: &str) -> Boosts {
    id.parse().unwrap()
}

/// The notation, or the refusal. The `penalty` comes from a condition on all checks.
fn adjusted(
    system: &'static Game,
    line: &str,
    adjustment: Adjustment,
    penalty: i32,
) -> Result<String, String> {
    let sheet =
        lines::read(&format!("Edge 3\nconditions: Curse -{penalty} checks\n{line}"), "A", system)
            .unwrap();
    let prepared = sheet.prepare(&sheet.values.rolls[0], adjustment);
    prepared.map(|it| it.request.notation()).map_err(|error| format!("{error:?}"))
}

#[test]
fn a_modifier_has_its_games_sign_and_a_penalty_is_always_harder() {
    for (system, line, dice) in [
        (game("ilaris"), "Klettern 8", "3i + 9"),
        (game("ilaris"), "Axt TP 2d6+1", "2d6 + 1 + 3"),
        (game("dsa4"), "Klettern 12/13/14 7", "dsa4 12/13/14 7 +5"),
        (game("dsa4"), "MU 14", "1d20 <= 9"),
        (game("dsa4"), "Axt AT: 1d20 <= 14 + 2", "1d20 <= 11"),
        (game("dsa4"), "MU: 1d20 < 14", "1d20 < 14 - 5"),
        (game("dsa4"), "Axt TP 1d6", "1d6 + 3"),
        (game("dsa5"), "Klettern 12/13/14 7", "dsa5 12/13/14 7 +1"),
        (game("dsa5"), "MU 14", "1d20 <= 15"),
        (game("dnd5e"), "Arcana -1", "1d20"),
        (game("shadowrun"), "Hacking 9s@5", "10s@5"),
        (game("shadowrun"), "Bolt attack: 12s!", "13s!"),
        (game("shadowrun"), "Bolt damage: 6s + 8", "6s + 8 + 3"),
        (game("blades"), "Prowl 2", "3b"),
        (game("dnd5e"), "Axe damage: 1d12+3 slashing", "1d12 + 3 + 3"),
        (game("dnd5e"), "Bow attack: 1d20+5 # longbow", "1d20 + 6"),
        (game("dnd5e"), "Bless attack: 1d20+5+1d4", "1d20 + 6 + 1d4"),
        (game("ilaris"), "Klettern: 3i+8+1d6", "3i + 9 + 1d6"),
        (game("dsa5"), "Klettern: dsa4 12/13/14 7", "dsa4 12/13/14 7 +5"),
        (game("other"), "Axe attack: 2d6+1", "2d6 + 1 + 1"),
    ] {
        assert_eq!(adjusted(system, line, Adjustment::by(3), 2).as_deref(), Ok(dice));
    }
}

#[test]
fn a_penalty_acts_on_each_check_of_a_line_and_not_on_its_damage() {
    for (dice, rolled) in
        [("2(1i + 12)", "2(1i + 12 - 2)"), ("1i + 12; 2d6 + 3", "1i + 12 - 2; 2d6 + 3")]
    {
        let line = format!("Schwert AT: {dice}");
        assert_eq!(
            adjusted(game("ilaris"), &line, Adjustment::default(), 2).as_deref(),
            Ok(rolled)
        );
    }
}

#[test]
fn a_boost_or_a_difficulty_needs_a_game_that_has_it() {
    let with = |boosts: Option<Boosts>| Adjustment {
        difficulty: Some(4),
        boosts: boosts.unwrap_or_default(),
        ..Adjustment::default()
    };
    for (system, line, boost, result) in [
        (game("ilaris"), "Klettern 8", Some(boost("trait")), Ok("5i + 8 >= 4")),
        (game("dnd5e"), "Stealth 7", Some(boost("disadvantage")), Ok("2d20kl1 + 7 >= 4")),
        (game("shadowrun"), "Hacking 9s@5", Some(boost("edge")), Ok("12s! >= 4")),
        (game("pf2e"), "Stealth 7", Some(boost("advantage")), Err("Boost(advantage)")),
        (game("dnd5e"), "Stealth: 2d20kh1+7", Some(boost("disadvantage")), Ok("1d20 + 7 >= 4")),
        (
            game("dnd5e"),
            "Stealth: 1d20+7+1d4",
            Some(boost("advantage")),
            Ok("2d20kh1 + 7 + 1d4 >= 4"),
        ),
        (game("other"), "Luck: 2d6 >= 9", None, Ok("2d6 >= 4")),
        (game("dsa5"), "MU 14", None, Err("Difficulty")),
        (game("other"), "Stats 6x 4d6kh3", None, Err("Difficulty")),
        (game("shadowrun"), "Hacking 1", None, Ok("1s >= 4")),
    ] {
        assert_eq!(
            adjusted(system, line, with(boost), 0),
            result.map(String::from).map_err(String::from)
        );
    }
    for line in ["Hacking 1", "Hacking: 1s!"] {
        let none = adjusted(game("shadowrun"), line, Adjustment::by(-1), 0);
        assert_eq!(none, Err("NoDiceLeft".into()));
    }
}

#[test]
fn a_value_is_never_guessed_and_a_hopeless_check_is_refused() {
    let sheet = lines::read("Hacking 9", "A", game("shadowrun")).unwrap();
    let with_edge = Adjustment { boosts: boost("edge"), ..Adjustment::default() };
    assert!(matches!(
        sheet.prepare(&sheet.values.rolls[0], with_edge),
        Err(RollError::NoStat("Edge"))
    ));
    assert_eq!(adjusted(game("dsa5"), "MU 8", Adjustment::by(-8), 0), Err("NoChanceLeft".into()));
}

#[test]
fn no_roll_ignores_a_modifier_or_a_difficulty() {
    let values = ["d20+5", "3i+8", "1i", "d20 <= 9", "d20+2 >= 9", "4s@3", "4s + 1", "2b", "2d8"];
    let values = values.into_iter().chain(["dsa5 9/9/9 4", "2x d6", "d6; d8", "1z", "2d20kl1"]);
    for (value, &system) in values.flat_map(|it| GAMES.iter().map(move |system| (it, system))) {
        for line in ["Climb: {}", "Axe attack: {} # left", "Axe damage: {} # fire"] {
            let line = line.replace("{}", value);
            let plain = adjusted(system, &line, Adjustment::default(), 0).unwrap();
            for change in
                [Adjustment::by(1), Adjustment { difficulty: Some(3), ..Adjustment::default() }]
            {
                assert_ne!(
                    adjusted(system, &line, change, 0).as_ref(),
                    Ok(&plain),
                    "{system} {line}"
                );
            }
        }
    }
}
