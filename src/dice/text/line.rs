//! One roll on one line: its dice, its arithmetic, its total and what that means.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use super::{Medium, Wrap, words};
use crate::dice::notation::syntax::{Expr, Operator};
use crate::dice::roll::check::Check;
use crate::dice::roll::pool::{Die, Pool, State};
use crate::dice::{Comparison, Mark, Rolled, Side, Zone, ZoneDie};
use crate::platform::discord::markdown::shorten;
use crate::platform::i18n::{Language, t};

const LONGEST_TAG: usize = 40;
pub const BARE: Wrap = ["", ""];

pub struct Writer {
    pub text: String,
    pub medium: Medium,
    pub language: Language,
    /// How many dice of a term are shown. With none, the arithmetic is left out as well.
    pub dice_shown: usize,
}

impl Writer {
    pub fn push(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub fn wrapped(&mut self, [before, after]: Wrap, inner: impl Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{before}{inner}{after}");
    }

    /// `check` is what the roll is judged by, if that is more than its totals.
    pub fn rolled(&mut self, rolled: &Rolled, check: Option<Check>) {
        if let Some(check) = check {
            return self.judged(check, rolled, "  ");
        }
        match rolled {
            Rolled::Sum(sum) => {
                self.side(sum);
                self.marks(&rolled.marks());
            }
            Rolled::Check(left, comparison, right) => self.check(rolled, left, *comparison, right),
            Rolled::Custom(custom, side, _) => self.custom(custom, side, "  "),
            Rolled::Zones(faces, die) => self.zones(faces, *die),
        }
    }

    /// How often each zone was hit, from the head down.
    pub fn zone_counts<'f>(&mut self, faces: impl IntoIterator<Item = &'f i64>, die: ZoneDie) {
        let mut counts = BTreeMap::new();
        faces.into_iter().for_each(|&face| *counts.entry(Zone::of(face, die)).or_insert(0) += 1);
        for (index, (zone, count)) in counts.into_iter().enumerate() {
            self.push(if index == 0 { "" } else { ", " });
            let zone = words::zone(zone, self.language);
            self.wrapped(self.medium.strong(), format_args!("{count}× {zone}"));
        }
    }

    fn check(&mut self, rolled: &Rolled, left: &Side, comparison: Comparison, right: &Side) {
        self.sides(rolled, left, comparison, right);
        let success = comparison.holds(left.total, right.total);
        self.wrapped(["  ", ""], words::verdict(success, self.language));
        self.margin(rolled);
        if !is_opposed(left, right) {
            self.marks(&rolled.first_side_marks());
        }
    }

    /// Where both sides rolled, each has its marks in brackets right after its total.
    pub fn sides(&mut self, rolled: &Rolled, left: &Side, comparison: Comparison, right: &Side) {
        if left.pools.is_empty() && !right.pools.is_empty() {
            self.wrapped(BARE, left.total);
        } else {
            self.side(left);
        }
        if is_opposed(left, right) {
            self.own_marks(&rolled.marks());
        }
        if counts_hits(left) && right.pools.is_empty() && comparison == Comparison::AtLeast {
            self.wrapped([", ", " "], t!(self.language, "dice-threshold"));
        } else {
            self.wrapped([" ", " "], t!(self.language, "dice-versus"));
        }
        if right.pools.is_empty() {
            self.wrapped(BARE, right.total);
        } else {
            self.side(right);
        }
        if is_opposed(left, right) {
            self.own_marks(&rolled.right_marks());
        }
    }

    /// How far the side that rolled first is from the other.
    pub fn margin(&mut self, rolled: &Rolled) {
        let Rolled::Check(left, comparison, right) = rolled else { return };
        let (own, other) = if left.pools.is_empty() { (right, left) } else { (left, right) };
        let (language, by) = (self.language, own.total.abs_diff(other.total));
        let margin = match own.total.cmp(&other.total) {
            _ if *comparison == Comparison::Equal || own.pools.is_empty() => return,
            Ordering::Equal if is_opposed(left, right) => t!(language, "dice-tie"),
            Ordering::Equal => t!(language, "dice-exactly"),
            Ordering::Greater if counts_hits(own) => t!(language, "dice-net-hits", count = by),
            Ordering::Greater => t!(language, "dice-over", by = by.to_string()),
            Ordering::Less => t!(language, "dice-under", by = by.to_string()),
        };
        self.wrapped([" (", ")"], margin);
    }

    fn own_marks(&mut self, marks: &[Mark]) {
        for &mark in marks {
            self.wrapped([" (", ")"], words::mark(mark, self.language));
        }
    }

    fn marks(&mut self, marks: &[Mark]) {
        for &mark in marks {
            self.wrapped(["  ", ""], words::mark(mark, self.language));
        }
    }

