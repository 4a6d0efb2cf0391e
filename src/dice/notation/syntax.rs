//! What a text asks for, with every default filled in and every synonym resolved.

pub use super::modifier::{Comparison, Condition, End, Explosion, Modifier, Shape};
use super::typed::Typed;
use crate::dice::custom::{CustomRoll, Handful};
use crate::dice::roll::check::{Check, Kind};

/// Everything one text asks for: `6(4d6kh3); 1d20 + 5 # a new hero`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Request {
    pub parts: Vec<Part>,
    pub label: Option<String>,
    /// The game's check that its one roll, or each repeat of it, is made for.
    pub check: Option<Check>,
    /// What the roller said it is for. The natural 20 or 1 of an attack then counts as in D&D.
    pub kind: Option<Kind>,
    pub typed: Typed,
}

/// What stands between two semicolons: a roll, made once or several times.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub times: u32,
    pub roll: Roll,
    /// Its repeats are listed from the highest total down.
    pub is_sorted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Roll {
    Sum(Expr),
    Check(Expr, Comparison, Expr),
    /// This many hit zones.
    Zones(u32, ZoneDie),
    /// With its handfuls as a sum of terms.
    Custom(CustomRoll, Expr),
}

/// Whose table of hit zones is rolled on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ZoneDie {
    DarkEye,
    Ilaris,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Expr {
    Number(i64),
    Dice(Term),
    Negated(Box<Expr>),
    Bracketed(Box<Expr>),
    Tagged(Box<Expr>, String),
    Binary(Operator, Box<[Expr; 2]>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    DivideDown,
    /// `ceil(A / B)`
    DivideUp,
    /// `max(A, B)` or `min(A, B)`
    Extreme(End),
}

/// Dice of one kind that are rolled together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Term {
    Plain(Plain),
    /// The second highest die counts, or in combat the highest.
    Ilaris {
        count: u32,
        combat: bool,
    },
    Shadowrun {
        count: u32,
        rule_of_six: bool,
        limit: Option<u32>,
    },
    Blades {
        count: u32,
    },
}

/// `NdM` and what is glued to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plain {
    pub count: u32,
    pub shape: Shape,
    pub modifiers: Vec<Modifier>,
    /// With either of these, the dice left standing are counted instead of summed.
    pub hit: Option<Condition>,
    pub miss: Option<Condition>,
}

impl Request {
    pub fn of(parts: Vec<Part>) -> Self {
        Self { parts, label: None, check: None, kind: None, typed: Typed::default() }
    }

    /// Whether one of its parts repeats a roll that has a verdict.
    pub fn is_multi_check(&self, part: &Part) -> bool {
        part.times > 1 && (self.check.is_some() || part.roll.has_target())
    }

    pub fn has_dice(&self) -> bool {
        self.parts.iter().any(|part| part.roll.dice() > 0)
    }
}

impl From<Roll> for Request {
    fn from(roll: Roll) -> Self {
        Self::of(vec![Part::once(roll)])
    }
}

impl ZoneDie {
    pub fn sides(self) -> u32 {
        match self {
            Self::DarkEye => 20,
            Self::Ilaris => 6,
        }
    }
}

impl Part {
    pub fn once(roll: Roll) -> Self {
        Self { times: 1, roll, is_sorted: false }
    }
}

impl Roll {
    pub fn has_target(&self) -> bool {
        match self {
            Self::Check(..) => true,
            Self::Custom(custom, _) => custom.dice().target().is_some(),
            Self::Sum(_) | Self::Zones(..) => false,
        }
    }

    /// Turns `16 <= 3i + 8` into `3i + 8 >= 16`.
    pub fn with_dice_on_the_left(self) -> Self {
        match self {
            Self::Check(left, comparison, right) if left.first_term().is_none() => {
                Self::Check(right, comparison.mirrored(), left)
            }
            other => other,
        }
    }

    /// How many dice it draws before any explodes or is rolled again.
    pub fn dice(&self) -> u32 {
        let mut dice = if let Self::Zones(count, _) = self { *count } else { 0 };
        self.visit_terms(&mut |term| dice += term.dice());
        dice
    }

