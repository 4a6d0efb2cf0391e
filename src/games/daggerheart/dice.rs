//! The duality dice of Daggerheart: `dheart+2 adv >= 15`.

use std::cmp::Ordering;
use std::fmt;

use regex::Captures;

use crate::dice::Highlight;
use crate::dice::check::MAX_NUMBER;
use crate::dice::custom::{
    CustomDice, CustomMark, CustomRoll, Faces, Handful, Notation, Pen, Reading,
};
use crate::games::notation::{optional, sum_of, target};
use crate::games::pattern;
use crate::platform::i18n::{Language, t};

const DUALITY_DIE: u32 = 12;
const ADVANTAGE_DIE: u32 = 6;

pub static NOTATION: Notation = Notation {
    id: "daggerheart",
    pattern: || {
        pattern!(concat!(
            r"(?i)^dheart\b(?<bonus>(?: *[+-] *\d+\b)*)(?: *\+ *1?[dw](?<die>\d+))?(?<late>(?: *[+-] *\d+\b)*)",
            r"(?<words>(?: *(?:adv|advantage|vorteil|dis|disadvantage|nachteil|reaction|reaktion)\b)*)",
            r"(?: *(?:>=|vs|dc|gegen) *(?<target>\d+))?",
            r"(?<last>(?: +(?:adv|advantage|vorteil|dis|disadvantage|nachteil|reaction|reaktion)\b)*)"
        ))
    },
    read,
    advice: |language| t!(language, "daggerheart-advice"),
    rule_words: &["experience", "erfahrung", "reaction", "reaktion"],
    example: "dheart+2 adv >= 15",
    meant_by: |_| None,
};

pub static CRITICAL: CustomMark = CustomMark {
    rank: 0,
    name: "critical",
    words: |language| t!(language, "daggerheart-critical"),
    highlight: Some(Highlight::Critical),
};
pub static HOPE: CustomMark = CustomMark {
    rank: 1,
    name: "hope",
    words: |language| t!(language, "daggerheart-hope"),
    highlight: None,
};
static FEAR: CustomMark = CustomMark {
    rank: 2,
    name: "fear",
    words: |language| t!(language, "daggerheart-fear"),
    highlight: None,
};
static RESULTS: [CustomMark; 4] = [
    CustomMark {
        rank: 0,
        name: "success-with-hope",
        words: |language| t!(language, "daggerheart-success-with-hope"),
        highlight: None,
    },
    CustomMark {
        rank: 1,
        name: "success-with-fear",
        words: |language| t!(language, "daggerheart-success-with-fear"),
        highlight: None,
    },
    CustomMark {
        rank: 2,
        name: "failure-with-hope",
        words: |language| t!(language, "daggerheart-failure-with-hope"),
        highlight: None,
    },
    CustomMark {
        rank: 3,
        name: "failure-with-fear",
        words: |language| t!(language, "daggerheart-failure-with-fear"),
        highlight: None,
    },
];

#[derive(Clone, Copy, Default)]
pub struct Duality {
    pub bonus: i32,
    /// 1 adds a d6, and -1 subtracts one.
    pub advantage: i32,
    /// The sides of one more die that is added, such as a Rally die.
    pub further_die: Option<u32>,
    pub difficulty: Option<i32>,
    /// It gives neither Hope nor Fear.
    pub is_reaction: bool,
}

fn read(found: &Captures) -> Option<CustomRoll> {
    let words = format!("{} {}", &found["words"], &found["last"]).to_lowercase();
    let count = |starts: &[char]| {
        words.split_whitespace().filter(|it| it.starts_with(starts)).count() as i32
    };
    let roll = Duality {
        bonus: sum_of(found, &["bonus", "late"])?,
        advantage: (count(&['a', 'v']) - count(&['d', 'n'])).signum(),
        further_die: optional(found, "die")?,
        difficulty: target(found)?,
        is_reaction: count(&['r']) > 0,
    };
    roll.checked()
}