    fn zones(&mut self, faces: &[i64], die: ZoneDie) {
        if let [face] = faces {
            self.wrapped(["[", "] = "], face);
            return self
                .wrapped(self.medium.strong(), words::zone(Zone::of(*face, die), self.language));
        }
        if self.dice_shown > 0 {
            self.list(faces.iter(), |writer, &face| {
                let zone = words::zone(Zone::of(face, die), writer.language);
                writer.wrapped(BARE, format_args!("{face} {zone}"));
            });
            self.push(" ");
        }
        self.push("= ");
        self.zone_counts(faces, die);
    }

    pub fn side(&mut self, side: &Side) {
        if self.dice_shown > 0 && !side.pools.is_empty() {
            self.working(side.expr, &mut side.pools.iter());
            self.push(" ");
        }
        self.push("= ");
        self.wrapped(self.medium.strong(), side.total);
        if counts_hits(side) {
            self.wrapped([" ", ""], t!(self.language, "dice-hits", count = side.total));
        }
    }

    /// The expression with each term's dice in its excerpt.
    fn working(&mut self, expr: &Expr, pools: &mut std::slice::Iter<Pool>) {
        match expr {
            Expr::Number(number) => self.number(*number),
            Expr::Dice(_) => pools.next().into_iter().for_each(|pool| self.pool(pool)),
            Expr::Negated(inner) => {
                self.push("-");
                self.working(inner, pools);
            }
            Expr::Bracketed(inner) => {
                self.push("(");
                self.working(inner, pools);
                self.push(")");
            }
            Expr::Tagged(inner, tag) => {
                self.working(inner, pools);
                self.wrapped([" ", ""], self.medium.escape(&shorten(tag, LONGEST_TAG)));
            }
            Expr::Binary(Operator::Extreme(end), _) => {
                self.push(end.function());
                for (index, argument) in expr.arguments(*end).into_iter().enumerate() {
                    self.push(if index == 0 { "(" } else { ", " });
                    self.working(argument, pools);
                }
                self.push(")");
            }
            Expr::Binary(operator, operands) => {
                let [before, between, after] = match operator {
                    Operator::Add => ["", " + ", ""],
                    Operator::Subtract => ["", " - ", ""],
                    Operator::Multiply => ["", " × ", ""],
                    Operator::DivideDown => ["", " / ", ""],
                    _ => ["ceil(", " / ", ")"],
                };
                self.push(before);
                self.working(&operands[0], pools);
                self.push(between);
                self.working(&operands[1], pools);
                self.push(after);
            }
        }
    }

    fn pool(&mut self, pool: &Pool) {
        let (term, medium) = (pool.term, self.medium);
        let some_dropped = pool.dice.iter().any(|die| die.state == State::Dropped);
        self.list(pool.dice.chunk_by(|_, next| next.state == State::Merged), |writer, whole| {
            let wrap =
                match (whole[0].state, term.counts_hits().then(|| term.score(whole[0].value))) {
                    (State::Dropped | State::Rerolled, _) => medium.struck(),
                    (_, Some(1..)) => medium.hit(),
                    (_, Some(..=-1)) => medium.miss(),
                    (_, None) if some_dropped => medium.strong(),
                    _ => BARE,
                };
            writer.die(whole, wrap);
        });
        // Only Shadowrun's limit makes a term worth less than its dice.
        if pool.standing().map(|die| term.score(die.value)).sum::<i64>() > pool.value {
            self.wrapped([" ", ""], t!(self.language, "dice-limited", limit = pool.value));
        }
    }

    /// One die, with those that were compounded into it: `4`, `6!+2`, `1→3`.
    fn die(&mut self, whole: &[Die], [before, after]: Wrap) {
        self.push(before);
        for (index, die) in whole.iter().enumerate() {
            if index > 0 {
                self.push("+");
            }
            self.number(die.face);
            if die.exploded {
                self.text.push('!');
            }
        }
        if whole.iter().map(|die| die.face).sum::<i64>() != whole[0].value {
            self.wrapped(["→", ""], whole[0].value);
        }
        self.push(after);
    }

    /// As many items as dice are shown, in square brackets.
    pub fn list<T>(&mut self, items: impl Iterator<Item = T>, write: impl Fn(&mut Self, T)) {
        self.push("[");
        for (index, item) in items.enumerate() {
            if index > 0 {
                self.push(", ");
            }
            if index == self.dice_shown {
                self.push("…");
                break;
            }
            write(self, item);
        }
        self.push("]");
    }

    /// Most faces have one digit, and the formatting machinery would cost more than rolling them.
    fn number(&mut self, number: i64) {
        match u8::try_from(number) {
            Ok(digit @ 0..10) => self.text.push(char::from(b'0' + digit)),
            _ => self.wrapped(BARE, number),
        }
    }
}

fn is_opposed(left: &Side, right: &Side) -> bool {
    !left.pools.is_empty() && !right.pools.is_empty()
}

fn counts_hits(side: &Side) -> bool {
    matches!(side.expr, Expr::Dice(term) if term.counts_hits())
}
