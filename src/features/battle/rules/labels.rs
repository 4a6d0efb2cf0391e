//! The one or two characters on each tank.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::event::Seat;
use super::view::View;

/// Pairs with a Nazi past, which German number plates leave out too. They go on no tank.
const SHUNNED: [&str; 5] = ["HJ", "KZ", "NS", "SA", "SS"];

/// Greek and Cyrillic capitals, each above the letter that it cannot be told from.
const LOOKALIKES: [&str; 2] = ["ΑΒΕΖΗΙΚΜΝΟΡΤΥΧΓΠΦΛАВЕКМНОРСТУХ", "ABEZHIKMNOPTYXГПФЛABEKMHOPCTYX"];

impl View {
    /// A label for each seat, unique in the game: two letters of the name where it has any that the
    /// font can draw, and otherwise the seat's number. None can be mistaken for a square like `C7`.
    pub fn labels(&self) -> Vec<String> {
        let looks = |label: &str| label.chars().map(look).collect::<String>();
        let kept = self.tanks.iter().filter_map(|tank| tank.kept_label.as_deref());
        let mut taken: HashSet<_> = kept.chain(SHUNNED).map(looks).collect();
        let mut take = |label: &&String| taken.insert(looks(label));

        // First wishes go first, so that nobody loses theirs to another's second choice.
        let wishes: Vec<_> = self.tanks.iter().map(|tank| wishes(&tank.name)).collect();
        let firsts = self.tanks.iter().zip(&wishes);
        let firsts: Vec<_> = firsts
            .map(|(tank, wishes)| {
                tank.kept_label.as_ref().or_else(|| wishes.first().filter(&mut take))
            })
            .collect();
        let seats = firsts.into_iter().zip(&wishes).zip(1..);
        seats
            .map(|((first, wishes), number)| {
                match first.or_else(|| wishes.iter().find(&mut take)) {
                    Some(label) => label.clone(),
                    None => u32::to_string(&number),
                }
            })
            .collect()
    }

    /// Players aim by labels, so every other tank keeps its own.
    pub(super) fn rename(&mut self, seat: Seat, name: String) {
        let labels = self.labels();
        for (tank, label) in self.tanks.iter_mut().zip(labels) {
            tank.kept_label = (tank.seat != seat).then_some(label);
        }
        if let Some(tank) = self.tanks.get_mut(seat.index()) {
            tank.name = name;
        }
    }
}

/// The labels that would suit a name, best first: its initials, then its first letter and another.
fn wishes(name: &str) -> Vec<String> {
    let capitals: String = name.nfkd().flat_map(char::to_uppercase).collect();
    let words = capitals.split([' ', '_', '-', '.']);
    let mut initials = words.filter_map(|word| word.chars().find(is_legible));
    let Some(first) = initials.next() else { return Vec::new() };
    let others = initials.chain(capitals.chars().filter(is_legible).skip(1));
    let pairs = others.map(|second| String::from_iter([first, second]));
    pairs.chain([first.to_string()]).collect()
}

fn is_legible(letter: &char) -> bool {
    matches!(letter, 'A'..='Z' | 'Α'..='Ρ' | 'Σ'..='Ω' | 'А'..='Я')
}

/// The same letter for all that look alike.
fn look(letter: char) -> char {
    let mut pairs = LOOKALIKES[0].chars().zip(LOOKALIKES[1].chars());
    pairs.find(|&(alike, _)| alike == letter).map_or(letter, |(_, look)| look)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::features::battle::rules::square::Square;
    use crate::platform::render::Font;

    fn view_of(names: &[impl ToString]) -> View {
        View::opening(20, names.iter().map(ToString::to_string).zip(Square::all(20)))
    }

    fn labels_of(names: &[impl ToString]) -> Vec<String> {
        view_of(names).labels()
    }

    #[test]
    fn a_new_name_changes_no_other_label() {
        let mut view = view_of(&["Alice", "Alberich", "Bob", "Daisy"]);
        assert_eq!(view.labels(), ["AL", "AB", "BO", "DA"]);
        view.rename(Seat(0), "Dan".into());
        assert_eq!(view.labels(), ["DN", "AB", "BO", "DA"]);
        view.rename(Seat(3), String::new());
        assert_eq!(view.labels(), ["DN", "AB", "BO", "4"]);
    }

    #[test]
    fn a_label_is_the_initials_or_the_start_of_the_name() {
        let names = ["alice", "Bob the Bold", "Ölaf", "<svg>&", "🦊 fox", "𝓩𝓸𝓮", "Дмитрий", "q"];
        assert_eq!(labels_of(&names), ["AL", "BT", "OL", "SV", "FO", "ZO", "ДМ", "Q"]);
    }

    #[test]
    fn a_name_without_letters_we_can_draw_gets_its_seat_number() {
        assert_eq!(labels_of(&["さくら", "🦊🦊", "", "1234"]), ["1", "2", "3", "4"]);
    }

    #[test]
    fn a_second_choice_never_takes_another_players_first() {
        assert_eq!(labels_of(&["Alan", "Alba", "Abe"]), ["AL", "AA", "AB"]);
    }

    #[test]
    fn letters_that_look_alike_count_as_the_same() {
        assert_eq!(labels_of(&["Max", "Мария"]), ["MA", "МР"]);
    }

    #[test]
    fn shunned_pairs_are_passed_over() {
        assert_eq!(labels_of(&["Sam", "Sue Storm"]), ["SM", "SU"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 64,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_names_get_short_distinct_labels_that_can_be_drawn(
            names in prop::collection::vec(".{0,32}|[aAbАВΑ ]{0,3}|[Ͱ-ӿ]{2}", 25)
        ) {
            let labels = labels_of(&names);
            let looks = labels.iter().map(|it| it.chars().map(look).collect::<String>());
            prop_assert_eq!(looks.collect::<HashSet<_>>().len(), 25);
            for label in labels {
                prop_assert!((1..=2).contains(&label.chars().count()));
                prop_assert!(Font::Bold.can_draw(&label) && label.parse::<Square>().is_err());
            }
        }
    }
}
