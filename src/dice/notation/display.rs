//! The one spelling of each roll. It shows people how their text was read, and parses back.

use std::fmt::{Display, Formatter, Result};

use super::syntax::{
    Comparison, Condition, End, Explosion, Expr, Modifier, Operator, Part, Plain, Request, Roll,
    Shape, Term, ZoneDie,
};
use crate::dice::roll::check::Check;

impl Display for Request {
    fn fmt(&self, f: &mut Formatter) -> Result {
        for (index, part) in self.parts.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "; " })?;
            match self.check.and_then(dark_eye) {
                Some(check) => part.write(f, check)?,
                None => part.fmt(f)?,
            }
        }
        self.label.iter().try_for_each(|label| write!(f, " # {label}"))
    }
}

impl Request {
    /// Its one spelling without the label. Sealed dice are derived from it.
    pub fn notation(&self) -> String {
        Self { label: None, ..self.clone() }.to_string()
    }

    /// Its one spelling, but with the letter for dice that was typed.
    pub fn as_typed(&self) -> String {
        let label = self.label.iter().map(|label| format!(" # {label}"));
        self.typed.spell(self.notation()) + &String::from_iter(label)
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut Formatter) -> Result {
        self.write(f, &self.roll)
    }
}

impl Part {
    fn write(&self, f: &mut Formatter, roll: impl Display) -> Result {
        match self.times {
            1 => roll.fmt(f),
            times => write!(f, "{times}({roll}){}", if self.is_sorted { " sort" } else { "" }),
        }
    }
}

/// The notation of a check that has one of its own.
fn dark_eye(check: Check) -> Option<String> {
    let (edition, [first, second, third], skill, shift) = match check {
        Check::Dsa4 { attributes, skill, penalty } => (4, attributes, skill, penalty),
        Check::Dsa5 { attributes, skill, modifier } => (5, attributes, skill, modifier),
        _ => return None,
    };
    let shift = if shift == 0 { String::new() } else { format!(" {shift:+}") };
    Some(format!("dsa{edition} {first}/{second}/{third} {skill}{shift}"))
}

impl Display for Roll {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Sum(sum) => sum.fmt(f),
            Self::Check(left, comparison, right) => write!(f, "{left} {comparison} {right}"),
            Self::Custom(custom, _) => custom.dice().fmt(f),
            Self::Zones(count, ZoneDie::DarkEye) => write!(f, "{count}z"),
            Self::Zones(count, ZoneDie::Ilaris) => write!(f, "{count}z6"),
        }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Dice(term) => term.fmt(f),
            Self::Negated(inner) => write!(f, "-{inner}"),
            Self::Bracketed(inner) => write!(f, "({inner})"),
            Self::Tagged(inner, tag) => write!(f, "{inner}[{tag}]"),
            Self::Binary(operator, operands) => {
                let [left, right] = &**operands;
                match operator {
                    Operator::Add => write!(f, "{left} + {right}"),
                    Operator::Subtract => write!(f, "{left} - {right}"),
                    Operator::Multiply => write!(f, "{left} * {right}"),
                    Operator::DivideDown => write!(f, "{left} / {right}"),
                    Operator::DivideUp => write!(f, "ceil({left} / {right})"),
                    Operator::Extreme(end) => {
                        let arguments =
                            Vec::from_iter(self.arguments(*end).into_iter().map(Self::to_string));
                        write!(f, "{}({})", end.function(), arguments.join(", "))
                    }
                }
            }
        }
    }
}

impl Display for Comparison {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        })
    }
}

impl Display for Term {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Plain(plain) => plain.fmt(f),
            Self::Ilaris { count, combat } => {
                write!(f, "{count}i{}", if *combat { "k" } else { "" })
            }
            Self::Blades { count } => write!(f, "{count}b"),
            Self::Shadowrun { count, rule_of_six, limit } => {
                write!(f, "{count}s{}", if *rule_of_six { "!" } else { "" })?;
                limit.iter().try_for_each(|limit| write!(f, "@{limit}"))
            }
        }
    }
}

impl Display for Plain {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "{}{}", self.count, self.shape)?;
        for (index, modifier) in self.modifiers.iter().enumerate() {
            match *modifier {
                Modifier::Keep(end, count) => write!(f, "k{end}{count}")?,
                Modifier::Drop(end, count) => write!(f, "d{end}{count}")?,
                Modifier::Min(value) => write!(f, "min{value}")?,
                Modifier::Max(value) => write!(f, "max{value}")?,
                Modifier::RerollOnce(when) => write_condition(f, "ro", when, Comparison::Equal)?,
                Modifier::Reroll(when) => write_condition(f, "r", when, Comparison::Equal)?,
                Modifier::Explode(explosion, when) => {
                    // Without the face between them, two explosions would read as `!!`.
                    let crowded =
                        matches!(self.modifiers.get(index + 1), Some(Modifier::Explode(..)));
                    if when == self.shape.on_top_face() && !crowded {
                        f.write_str(sign_of(explosion))?;
                    } else {
                        write_condition(f, sign_of(explosion), when, Comparison::Equal)?;
                    }
                }
            }
        }
        self.hit.iter().try_for_each(|&hit| write_condition(f, "t", hit, Comparison::AtLeast))?;
        self.miss.iter().try_for_each(|&miss| write_condition(f, "f", miss, Comparison::AtMost))
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Sides(sides) => write!(f, "d{sides}"),
            Self::Fate => f.write_str("dF"),
        }
    }
}

impl End {
    /// The name of the function that picks the value at this end.
    pub(in crate::dice) fn function(self) -> &'static str {
        match self {
            Self::Highest => "max",
            Self::Lowest => "min",
        }
    }
}

impl Display for End {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::Highest => "h",
            Self::Lowest => "l",
        })
    }
}

fn sign_of(explosion: Explosion) -> &'static str {
    match explosion {
        Explosion::Chain => "!",
        Explosion::Once => "!o",
        Explosion::Compound => "!!",
        Explosion::Penetrate => "!p",
    }
}

/// `implied` is what a bare number means after this modifier.
fn write_condition(f: &mut Formatter, name: &str, when: Condition, implied: Comparison) -> Result {
    match when {
        Condition(comparison, number) if comparison == implied => write!(f, "{name}{number}"),
        Condition(comparison, number) => write!(f, "{name}{comparison}{number}"),
    }
}
