//! The trait roll of Savage Worlds: `sw8+1 >= 6` for a Wild Card, and `e6` for an Extra.

use std::fmt;

use regex::Captures;

use crate::dice::Highlight;
use crate::dice::check::MAX_NUMBER;
use crate::dice::custom::{
    CustomDice, CustomMark, CustomRoll, Faces, Handful, Notation, Pen, Reading,
};
use crate::dice::text;
use crate::games::notation::{optional, sum_of, target};
use crate::games::pattern;
use crate::platform::i18n::{Language, t};

const DICE: [u32; 5] = [4, 6, 8, 10, 12];
const WILD_DIE: u32 = 6;
pub const USUAL_TARGET: i32 = 4;
pub const RAISE: i32 = 4;

/// Savagebot's `s6` is left out, since that is a die of Shadowrun.
pub static NOTATION: Notation = Notation {
    id: "savage",
    pattern: || {
        pattern!(concat!(
            r"(?i)^(?:sw *(?<die>\d+)|s(?<short>4|8|10|12)|e(?<extra>4|6|8|10|12))(?: *w *(?<wild>\d+))?(?<bonus>(?: *[+-] *\d+)*)",
            r"(?: *best *(?<best>-?\d+))?(?: *(?:>=|vs|gegen|t) *(?<target>\d+)(?<late>(?: *[+-] *\d+)*))?"
        ))
    },
    read,
    advice: |language| t!(language, "savage-advice"),
    rule_words: &["extra", "statist", "benn"],
    example: "sw8+1 >= 6",
    meant_by: |text| {
        pattern!(r"(?i)^s6(?:[^\d!@]|$)")
            .is_match(text)
            .then(|| format!("sw{}", &text[text.ceil_char_boundary(1)..]))
    },
};

pub static CRITICAL_FAILURE: CustomMark = CustomMark {
    rank: 0,
    name: "critical-failure",
    words: |language| t!(language, "savage-critical-failure"),
    highlight: Some(Highlight::CriticalFailure),
};
static RAISES: [CustomMark; 3] = [
    CustomMark {
        rank: 0,
        name: "no-raise",
        words: |language| t!(language, "savage-no-raise"),
        highlight: None,
    },
    CustomMark {
        rank: 1,
        name: "raise",
        words: |language| t!(language, "savage-raises", raises = 1),
        highlight: None,
    },
    CustomMark {
        rank: 2,
        name: "raises",
        words: |language| t!(language, "savage-more-raises"),
        highlight: None,
    },
];

#[derive(Clone, Copy)]
pub struct TraitRoll {
    pub die: u32,
    /// An Extra has none.
    pub wild_die: Option<u32>,
    pub bonus: i32,
    pub target: i32,
    /// After a Benny, the best total so far.
    pub best: Option<i32>,
}

fn read(found: &Captures) -> Option<CustomRoll> {
    let (extra, wild) = (optional(found, "extra")?, optional(found, "wild")?);
    // Savagebot's `s8t6+2` adds to the roll. After `>= 6` it could as well add to the target.
    let is_doubtful = found.name("late").is_some_and(|it| !it.is_empty())
        && !pattern!(r"(?i)\d *t *\d").is_match(&found[0]);
    (!is_doubtful && (extra.is_none() || wild.is_none())).then_some(())?;
    let roll = TraitRoll {
        die: optional(found, "die")?.or(optional(found, "short")?).or(extra)?,
        wild_die: extra.is_none().then_some(wild.unwrap_or(WILD_DIE)),
        bonus: sum_of(found, &["bonus", "late"])?,
        target: target(found)?.unwrap_or(USUAL_TARGET),
        best: optional::<i16>(found, "best")?.map(i32::from),
    };
    roll.checked()
}

impl TraitRoll {
    pub fn of_a_wild_card(die: u32, bonus: i32) -> Self {
        Self { die, wild_die: Some(WILD_DIE), bonus, target: USUAL_TARGET, best: None }
    }

