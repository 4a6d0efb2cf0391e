//! Notes on rolls that are valid, but often typed by someone who meant another.

use super::shapes;
use crate::dice::limits::{CHARACTERS, DICE_PER_TERM};
use crate::dice::notation::parser;
use crate::dice::notation::syntax::{
    Comparison, Condition, Explosion, Expr, Modifier, Operator, Plain, Request, Roll, Shape, Term,
};
use crate::dice::notation::typed::{Cause, MAX_OFFERS, Note};

/// Turns an expression into the one that was probably meant, and says why.
type Guess = fn(&mut Expr) -> Option<Cause>;

const GUESSES: [Guess; 5] = [one_pool, two_ilaris_dice, d66, reroll_first, wider_condition];

/// The request with its notes. `notation` is what it was parsed from.
pub fn noted(mut request: Request, notation: &str) -> Request {
    let mut found = Vec::new();
    found.extend(from_spelling(&request, notation));
    // Nearly every roll is everyday, and pays for no copies.
    if !is_everyday(&request) {
        found.extend(GUESSES.iter().filter_map(|guess| guessed(&request, *guess)));
        found.extend(counting(&request));
    }
    let notes = found.into_iter().take(MAX_OFFERS).map(|(cause, meant): (_, Vec<String>)| {
        let offers = meant.iter().filter_map(|notation| {
            let mut meant = parser::request(notation).ok()?;
            meant.typed.says_w = request.typed.says_w;
            meant.label = request.label.clone();
            Some(meant.as_typed()).filter(|offer| offer.chars().count() <= CHARACTERS)
        });
        Note { cause, offers: offers.collect() }
    });
    request.typed.notes = notes.collect();
    request
}

type Found = Option<(Cause, Vec<String>)>;

fn is_everyday(request: &Request) -> bool {
    let mut is_everyday = true;
    for part in &request.parts {
        is_everyday &= !matches!(part.roll, Roll::Check(Expr::Dice(_), ..));
        part.roll.visit_terms(&mut |term| {
            is_everyday &= match term {
                Term::Plain(plain) => {
                    plain.shape != Shape::Sides(66) && plain.modifiers.iter().all(|it| it.selects())
                }
                Term::Ilaris { count, .. } => *count != 2,
                Term::Shadowrun { .. } | Term::Blades { .. } => false,
            };
        });
    }
    is_everyday
}

/// What only the text shows, since the request has one spelling for each roll.
fn from_spelling(request: &Request, notation: &str) -> Found {
    let notation = notation.trim_start();
    if !request.has_dice() {
        let meant = match notation {
            "4" | "6" | "8" | "10" | "12" | "20" | "100" => Some(format!("1d{notation}")),
            _ => notation.starts_with(['+', '-']).then(|| format!("1d20{notation}")),
        };
        return Some((Cause::NoDie, Vec::from_iter(meant)));
    }
    if let Some(length) = shapes::average(notation).filter(|_| request.parts[0].times > 1) {
        return Some((Cause::Average, vec![notation[length..].to_owned()]));
    }
    if let Some(rest) = notation.strip_prefix('-')
        && let Some((dice, length)) = shapes::dice(rest, true)
        && dice.count.is_empty()
        && matches!(dice.sides, "20" | "%")
    {
        // With percentile dice Dice Maiden's disadvantage is the higher roll.
        let pair = if dice.sides == "%" { "2d100kh1" } else { "dis" };
        return Some((Cause::MinusAsDisadvantage, vec![format!("{pair}{}", &rest[length..])]));
    }
    if request
        .parts
        .iter()
        .any(|part| matches!(&part.roll, Roll::Sum(sum) if has_critical_range(sum)))
    {
        return Some((Cause::CriticalRange, Vec::new()));
    }
    if request.typed.says_w
        && let Some(meant) = parser::with_six_sided_w(notation)
    {
        return Some((Cause::LoneW, vec![meant]));
    }
    damage_type(request, notation)
}

