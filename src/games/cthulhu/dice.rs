//! The percentile roll of Call of Cthulhu: `CC<=50`, `CC1<=50`, `CC-2<=70h`.

use std::fmt;

use regex::Captures;

use crate::dice::Highlight;
use crate::dice::check::MAX_NUMBER;
use crate::dice::custom::{
    CustomDice, CustomMark, CustomRoll, Faces, Handful, Notation, Pen, Reading,
};
use crate::games::notation::optional;
use crate::games::pattern;
use crate::platform::i18n::{Language, t};

pub const MAX_EXTRA_DICE: i32 = 2;
/// Below this target, 96 to 99 are fumbles too.
const SAFE_TARGET: i32 = 50;

pub static NOTATION: Notation = Notation {
    id: "cthulhu",
    pattern: || {
        pattern!(concat!(
            r"(?i)^cc *(?:\( *(?<bracketed>[+-]? *\d+) *\)|(?<dice>[+-]? *\d+))? *<= *(?<skill>\d+)",
            r"(?<words>(?: *(?:hard|schwierig|extreme?|(?:mit )?(?:bonus|straf)würfel|bonus|penalty|strafe|[her])\b)*)"
        ))
    },
    read,
    advice: |language| t!(language, "cthulhu-advice"),
    rule_words: &["bonusw", "strafw", "penalty", "strafe", "extrem", "pushed", "forciert"],
    example: "CC1<=50h",
    meant_by,
};

pub static CRITICAL: CustomMark = CustomMark {
    rank: 0,
    name: "critical",
    words: |language| t!(language, "cthulhu-critical"),
    highlight: Some(Highlight::Critical),
};
static EXTREME: CustomMark = CustomMark {
    rank: 1,
    name: "extreme",
    words: |language| t!(language, "cthulhu-extreme"),
    highlight: None,
};
static HARD: CustomMark = CustomMark {
    rank: 2,
    name: "hard",
    words: |language| t!(language, "cthulhu-hard"),
    highlight: None,
};
static REGULAR: CustomMark = CustomMark {
    rank: 3,
    name: "regular",
    words: |language| t!(language, "cthulhu-regular"),
    highlight: None,
};
pub static FAILURE: CustomMark = CustomMark {
    rank: 4,
    name: "failure",
    words: |language| t!(language, "dice-failure"),
    highlight: None,
};
static FUMBLE: CustomMark = CustomMark {
    rank: 5,
    name: "fumble",
    words: |language| t!(language, "cthulhu-fumble"),
    highlight: Some(Highlight::Fumble),
};

#[derive(Clone, Copy)]
pub struct Percentile {
    pub skill: i32,
    /// Bonus dice, or below zero penalty dice.
    pub extra_dice: i32,
    pub task: Task,
}

/// Each is what the skill is divided by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Regular = 1,
    Hard = 2,
    Extreme = 5,
}

fn read(found: &Captures) -> Option<CustomRoll> {
    let extra_dice = optional::<i8>(found, "bracketed")?.or(optional(found, "dice")?).unwrap_or(0);
    let mut roll =
        Percentile { extra_dice: extra_dice.into(), ..Percentile::of(optional(found, "skill")??) };
    for word in found["words"].to_lowercase().split_whitespace() {
        match word {
            "mit" => {}
            "bonus" | "bonuswürfel" => roll.extra_dice += 1,
            "penalty" | "strafe" | "strafwürfel" => roll.extra_dice -= 1,
            _ if roll.task != Task::Regular => return None,
            "h" | "hard" | "schwierig" => roll.task = Task::Hard,
            "r" => {}
            _ => roll.task = Task::Extreme,
        }
    }
    roll.checked()
}

