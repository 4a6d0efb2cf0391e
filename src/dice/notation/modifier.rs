//! What can be done to the dice of a term, and which dice it is done to.

use std::mem::discriminant;
use std::ops::RangeInclusive;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Modifier {
    Keep(End, u32),
    Drop(End, u32),
    Explode(Explosion, Condition),
    RerollOnce(Condition),
    Reroll(Condition),
    Min(i64),
    Max(i64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Highest,
    Lowest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Explosion {
    Chain,
    Once,
    /// The extra dice add to the die that caused them.
    Compound,
    /// Each extra die is worth one less than it shows.
    Penetrate,
}

/// A test of one die.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Condition(pub Comparison, pub i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    AtLeast,
    Greater,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Sides(u32),
    Fate,
}

/// A modifier as it acts. Rerolls or explosions of one kind in a row are one step, so that
/// `d4r1r4` ends on neither a 1 nor a 4.
#[derive(Debug, Clone, Copy)]
pub struct Stage<'t> {
    /// The first of them.
    pub modifier: Modifier,
    all: &'t [Modifier],
}

pub fn steps(modifiers: &[Modifier]) -> impl DoubleEndedIterator<Item = Stage<'_>> {
    let are_alike = |first: &Modifier, second: &Modifier| match (first, second) {
        (Modifier::Explode(first, _), Modifier::Explode(second, _)) => first == second,
        _ => first.condition().is_some() && discriminant(first) == discriminant(second),
    };
    modifiers.chunk_by(are_alike).map(|all| Stage { modifier: all[0], all })
}

impl Stage<'_> {
    /// Whether it explodes or rerolls a die of this value.
    pub fn acts_on(self, value: i64) -> bool {
        self.conditions().any(|when| when.holds(value))
    }

    pub fn acts_on_every_face(self, shape: Shape) -> bool {
        // The lowest face that is spared is the lowest of all, or at the edge of a condition.
        let edges = self.conditions().flat_map(|Condition(_, number)| [number, number + 1]);
        let faces = shape.faces();
        edges.chain([*faces.start()]).all(|face| !faces.contains(&face) || self.acts_on(face))
    }

    fn conditions(self) -> impl Iterator<Item = Condition> {
        self.all.iter().filter_map(|modifier| modifier.condition())
    }
}

impl Modifier {
    pub fn selects(self) -> bool {
        matches!(self, Self::Keep(..) | Self::Drop(..))
    }

    /// Which dice it explodes or rerolls.
    pub fn condition(self) -> Option<Condition> {
        match self {
            Self::Explode(_, when) | Self::RerollOnce(when) | Self::Reroll(when) => Some(when),
            _ => None,
        }
    }

    /// Whether it can leave more dice standing than there were.
    pub fn adds_dice(self) -> bool {
        matches!(self, Self::Explode(how, _) if how != Explosion::Compound)
    }

    /// A value after this modifier, if it is a clamp. Any other leaves the value alone.
    pub fn clamp(self, value: i64) -> i64 {
        match self {
            Self::Min(least) => value.max(least),
            Self::Max(most) => value.min(most),
            _ => value,
        }
    }

    /// For a keep or a drop among `standing` dice: from which end it removes dice, and how many.
    pub fn removes(self, standing: usize) -> Option<(End, usize)> {
        match self {
            Self::Keep(End::Highest, n) => Some((End::Lowest, standing.saturating_sub(n as usize))),
            Self::Keep(End::Lowest, n) => Some((End::Highest, standing.saturating_sub(n as usize))),
            Self::Drop(end, n) => Some((end, standing.min(n as usize))),
            _ => None,
        }
    }
}

impl Condition {
    pub fn holds(self, value: i64) -> bool {
        self.0.holds(value, self.1)
    }

    pub fn holds_for_some_face(self, shape: Shape) -> bool {
        let (lowest, highest) = shape.faces().into_inner();
        [lowest, self.1.clamp(lowest, highest), highest].into_iter().any(|face| self.holds(face))
    }
}

impl Comparison {
    /// The same test with its sides swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Equal => Self::Equal,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
        }
    }

    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::AtLeast => left >= right,
            Self::Greater => left > right,
        }
    }
}

impl Shape {
    pub fn faces(self) -> RangeInclusive<i64> {
        match self {
            Self::Sides(sides) => 1..=i64::from(sides),
            Self::Fate => -1..=1,
        }
    }

    /// The number of sides of a die that is numbered from 1.
    pub fn sides(self) -> Option<u32> {
        match self {
            Self::Sides(sides) => Some(sides),
            Self::Fate => None,
        }
    }

    /// When a die explodes unless the text says otherwise.
    pub fn on_top_face(self) -> Condition {
        Condition(Comparison::Equal, *self.faces().end())
    }
}