    /// Calls `visit` with each dice term, from left to right.
    pub fn visit_terms<'r>(&'r self, visit: &mut impl FnMut(&'r Term)) {
        match self {
            Self::Sum(sum) => sum.visit_terms(visit),
            Self::Check(left, _, right) => {
                left.visit_terms(visit);
                right.visit_terms(visit);
            }
            Self::Custom(_, terms) => terms.visit_terms(visit),
            Self::Zones(..) => {}
        }
    }
}

impl Expr {
    pub fn binary(left: Self, operator: Operator, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    /// The operands of `max(A, B, C)`, which is kept as `max(max(A, B), C)`.
    pub fn arguments(&self, end: End) -> Vec<&Self> {
        let (mut first, mut arguments) = (self, Vec::new());
        while let Self::Binary(operator, operands) = first
            && *operator == Operator::Extreme(end)
        {
            arguments.push(&operands[1]);
            first = &operands[0];
        }
        arguments.push(first);
        arguments.reverse();
        arguments
    }

    pub fn first_term(&self) -> Option<&Term> {
        let mut first = None;
        self.visit_terms(&mut |term| first = first.or(Some(term)));
        first
    }

    pub fn visit_terms<'e>(&'e self, visit: &mut impl FnMut(&'e Term)) {
        match self {
            Self::Number(_) => {}
            Self::Dice(term) => visit(term),
            Self::Negated(inner) | Self::Bracketed(inner) | Self::Tagged(inner, _) => {
                inner.visit_terms(visit);
            }
            Self::Binary(_, operands) => operands.iter().for_each(|it| it.visit_terms(visit)),
        }
    }
}

impl Term {
    /// How many dice it draws before any explodes or is rolled again.
    pub fn dice(&self) -> u32 {
        match *self {
            Self::Blades { count: 0 } => 2,
            Self::Plain(Plain { count, .. })
            | Self::Ilaris { count, .. }
            | Self::Shadowrun { count, .. }
            | Self::Blades { count } => count,
        }
    }

    pub fn shape(&self) -> Shape {
        match self {
            Self::Plain(plain) => plain.shape,
            Self::Ilaris { .. } => Shape::Sides(20),
            Self::Shadowrun { .. } | Self::Blades { .. } => Shape::Sides(6),
        }
    }

    pub fn counts_hits(&self) -> bool {
        match self {
            Self::Plain(plain) => plain.counts_hits(),
            Self::Shadowrun { .. } => true,
            Self::Ilaris { .. } | Self::Blades { .. } => false,
        }
    }
}

impl Plain {
    pub fn new(count: u32, shape: Shape) -> Self {
        Self { count, shape, modifiers: Vec::new(), hit: None, miss: None }
    }

    pub fn with(mut self, modifier: Modifier) -> Self {
        self.modifiers.push(modifier);
        self
    }

    pub fn counts_hits(&self) -> bool {
        self.hit.is_some() || self.miss.is_some()
    }

    /// What a standing die of this value adds to the term.
    pub fn score(&self, value: i64) -> i64 {
        let meets = |test: Option<Condition>| i64::from(test.is_some_and(|it| it.holds(value)));
        if self.counts_hits() { meets(self.hit) - meets(self.miss) } else { value }
    }
}

impl From<CustomRoll> for Roll {
    fn from(custom: CustomRoll) -> Self {
        let terms = custom.dice().handfuls().into_iter().map(Expr::from);
        let sum = terms.reduce(|sum, term| Expr::binary(sum, Operator::Add, term));
        Self::Custom(custom, sum.unwrap_or(Expr::Number(0)))
    }
}

impl From<CustomRoll> for Request {
    fn from(custom: CustomRoll) -> Self {
        Roll::from(custom).into()
    }
}

impl From<Handful> for Expr {
    fn from(Handful { count, sides, explodes }: Handful) -> Self {
        let shape = Shape::Sides(sides);
        let mut plain = Plain::new(count, shape);
        plain
            .modifiers
            .extend(explodes.then(|| Modifier::Explode(Explosion::Chain, shape.on_top_face())));
        Self::Dice(Term::Plain(plain))
    }
}
