//! From the distributions of a roll's terms to its totals, its verdict and its marks.

use std::collections::BTreeMap;

use super::distribution::Distribution;
use super::meter::{ITEM, Meter, Stop};
use super::{Method, Odds, Total, term};
use crate::dice::notation::syntax::{Comparison, Expr, Operator, Plain, Shape, Term};
use crate::dice::{Mark, Roll};

pub fn odds(roll: &Roll) -> Result<Odds, Stop> {
    let meter = &mut Meter::default();
    let (left, target) = match roll {
        Roll::Sum(sum) => (sum, None),
        Roll::Check(left, comparison, right) => {
            let totals = Side::new(right, meter)?.totals(meter)?;
            (left, Some(Target::new(*comparison, totals)))
        }
        Roll::Custom(custom, _) => return Ok(super::custom::odds(custom.dice())),
        Roll::Zones(_, die) => {
            (&Expr::Dice(Term::Plain(Plain::new(1, Shape::Sides(die.sides())))), None)
        }
    };
    let side = Side::new(left, meter)?;
    let totals = judged(&side.totals(meter)?, target.as_ref(), meter)?;
    let success = target.as_ref().map(|_| sum(&totals, |total| total.succeeding).min(1.0));
    let mut marks = side.pool_marks(meter)?;
    marks.extend(side.ilaris_marks(&totals, target.as_ref(), meter)?);
    let method = if meter.has_cut { Method::ComputedWithoutTail } else { Method::Computed };
    Ok(Odds { method, totals, success, marks: marks.into_iter().collect(), results: Vec::new() })
}

/// An expression with the distribution of each of its terms, from left to right.
#[derive(Clone)]
struct Side<'r> {
    expr: &'r Expr,
    terms: Vec<(&'r Term, Distribution)>,
}

impl<'r> Side<'r> {
    fn new(expr: &'r Expr, meter: &mut Meter) -> Result<Self, Stop> {
        let mut terms = Vec::new();
        expr.visit_terms(&mut |term| terms.push(term));
        let terms = terms.into_iter().map(|it| Ok((it, term::distribution(it, meter)?)));
        Ok(Self { expr, terms: terms.collect::<Result<_, _>>()? })
    }

    fn totals(&self, meter: &mut Meter) -> Result<Distribution, Stop> {
        totals_of(self.expr, &mut self.terms.iter().map(|(_, value)| value), meter)
    }

    /// Triumph and fumble depend on the verdict. The chance of one is that of the verdict it needs,
    /// less that of the same verdict when no Ilaris term counts its face.
    fn ilaris_marks(
        &self,
        totals: &[Total],
        target: Option<&Target>,
        meter: &mut Meter,
    ) -> Result<Vec<(Mark, f64)>, Stop> {
        let is_ilaris = |term: &Term| matches!(term, Term::Ilaris { .. });
        let mut marks = Vec::new();
        if !self.terms.iter().any(|(term, _)| is_ilaris(term)) {
            return Ok(marks);
        }
        for mark in [Mark::Triumph, Mark::Fumble] {
            let mut unmarked = self.clone();
            for (_, value) in unmarked.terms.iter_mut().filter(|(term, _)| is_ilaris(term)) {
                *value = value.split(|face| Mark::of_ilaris(face) == Some(mark)).1;
            }
            let fitting = |total: &Total| match target {
                None => total.chance,
                Some(_) if mark.stands(Some(true)) => total.succeeding,
                Some(_) => total.chance - total.succeeding,
            };
            let unmarked = judged(&unmarked.totals(meter)?, target, meter)?;
            marks.push((mark, sum(totals, fitting) - sum(&unmarked, fitting)));
        }
        // What is left of an impossible mark after the subtraction is rounding.
        marks.retain(|(_, chance)| *chance > 1e-14);
        Ok(marks)
    }

    /// The marks that depend on a term's own dice alone.
    fn pool_marks(&self, meter: &mut Meter) -> Result<BTreeMap<Mark, f64>, Stop> {
        let mut marks = BTreeMap::new();
        for (term, value) in &self.terms {
            let of_term = match **term {
                Term::Shadowrun { count, .. } => glitches(count, meter)?,
                Term::Blades { count } => blades_outcomes(count, value),
                Term::Plain(_) | Term::Ilaris { .. } => continue,
            };
            for (mark, chance) in of_term.into_iter().filter(|(_, chance)| *chance > 0.0) {
                let so_far: &mut f64 = marks.entry(mark).or_default();
                *so_far += (1.0 - *so_far) * chance;
            }
        }
        Ok(marks)
    }
}