    pub fn checked(self) -> Option<CustomRoll> {
        let has_dice = [self.die].iter().chain(&self.wild_die).all(|it| DICE.contains(it));
        let is_in_range = self.bonus.abs() <= MAX_NUMBER && (1..=MAX_NUMBER).contains(&self.target);
        (has_dice && is_in_range).then(|| CustomRoll::new(self))
    }

    /// An Extra's second die only confirms a critical failure.
    fn chains<'f>(&self, faces: &'f Faces) -> &'f Faces {
        if self.wild_die.is_some() { faces } else { &faces[..1] }
    }

    fn highest(&self, faces: &Faces) -> i64 {
        self.chains(faces).iter().map(|it| it.iter().sum()).max().unwrap_or_default()
    }
}

impl CustomDice for TraitRoll {
    fn notation(&self) -> &'static Notation {
        &NOTATION
    }

    fn handfuls(&self) -> Vec<Handful> {
        vec![
            Handful::exploding(self.die),
            self.wild_die.map_or(Handful::of(1, WILD_DIE), Handful::exploding),
        ]
    }

    fn goes_on(&self, drawn: &Faces) -> bool {
        self.wild_die.is_some() || drawn[0] == [1]
    }

    fn target(&self) -> Option<i32> {
        Some(self.target)
    }

    /// A critical failure stands, also against a better total before it.
    fn read(&self, faces: &Faces) -> Reading {
        let (total, is_critical) =
            (self.highest(faces) + i64::from(self.bonus), faces == [[1], [1]]);
        let total = self.best.filter(|_| !is_critical).map_or(total, |best| total.max(best.into()));
        let margin = Some(total - i64::from(self.target)).filter(|it| *it >= 0 && !is_critical);
        Reading {
            total,
            success: Some(margin.is_some()),
            mark: is_critical.then_some(&CRITICAL_FAILURE),
            figure: Some(("raises", margin.unwrap_or(0) / i64::from(RAISE))),
        }
    }

    fn working(&self, faces: &Faces, pen: Pen) -> String {
        let counted =
            self.chains(faces).iter().position(|it| it.iter().sum::<i64>() == self.highest(faces));
        let chain = |place: usize| match Vec::from_iter(faces[place].iter().map(i64::to_string))
            .join("!+")
        {
            chain if Some(place) == counted => pen.list([chain]),
            chain => pen.list([pen.dropped(chain)]),
        };
        let dice = match (self.wild_die, faces.get(1)) {
            (Some(_), _) => {
                t!(pen.language, "savage-with-wild-die", own = chain(0), wild = chain(1))
            }
            (None, Some(check)) => {
                t!(pen.language, "savage-with-check", own = chain(0), check = pen.list(check))
            }
            (None, None) => chain(0),
        };
        let best =
            self.best.map(|best| format!(", {}", t!(pen.language, "savage-best", best = best)));
        dice + &pen.bonus(self.bonus) + &best.unwrap_or_default()
    }

    fn words(&self, faces: &Faces, language: Language) -> Vec<String> {
        vec![match self.read(faces) {
            Reading { mark: Some(mark), .. } => (mark.words)(language),
            Reading { figure: Some((_, raises @ 1..)), .. } => {
                t!(language, "savage-raises", raises = raises)
            }
            Reading { success, .. } => text::verdict(success == Some(true), language),
        }]
    }

    fn rating(&self) -> i32 {
        self.die.cast_signed()
    }

    fn result(&self, reading: &Reading) -> Option<&'static CustomMark> {
        let (_, raises) = reading.figure.filter(|_| reading.success == Some(true))?;
        RAISES.get(raises as usize).or(RAISES.last())
    }
}

impl fmt::Display for TraitRoll {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.wild_die {
            None => write!(formatter, "e{}", self.die)?,
            Some(WILD_DIE) => write!(formatter, "sw{}", self.die)?,
            Some(wild_die) => write!(formatter, "sw{}w{wild_die}", self.die)?,
        }
        if self.bonus != 0 {
            write!(formatter, "{:+}", self.bonus)?;
        }
        self.best.iter().try_for_each(|best| write!(formatter, " best {best}"))?;
        if self.target == USUAL_TARGET { Ok(()) } else { write!(formatter, " >= {}", self.target) }
    }
}