/// `1d8 + 3/19-20` parses as `(1d8 + 3 / 19) - 20`.
fn has_critical_range(sum: &Expr) -> bool {
    fn ends_in_lowest_face(expr: &Expr) -> bool {
        let Expr::Binary(operator, operands) = expr else { return false };
        match (operator, &operands[1]) {
            (Operator::DivideDown, Expr::Number(18 | 19)) => true,
            (_, last) => ends_in_lowest_face(last),
        }
    }
    match sum {
        Expr::Number(_) | Expr::Dice(_) => false,
        Expr::Negated(inner) | Expr::Bracketed(inner) | Expr::Tagged(inner, _) => {
            has_critical_range(inner)
        }
        Expr::Binary(operator, operands) => {
            let [left, right] = &**operands;
            let is_range = *operator == Operator::Subtract && *right == Expr::Number(20);
            (is_range && ends_in_lowest_face(left)) || operands.iter().any(has_critical_range)
        }
    }
}

fn damage_type(request: &Request, notation: &str) -> Found {
    let (rest, letter) = notation.split_at_checked(notation.len().checked_sub(1)?)?;
    let Roll::Sum(sum @ Expr::Binary(..)) = &request.parts.last()?.roll else { return None };
    let is_type = matches!(letter, "s" | "S" | "b" | "B") && rest.ends_with(char::is_numeric);
    (is_type && matches!(sum.first_term()?, Term::Plain(plain) if !plain.counts_hits()))
        .then(|| (Cause::DamageType, vec![format!("{rest}[{letter}]")]))
}

fn guessed(request: &Request, guess: Guess) -> Found {
    fn visit(expr: &mut Expr, guess: Guess, cause: &mut Option<Cause>) {
        match expr {
            Expr::Number(_) | Expr::Dice(_) => {}
            Expr::Negated(inner) | Expr::Bracketed(inner) | Expr::Tagged(inner, _) => {
                visit(inner, guess, cause);
            }
            Expr::Binary(_, operands) => operands.iter_mut().for_each(|it| visit(it, guess, cause)),
        }
        *cause = cause.or(guess(expr));
    }
    let (mut meant, mut cause) = (Request::of(request.parts.clone()), None);
    for part in &mut meant.parts {
        match &mut part.roll {
            Roll::Sum(sum) => visit(sum, guess, &mut cause),
            Roll::Check(left, _, right) => {
                [left, right].into_iter().for_each(|side| visit(side, guess, &mut cause));
            }
            Roll::Zones(..) | Roll::Custom(..) => {}
        }
    }
    let cause = cause?;
    let mut notation = meant.to_string();
    if let (Cause::IdleCondition(Condition(comparison, number), _), true) =
        (cause, meant.parts == request.parts)
    {
        // With a space before it, the condition is a check.
        let condition = format!("{comparison}{number}");
        let check = notation.strip_suffix(&condition).map(|it| format!("{it} {condition}"));
        notation = check
            .filter(|it| it.contains("! ") && request.parts[0].roll.dice() == 1)
            .unwrap_or_default();
    }
    Some((cause, vec![notation]))
}

/// Shadowrun and Blades add dice to a pool, and nothing to its result.
fn one_pool(expr: &mut Expr) -> Option<Cause> {
    let Expr::Binary(operator @ (Operator::Add | Operator::Subtract), operands) = expr else {
        return None;
    };
    let [Expr::Dice(term), other] = &**operands else { return None };
    let mut pool = term.clone();
    let (cause, count, more) = match (&mut pool, other) {
        (Term::Shadowrun { count, .. }, Expr::Number(more)) => {
            (Cause::ShadowrunBonus, count, *more)
        }
        (Term::Blades { count }, Expr::Dice(Term::Blades { count: more })) => {
            (Cause::BladesPools, count, i64::from(*more))
        }
        _ => return None,
    };
    let dice = operator.apply(i64::from(*count), more).ok()?;
    *count = u32::try_from(dice).ok().filter(|dice| *dice <= DICE_PER_TERM)?;
    *expr = Expr::Dice(pool);
    Some(cause)
}