impl Duality {
    pub fn checked(self) -> Option<CustomRoll> {
        let is_in_range = self.bonus.abs() <= MAX_NUMBER
            && self.further_die.is_none_or(|it| (2..=20).contains(&it))
            && self.difficulty.is_none_or(|it| (1..=MAX_NUMBER).contains(&it));
        is_in_range.then(|| CustomRoll::new(self))
    }

    fn is_subtracted(&self, place: usize) -> bool {
        place == 2 && self.advantage < 0
    }
}

impl CustomDice for Duality {
    fn notation(&self) -> &'static Notation {
        &NOTATION
    }

    /// Hope, Fear, and then any others.
    fn handfuls(&self) -> Vec<Handful> {
        let sides = [DUALITY_DIE; 2]
            .into_iter()
            .chain((self.advantage != 0).then_some(ADVANTAGE_DIE))
            .chain(self.further_die);
        sides.map(|sides| Handful::of(1, sides)).collect()
    }

    fn target(&self) -> Option<i32> {
        self.difficulty
    }

    fn read(&self, faces: &Faces) -> Reading {
        let signed = faces
            .iter()
            .enumerate()
            .map(|(place, it)| if self.is_subtracted(place) { -it[0] } else { it[0] });
        let total = signed.sum::<i64>() + i64::from(self.bonus);
        let by_total = self.difficulty.map(|it| total >= it.into());
        let (success, mark) = match faces[0].cmp(&faces[1]) {
            Ordering::Equal => (Some(true), &CRITICAL),
            Ordering::Greater => (by_total, &HOPE),
            Ordering::Less => (by_total, &FEAR),
        };
        Reading { total, success, mark: Some(mark), figure: None }
    }

    fn working(&self, faces: &Faces, pen: Pen) -> String {
        let duality = t!(
            pen.language,
            "daggerheart-dice",
            hope = pen.list(&faces[0]),
            fear = pen.list(&faces[1])
        );
        let others = faces.iter().enumerate().skip(2);
        let others = others.map(|(place, it)| {
            format!(" {} {}", if self.is_subtracted(place) { '-' } else { '+' }, pen.list(it))
        });
        duality + &String::from_iter(others) + &pen.bonus(self.bonus)
    }

    fn words(&self, faces: &Faces, language: Language) -> Vec<String> {
        let reading = self.read(faces);
        if self.is_reaction && reading.mark != Some(&CRITICAL) {
            return Vec::from_iter(
                reading.success.map(|it| crate::dice::text::verdict(it, language)),
            );
        }
        let gain = reading
            .mark
            .filter(|_| !self.is_reaction)
            .map(|it| t!(language, "daggerheart-gain", mark = it.name));
        self.result(&reading)
            .or(reading.mark)
            .map(|it| (it.words)(language))
            .into_iter()
            .chain(gain)
            .collect()
    }

    fn rating(&self) -> i32 {
        self.bonus
    }

    fn result(&self, reading: &Reading) -> Option<&'static CustomMark> {
        let has_failed = !reading.success.filter(|_| reading.mark != Some(&CRITICAL))?;
        Some(&RESULTS[2 * usize::from(has_failed) + usize::from(reading.mark == Some(&FEAR))])
    }

    fn fortune(&self, place: usize, face: i64) -> Option<i64> {
        Some(if self.is_subtracted(place) { i64::from(ADVANTAGE_DIE) + 1 - face } else { face })
    }
}

impl fmt::Display for Duality {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("dheart")?;
        if self.bonus != 0 {
            write!(formatter, "{:+}", self.bonus)?;
        }
        self.further_die.iter().try_for_each(|sides| write!(formatter, "+1d{sides}"))?;
        let words = [
            (self.advantage > 0, " adv"),
            (self.advantage < 0, " dis"),
            (self.is_reaction, " reaction"),
        ];
        words.iter().filter(|it| it.0).try_for_each(|it| formatter.write_str(it.1))?;
        self.difficulty.iter().try_for_each(|it| write!(formatter, " >= {it}"))
    }
}