/// `d100<=60 hard`, Dice Maiden's `+d% <= 60`, and `CC 60`.
fn meant_by(text: &str) -> Option<String> {
    let found = pattern!(r"(?i)^(?:(?<bonus>\+ *)?1?[dw](?:100|%|00) *<= *|(?<named>cc *))(?<skill>\d+)\b(?<rest>.*)$").captures(text)?;
    let words = Vec::from_iter(
        found["rest"].split([' ', ',']).filter(|it| !["", "with", "mit", "a", "die"].contains(it)),
    );
    let (rules, label): (Vec<_>, Vec<_>) = words.into_iter().partition(|it| {
        pattern!(r"(?i)^(?:hard|schwierig|extreme?|bonus|penalty|strafe)$").is_match(it)
    });
    let bonus = found.name("bonus").map_or("", |_| "1");
    let is_meant = !rules.is_empty() || !bonus.is_empty() || found.name("named").is_some();
    is_meant
        .then(|| format!("CC{bonus}<={} {} {}", &found["skill"], rules.join(" "), label.join(" ")))
}

impl Percentile {
    pub fn of(skill: i32) -> Self {
        Self { skill, extra_dice: 0, task: Task::Regular }
    }

    pub fn checked(self) -> Option<CustomRoll> {
        let is_in_range =
            (1..=MAX_NUMBER).contains(&self.skill) && self.extra_dice.abs() <= MAX_EXTRA_DICE;
        is_in_range.then(|| CustomRoll::new(self))
    }

    pub fn needed(self) -> i32 {
        self.skill / self.task as i32
    }

    /// One for each tens die. A 10 reads 0, and 00 is 100.
    fn totals(faces: &Faces) -> impl Iterator<Item = i64> {
        faces[0].iter().map(|tens| (tens % 10 * 10 + faces[1][0] % 10 + 99) % 100 + 1)
    }
}

impl CustomDice for Percentile {
    fn notation(&self) -> &'static Notation {
        &NOTATION
    }

    fn handfuls(&self) -> Vec<Handful> {
        vec![Handful::of(1 + self.extra_dice.unsigned_abs(), 10), Handful::of(1, 10)]
    }

    fn target(&self) -> Option<i32> {
        Some(self.needed())
    }

    fn read(&self, faces: &Faces) -> Reading {
        let totals = Self::totals(faces);
        let total =
            if self.extra_dice < 0 { totals.max() } else { totals.min() }.unwrap_or_default();
        let meets = |task| total <= Self { task, ..*self }.needed().into();
        let (success, mark) = match total {
            1 => (true, &CRITICAL),
            100 => (false, &FUMBLE),
            96.. if self.needed() < SAFE_TARGET => (false, &FUMBLE),
            _ if !meets(self.task) => (false, &FAILURE),
            _ if meets(Task::Extreme) => (true, &EXTREME),
            _ if meets(Task::Hard) => (true, &HARD),
            _ => (true, &REGULAR),
        };
        Reading { total, success: Some(success), mark: Some(mark), figure: None }
    }

    fn working(&self, faces: &Faces, pen: Pen) -> String {
        let total = self.read(faces).total;
        let counted = Self::totals(faces).position(|it| it == total);
        let tens =
            faces[0].iter().enumerate().map(|(place, face)| match format!("{}0", face % 10) {
                tens if Some(place) == counted => tens,
                tens => pen.dropped(tens),
            });
        format!("{} {}", pen.list(tens), pen.list([faces[1][0] % 10]))
    }

    fn words(&self, faces: &Faces, language: Language) -> Vec<String> {
        Vec::from_iter(self.read(faces).mark.map(|it| (it.words)(language)))
    }

    fn rating(&self) -> i32 {
        self.skill
    }

    fn fortune(&self, place: usize, face: i64) -> Option<i64> {
        (place == 0).then_some(10 - face % 10)
    }
}

impl fmt::Display for Percentile {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let extra_dice =
            if self.extra_dice == 0 { String::new() } else { self.extra_dice.to_string() };
        let task = match self.task {
            Task::Regular => "",
            Task::Hard => "h",
            Task::Extreme => "e",
        };
        write!(formatter, "CC{extra_dice}<={}{task}", self.skill)
    }
}