fn two_ilaris_dice(expr: &mut Expr) -> Option<Cause> {
    let Expr::Dice(Term::Ilaris { count: 2, combat: combat @ false }) = expr else { return None };
    *combat = true;
    Some(Cause::TwoIlarisDice)
}

fn d66(expr: &mut Expr) -> Option<Cause> {
    let die = |sides| Expr::Dice(Term::Plain(Plain::new(1, Shape::Sides(sides))));
    (*expr == die(66)).then(|| {
        let tens = Expr::binary(die(6), Operator::Multiply, Expr::Number(10));
        *expr = Expr::Bracketed(Box::new(Expr::binary(tens, Operator::Add, die(6))));
        Cause::D66
    })
}

fn reroll_first(expr: &mut Expr) -> Option<Cause> {
    let Expr::Dice(Term::Plain(Plain { modifiers, .. })) = expr else { return None };
    let rerolls = |it: &Modifier| matches!(it, Modifier::Reroll(_) | Modifier::RerollOnce(_));
    let keep = modifiers.iter().position(|it| it.selects())?;
    modifiers[keep..].iter().any(rerolls).then(|| {
        modifiers[keep..].sort_by_key(|it| !rerolls(it));
        Cause::RerollAfterKeep
    })
}

/// It looks no further than the first modifier that can give a die a value that is no face.
fn wider_condition(expr: &mut Expr) -> Option<Cause> {
    let Expr::Dice(Term::Plain(Plain { modifiers, shape, .. })) = expr else { return None };
    let (lowest, highest) = shape.faces().into_inner();
    for modifier in modifiers {
        let changes_values =
            matches!(modifier, Modifier::Explode(Explosion::Compound | Explosion::Penetrate, _));
        let (Modifier::Explode(_, when) | Modifier::Reroll(when) | Modifier::RerollOnce(when)) =
            modifier
        else {
            if modifier.selects() {
                continue;
            }
            return None;
        };
        let typed = *when;
        match typed {
            Condition(Comparison::Less, number) if (lowest..=lowest + 1).contains(&number) => {
                when.0 = Comparison::AtMost;
            }
            Condition(Comparison::Greater, number) if (highest - 1..=highest).contains(&number) => {
                when.0 = Comparison::AtLeast;
            }
            _ => {}
        }
        if !typed.holds_for_some_face(*shape) {
            return Some(Cause::IdleCondition(typed, *shape));
        } else if *when != typed {
            return Some(Cause::StrictCondition(typed));
        } else if changes_values {
            return None;
        }
    }
    None
}

/// Several dice compared with a number that a single one of them can show.
fn counting(request: &Request) -> Found {
    let as_counting = |roll: &Roll, is_inclusive: bool| {
        let Roll::Check(Expr::Dice(Term::Plain(plain)), comparison, Expr::Number(target)) = roll
        else {
            return None;
        };
        let selects = plain.modifiers.iter().any(|modifier| modifier.selects());
        let is_pool = plain.count > 1 && !selects && !plain.counts_hits();
        let is_face = plain.shape.sides().is_some() && plain.shape.faces().contains(target);
        // On Roll20, where this counts dice, `>` takes in the number itself.
        let comparison = match comparison {
            Comparison::Greater if is_inclusive => Comparison::AtLeast,
            Comparison::Less if is_inclusive => Comparison::AtMost,
            other => *other,
        };
        let counted = || Plain { hit: Some(Condition(comparison, *target)), ..plain.clone() };
        (is_pool && is_face).then(|| Roll::Sum(Expr::Dice(Term::Plain(counted()))))
    };
    request.parts.iter().find_map(|part| as_counting(&part.roll, true))?;
    let mut meant = Vec::from([true, false].map(|is_inclusive| {
        let mut meant = Request::of(request.parts.clone());
        for part in &mut meant.parts {
            part.roll = as_counting(&part.roll, is_inclusive).unwrap_or(part.roll.clone());
        }
        meant.to_string()
    }));
    meant.dedup();
    Some((Cause::Counting, meant))
}
