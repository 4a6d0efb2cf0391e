//! The dice of Vampire: a pool with hunger dice, such as `vtm7h2 >= 3`, and the `rouse` check.

use std::fmt;

use regex::Captures;

use crate::dice::Highlight;
use crate::dice::check::MAX_NUMBER;
use crate::dice::custom::{
    CustomDice, CustomMark, CustomRoll, Faces, Hand, Handful, Notation, Pen, Reading,
};
use crate::dice::text;
use crate::games::notation::{optional, sum_of, target};
use crate::games::pattern;
use crate::platform::i18n::{Language, t};

pub const MAX_POOL: i32 = 30;
pub const MAX_HUNGER: i32 = 5;
pub const MAX_REROLLED: usize = 3;
pub const SUCCESS: i64 = 6;
pub const TEN: i64 = 10;

pub static NOTATION: Notation = Notation {
    id: "vampire",
    pattern: || {
        pattern!(concat!(
            r"(?i)^(?:(?<rouse>rouse(?: check)?\b)|(?<first>\d+)? *(?:vmi *(?<whole>\d+)(?: *h *(?<within>\d+))?|vmf *(?<ordinary>\d+)(?: *\+ *(?<beside>\d+))?)",
            r"|vtm *(?<pool>\d+)(?: *h *(?<hunger>\d+))?(?<more>(?: *[+-] *\d+)*)",
            r"(?: *kept *(?<kept>[\d,]*)/(?<kept_hunger>[\d,]*))?(?: *(?:>=|vs|gegen) *(?<target>\d+))?)"
        ))
    },
    read,
    advice: |language| t!(language, "vampire-advice", pool = MAX_POOL),
    rule_words: &["hunger"],
    example: "vtm7h2 >= 3",
    meant_by: |_| None,
};

static CRITICAL: CustomMark = CustomMark {
    rank: 0,
    name: "critical",
    words: |language| t!(language, "vampire-critical"),
    highlight: Some(Highlight::Critical),
};
pub static MESSY: CustomMark = CustomMark {
    rank: 1,
    name: "messy",
    words: |language| t!(language, "vampire-messy"),
    highlight: Some(Highlight::Critical),
};
static BESTIAL: CustomMark = CustomMark {
    rank: 2,
    name: "bestial",
    words: |language| t!(language, "vampire-bestial"),
    highlight: Some(Highlight::CriticalFailure),
};
static TOTAL_FAILURE: CustomMark = CustomMark {
    rank: 3,
    name: "total-failure",
    words: |language| t!(language, "vampire-total-failure"),
    highlight: Some(Highlight::Fumble),
};

#[derive(Clone)]
pub struct Pool {
    /// With its hunger dice.
    pub size: i32,
    /// It may be above the size.
    pub hunger: i32,
    pub difficulty: Option<i32>,
    /// After a Willpower reroll, the dice that stay as they fell.
    pub kept: Option<Shown>,
}

#[derive(Clone)]
pub struct Shown {
    pub ordinary: Vec<i64>,
    pub hunger: Vec<i64>,
}

/// One die. If it fails, Hunger rises.
pub struct Rouse;

/// Ours is Dice Maiden's. BCDice has the difficulty first, and in `VMF` counts hunger dice apart.
fn read(found: &Captures) -> Option<CustomRoll> {
    if found.name("rouse").is_some() {
        return Some(CustomRoll::new(Rouse));
    }
    let number = |group| Some(optional::<i16>(found, group)?.map_or(0, i32::from));
    let faces = |group| -> Option<Vec<i64>> {
        let faces = found.name(group)?.as_str().split_terminator(',');
        faces.map(|it| it.parse().ok().filter(|it| (1..=TEN).contains(it))).collect()
    };
    let kept = match found.name("kept") {
        Some(_) => Some(Shown { ordinary: faces("kept")?, hunger: faces("kept_hunger")? }),
        None => None,
    };
    let size = number("pool")?
        + number("whole")?
        + number("ordinary")?
        + number("beside")?
        + sum_of(found, &["more"])?;
    let hunger = number("hunger")? + number("within")? + number("beside")?;
    let difficulty = target(found)?.or(Some(number("first")?).filter(|it| *it != 0));
    if difficulty.is_some_and(|it| it > MAX_NUMBER) {
        return None;
    }
    Pool { size, hunger, difficulty, kept }.checked()
}

impl Pool {
    pub fn of(size: i32) -> Self {
        Self { size, hunger: 0, difficulty: None, kept: None }
    }

    pub fn checked(self) -> Option<CustomRoll> {
        let is_in_range =
            (1..=MAX_POOL).contains(&self.size) && (0..=MAX_HUNGER).contains(&self.hunger);
        let fits = |kept: &Shown| {
            let rerolled = (self.ordinary_dice() as usize).saturating_sub(kept.ordinary.len());
            kept.hunger.len() == self.hunger_dice() as usize
                && (1..=MAX_REROLLED).contains(&rerolled)
        };
        (is_in_range && self.kept.as_ref().is_none_or(fits)).then(|| CustomRoll::new(self))
    }

    fn hunger_dice(&self) -> u32 {
        self.hunger.min(self.size).unsigned_abs()
    }

    fn ordinary_dice(&self) -> u32 {
        self.size.unsigned_abs() - self.hunger_dice()
    }