/// The right side of a check.
struct Target {
    comparison: Comparison,
    totals: Distribution,
    /// For each index, the chance of the totals before it.
    before: Vec<f64>,
}

impl Target {
    fn new(comparison: Comparison, totals: Distribution) -> Self {
        let running = totals.entries().iter().scan(0.0, |sum, (_, chance)| {
            *sum += chance;
            Some(*sum)
        });
        Self { comparison, before: [0.0].into_iter().chain(running).collect(), totals }
    }

    fn chance_of_success(&self, left: i64) -> f64 {
        let totals = self.totals.entries();
        let below = self.before[totals.partition_point(|(right, _)| *right < left)];
        let at_most = self.before[totals.partition_point(|(right, _)| *right <= left)];
        let all = self.before[totals.len()];
        match self.comparison {
            Comparison::Greater => below,
            Comparison::AtLeast => at_most,
            Comparison::Equal => at_most - below,
            Comparison::AtMost => all - below,
            Comparison::Less => all - at_most,
        }
    }
}

fn totals_of<'d>(
    expr: &Expr,
    terms: &mut impl Iterator<Item = &'d Distribution>,
    meter: &mut Meter,
) -> Result<Distribution, Stop> {
    match expr {
        Expr::Number(number) => Ok(Distribution::certain(*number)),
        Expr::Dice(_) => Ok(terms.next().cloned().unwrap_or_default()),
        Expr::Bracketed(inner) | Expr::Tagged(inner, _) => totals_of(inner, terms, meter),
        Expr::Negated(inner) => {
            let inner = totals_of(inner, terms, meter)?;
            Distribution::certain(0).combine(Operator::Subtract, &inner, meter)
        }
        Expr::Binary(operator, operands) => {
            let left = totals_of(&operands[0], terms, meter)?;
            left.combine(*operator, &totals_of(&operands[1], terms, meter)?, meter)
        }
    }
}

fn judged(
    totals: &Distribution,
    target: Option<&Target>,
    meter: &mut Meter,
) -> Result<Vec<Total>, Stop> {
    meter.pay([totals.entries().len(), ITEM / 2])?;
    let judge = |&(value, chance): &(i64, f64)| {
        let succeeding = target.map_or(0.0, |target| chance * target.chance_of_success(value));
        Total { value, chance, succeeding }
    };
    Ok(totals.entries().iter().map(judge).collect())
}

fn sum(totals: &[Total], part: impl Fn(&Total) -> f64) -> f64 {
    totals.iter().map(part).sum()
}

fn glitches(count: u32, meter: &mut Meter) -> Result<Vec<(Mark, f64)>, Stop> {
    let mut mostly_ones = |other_faces: f64| {
        let is_one = Distribution::from_dense(0, &[other_faces / 6.0, 1.0 / 6.0]);
        Ok(is_one.summed(count, meter)?.chance_that(|ones| ones * 2 > count.into()))
    };
    // Without a hit, the other dice show 2, 3 or 4.
    let (any, without_hits) = (mostly_ones(5.0)?, mostly_ones(3.0)?);
    Ok(vec![(Mark::Glitch, any - without_hits), (Mark::CriticalGlitch, without_hits)])
}

fn blades_outcomes(count: u32, counted: &Distribution) -> Vec<(Mark, f64)> {
    let counting = |mark| counted.chance_that(|face| Mark::of_blades(face) == mark);
    let six = counting(Mark::Success);
    let only_one_six = match count {
        0 | 1 => six,
        _ => f64::from(count) / 6.0 * (5.0_f64 / 6.0).powf(f64::from(count - 1)),
    };
    vec![
        (Mark::Critical, six - only_one_six),
        (Mark::Success, only_one_six),
        (Mark::Mixed, counting(Mark::Mixed)),
        (Mark::Failure, counting(Mark::Failure)),
    ]
}
