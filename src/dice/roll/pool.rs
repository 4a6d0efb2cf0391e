//! Rolls one dice term, and remembers what became of every die.

use super::source::Source;
use crate::dice::error::Problem;
use crate::dice::notation::modifier::{Stage, steps};
use crate::dice::notation::syntax::{Comparison, Condition, End, Explosion, Modifier, Shape, Term};

/// A term after rolling. An extra die stands right after the die that caused it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pool<'r> {
    pub term: &'r Term,
    pub dice: Vec<Die>,
    pub value: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Die {
    pub face: i64,
    /// What it is worth after clamping, compounding or penetrating.
    pub value: i64,
    /// Its place in the order in which the term's dice were drawn.
    pub drawn: u32,
    pub state: State,
    pub exploded: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Standing,
    Dropped,
    Rerolled,
    /// Part of the compounded die before it.
    Merged,
}

/// The lowest face that is a hit in Shadowrun.
const SHADOWRUN_HIT: i64 = 5;

impl<'r> Pool<'r> {
    pub fn roll(term: &'r Term, source: &mut impl Source) -> Result<Self, Problem> {
        let mut tray = Tray { shape: term.shape(), source, dice: Vec::new(), drawn: 0 };
        tray.dice.reserve_exact(term.dice() as usize);
        for _ in 0..term.dice() {
            tray.throw()?;
        }
        for step in steps(term.modifiers()) {
            tray.apply(step)?;
        }
        let mut pool = Self { term, dice: tray.dice, value: 0 };
        pool.value = pool.standing().map(|die| term.score(die.value)).sum();
        if let Term::Shadowrun { limit: Some(limit), .. } = term {
            pool.value = pool.value.min(i64::from(*limit));
        }
        Ok(pool)
    }

    pub fn standing(&self) -> impl Iterator<Item = &Die> {
        self.dice.iter().filter(|die| die.state == State::Standing)
    }

    /// How many dice showed `face` before any exploded or was rolled again.
    pub fn first_showing(&self, face: i64) -> usize {
        self.dice.iter().filter(|die| die.drawn < self.term.dice() && die.face == face).count()
    }
}

impl Term {
    /// What happens to the dice once they are thrown: a game system is a fixed set of modifiers.
    pub fn modifiers(&self) -> &[Modifier] {
        match self {
            Self::Plain(plain) => &plain.modifiers,
            Self::Ilaris { combat: true, .. } => &[Modifier::Keep(End::Highest, 1)],
            Self::Ilaris { .. } => {
                &[Modifier::Keep(End::Highest, 2), Modifier::Keep(End::Lowest, 1)]
            }
            Self::Blades { count: 0 } => &[Modifier::Keep(End::Lowest, 1)],
            Self::Blades { .. } => &[Modifier::Keep(End::Highest, 1)],
            Self::Shadowrun { rule_of_six: false, .. } => &[],
            Self::Shadowrun { .. } => {
                &[Modifier::Explode(Explosion::Chain, Condition(Comparison::Equal, 6))]
            }
        }
    }

    /// What a standing die of this value adds to the term.
    pub fn score(&self, value: i64) -> i64 {
        match self {
            Self::Plain(plain) => plain.score(value),
            Self::Shadowrun { .. } => i64::from(value >= SHADOWRUN_HIT),
            Self::Ilaris { .. } | Self::Blades { .. } => value,
        }
    }
}

/// The dice of a term while its modifiers work on them.
struct Tray<'s, S> {
    shape: Shape,
    source: &'s mut S,
    dice: Vec<Die>,
    drawn: u32,
}

impl<S: Source> Tray<'_, S> {
    /// Adds a die and returns its index.
    fn throw(&mut self) -> Result<usize, Problem> {
        let (face, drawn) = (self.source.draw(self.shape)?, self.drawn);
        self.dice.push(Die { face, value: face, drawn, state: State::Standing, exploded: false });
        self.drawn += 1;
        Ok(self.dice.len() - 1)
    }

    fn apply(&mut self, step: Stage) -> Result<(), Problem> {
        let modifier = step.modifier;
        match modifier {
            Modifier::Keep(..) | Modifier::Drop(..) => self.select(modifier),
            Modifier::Min(_) | Modifier::Max(_) => {
                self.standing().for_each(|die| die.value = modifier.clamp(die.value));
            }
            Modifier::RerollOnce(_) => self.follow(step, |tray, at| tray.reroll(at, None))?,
            Modifier::Reroll(_) => self.follow(step, |tray, at| tray.reroll(at, Some(step)))?,
            Modifier::Explode(how, _) => {
                self.follow(step, |tray, at| tray.explode(at, how, step))?;
            }
        }
        Ok(())
    }

    fn standing(&mut self) -> impl Iterator<Item = &mut Die> {
        self.dice.iter_mut().filter(|die| die.state == State::Standing)
    }

    /// Keeps or drops. Of equal dice, the earlier one stays.
    fn select(&mut self, modifier: Modifier) {
        let mut standing: Vec<_> = self.standing().collect();
        let Some((end, removed @ 1..)) = modifier.removes(standing.len()) else { return };
        standing.select_nth_unstable_by_key(removed - 1, |die| {
            (if end == End::Lowest { die.value } else { -die.value }, u32::MAX - die.drawn)
        });
        standing[..removed].iter_mut().for_each(|die| die.state = State::Dropped);
    }

    /// Lets `add` throw dice after each standing die that the step acts on.
    fn follow(
        &mut self,
        step: Stage,
        add: impl Fn(&mut Self, usize) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let earlier = std::mem::take(&mut self.dice);
        self.dice.reserve(earlier.len() + 1);
        for whole in earlier.chunk_by(|_, next| next.state == State::Merged) {
            let at = self.dice.len();
            self.dice.extend_from_slice(whole);
            if whole[0].state == State::Standing && step.acts_on(whole[0].value) {
                add(self, at)?;
            }
        }
        Ok(())
    }

    fn reroll(&mut self, mut at: usize, again: Option<Stage>) -> Result<(), Problem> {
        loop {
            self.dice[at].state = State::Rerolled;
            at = self.throw()?;
            if !again.is_some_and(|step| step.acts_on(self.dice[at].face)) {
                return Ok(());
            }
        }
    }

    fn explode(&mut self, first: usize, how: Explosion, step: Stage) -> Result<(), Problem> {
        let mut at = first;
        loop {
            self.dice[at].exploded = true;
            at = self.throw()?;
            let face = self.dice[at].face;
            match how {
                Explosion::Once => return Ok(()),
                Explosion::Chain => {}
                Explosion::Penetrate => self.dice[at].value -= 1,
                Explosion::Compound => {
                    self.dice[at].state = State::Merged;
                    self.dice[first].value += face;
                }
            }
            if !step.acts_on(face) {
                return Ok(());
            }
        }
    }
}