    pub fn shown(&self, faces: &Faces) -> Shown {
        match &self.kept {
            Some(kept) => Shown {
                ordinary: [&kept.ordinary[..], &faces[0]].concat(),
                hunger: kept.hunger.clone(),
            },
            None => Shown { ordinary: faces[0].clone(), hunger: faces[1].clone() },
        }
    }
}

impl CustomDice for Pool {
    fn notation(&self) -> &'static Notation {
        &NOTATION
    }

    fn handfuls(&self) -> Vec<Handful> {
        match &self.kept {
            Some(kept) => vec![Handful::of(self.ordinary_dice() - kept.ordinary.len() as u32, 10)],
            None => {
                vec![Handful::of(self.ordinary_dice(), 10), Handful::of(self.hunger_dice(), 10)]
            }
        }
    }

    fn target(&self) -> Option<i32> {
        self.difficulty
    }

    /// Without a difficulty a pair of tens is marked, and only a roll without a success has failed.
    fn read(&self, faces: &Faces) -> Reading {
        let Shown { ordinary, hunger } = self.shown(faces);
        let reaching =
            |least| ordinary.iter().chain(&hunger).filter(|it| **it >= least).count() as i64;
        let pairs = reaching(TEN) / 2;
        let total = reaching(SUCCESS) + 2 * pairs;
        let success = self.difficulty.map(|it| total >= it.into());
        let mark = match (success == Some(false) || total == 0, pairs) {
            (true, _) if hunger.contains(&1) => Some(&BESTIAL),
            (true, _) => (total == 0).then_some(&TOTAL_FAILURE),
            (false, 0) => None,
            (false, _) => Some(if hunger.contains(&TEN) { &MESSY } else { &CRITICAL }),
        };
        Reading { total, success, mark, figure: None }
    }

    fn working(&self, faces: &Faces, pen: Pen) -> String {
        let Shown { ordinary, hunger } = self.shown(faces);
        let list = |faces: Vec<i64>| {
            (!faces.is_empty()).then(|| {
                pen.list(
                    faces
                        .iter()
                        .map(|it| if *it >= SUCCESS { pen.hit(it) } else { it.to_string() }),
                )
            })
        };
        let kept = self
            .kept
            .as_ref()
            .map(|it| t!(pen.language, "vampire-kept", dice = it.ordinary.len() + it.hunger.len()));
        Vec::from_iter(
            list(ordinary).into_iter().chain(list(hunger).map(|it| format!("🩸{it}"))).chain(kept),
        )
        .join(" ")
    }

    fn words(&self, faces: &Faces, language: Language) -> Vec<String> {
        let Reading { total, success, mark, .. } = self.read(faces);
        let mark = mark.map(|it| (it.words)(language));
        let Some((success, difficulty)) = success.zip(self.difficulty) else {
            let if_it_wins = mark.map(|mark| {
                if total == 0 { mark } else { t!(language, "vampire-if-it-wins", mark = mark) }
            });
            let may_be_bestial = total > 0 && self.shown(faces).hunger.contains(&1);
            return if_it_wins
                .into_iter()
                .chain(may_be_bestial.then(|| t!(language, "vampire-if-it-fails")))
                .collect();
        };
        let margin =
            success.then(|| t!(language, "vampire-margin", margin = total - i64::from(difficulty)));
        [mark.unwrap_or_else(|| text::verdict(success, language))]
            .into_iter()
            .chain(margin)
            .collect()
    }

    fn rating(&self) -> i32 {
        self.size
    }

    fn ratings_add_up(&self) -> bool {
        true
    }

    /// A 1 matters on hunger dice alone.
    fn hands(&self, place: usize, handful: Handful) -> Vec<Hand> {
        handful.hands_among(if place == 0 {
            &[(2, 5), (SUCCESS, 4), (TEN, 1)]
        } else {
            &[(1, 1), (2, 4), (SUCCESS, 4), (TEN, 1)]
        })
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let listed = |faces: &[i64]| Vec::from_iter(faces.iter().map(i64::to_string)).join(",");
        write!(formatter, "vtm{}h{}", self.size, self.hunger)?;
        if let Some(kept) = &self.kept {
            write!(formatter, " kept {}/{}", listed(&kept.ordinary), listed(&kept.hunger))?;
        }
        self.difficulty.iter().try_for_each(|it| write!(formatter, " >= {it}"))
    }
}

impl CustomDice for Rouse {
    fn notation(&self) -> &'static Notation {
        &NOTATION
    }

    fn handfuls(&self) -> Vec<Handful> {
        vec![Handful::of(1, 10)]
    }

    fn target(&self) -> Option<i32> {
        Some(SUCCESS as i32)
    }

    fn read(&self, faces: &Faces) -> Reading {
        Reading { total: faces[0][0], success: Some(faces[0][0] >= SUCCESS), ..Reading::default() }
    }

    fn working(&self, faces: &Faces, pen: Pen) -> String {
        pen.list(&faces[0])
    }

    fn words(&self, faces: &Faces, language: Language) -> Vec<String> {
        vec![t!(language, "vampire-roused", has_passed = (faces[0][0] >= SUCCESS).to_string())]
    }

    fn rating(&self) -> i32 {
        1
    }
}

impl fmt::Display for Rouse {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("rouse")
    }
}
