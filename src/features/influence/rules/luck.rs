//! One player's luck with one size of die, and what karma does about it.

use super::karma::{Average, Direction, HISTORIES, Modes, Scope, Simple, Watched};
use super::tries::Tries;
use crate::dice::{self, Rolled};
use crate::platform::chance::Chance;

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Luck {
    pub die: u32,
    /// The counted die of each roll as it was shown, oldest first. Where low is good it is counted from the top,
    /// so that a high entry is always a lucky one.
    pub history: Vec<u32>,
    /// How many rolls have been nudged since the mean was last high enough.
    pub nudges: u32,
    /// The faces that are still to be drawn. An empty deck is shuffled anew.
    pub deck: Vec<u32>,
}

/// What karma will do to the next roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Due {
    Over(u32),
    Nudge { by: u32, up_to: u32 },
}

/// The counted die of a roll that karma has changed. It stays the same if only the others rose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Help {
    pub due: Due,
    pub natural: i64,
    pub shown: i64,
}

impl Luck {
    /// For a mode that pushes down, its numbers count from the top.
    pub fn due(&self, modes: Modes) -> Option<(Due, Direction)> {
        if let Some(simple) = modes.simple.filter(|it| self.each_is_low(*it)) {
            return Some((Due::Over(simple.minimum), simple.scope.direction));
        }
        let average = modes.average.filter(|it| self.mean_is_low(*it))?;
        let times = if average.cumulative { self.nudges.saturating_add(1) } else { 1 };
        let up_to = self.die - u32::from(average.no_crits);
        Some((
            Due::Nudge { by: average.nudge.saturating_mul(times), up_to },
            average.scope.direction,
        ))
    }

    /// Up to `count` of the latest rolls.
    pub fn latest(&self, count: u32) -> &[u32] {
        &self.history[self.history.len().saturating_sub(count as usize)..]
    }

    pub(super) fn among(all: &mut Vec<Self>, die: u32) -> &mut Self {
        match all.iter().position(|luck| luck.die == die) {
            Some(index) => &mut all[index],
            None => all.push_mut(Self { die, ..Self::default() }),
        }
    }

    /// Does to the roll what is due. The deck is only another way to roll, and is no help.
    pub(super) fn help(
        &mut self,
        modes: Modes,
        rolled: &mut Rolled,
        tries: &mut Tries,
    ) -> Option<Help> {
        if modes.has_deck {
            self.draw_from_deck(rolled, tries);
            return None;
        }
        let (due, direction) = self.due(modes)?;
        let is_turned = (modes.dice != Watched::High) != (direction == Direction::Down);
        let (view, natural) = (View { modes, is_turned }, counted(rolled, modes));
        let better = match due {
            Due::Over(minimum) => view.lifted(rolled, minimum, tries),
            Due::Nudge { by, up_to } => {
                self.nudges = self.nudges.saturating_add(1);
                view.nudged(rolled, by, up_to, tries)
            }
        };
        // A reroll or a cap in the notation can turn higher faces into a lower value.
        let better = better.filter(|better| view.value(better) >= view.value(rolled));
        *rolled = better.filter(|better| faces(better, modes) != faces(rolled, modes))?;
        Some(Help { due, natural, shown: counted(rolled, modes) })
    }

    pub(super) fn record(&mut self, modes: Modes, rolled: &Rolled) {
        let view = View { modes, is_turned: modes.dice != Watched::High };
        self.history.push(view.value(rolled).clamp(1, self.die.into()) as u32);
        self.history.drain(..self.history.len().saturating_sub(*HISTORIES.end() as usize));
        if !modes.average.is_some_and(|average| self.mean_is_low(average)) {
            self.nudges = 0;
        }
    }

    fn each_is_low(&self, rule: Simple) -> bool {
        self.full(rule.history, rule.scope)
            .is_some_and(|mut rolls| rolls.all(|it| it < rule.threshold))
    }

    fn mean_is_low(&self, rule: Average) -> bool {
        self.full(rule.history, rule.scope)
            .is_some_and(|it| it.sum::<u32>() < rule.threshold * rule.history)
    }

    /// The latest rolls as a mode sees them, if there are so many.
    fn full(&self, count: u32, scope: Scope) -> Option<impl Iterator<Item = u32>> {
        let rolls = Some(self.latest(count)).filter(|rolls| rolls.len() == count as usize)?;
        let is_turned = scope.direction == Direction::Down;
        Some(rolls.iter().map(move |it| if is_turned { self.die + 1 - it } else { *it }))
    }

    fn draw_from_deck(&mut self, rolled: &mut Rolled, chance: &mut Tries) {
        let mut deck = self.deck.clone();
        let drawn = rolled.with_new_first_term(&mut Faces(|sides| {
            if deck.is_empty() {
                deck.extend(1..=sides);
            }
            deck.remove(chance.roll(deck.len() as u32) as usize - 1)
        }));
        if let Ok(drawn) = drawn {
            (*rolled, self.deck) = (drawn, deck);
        }
    }
}

fn faces(rolled: &Rolled, modes: Modes) -> Vec<u32> {
    match modes.dice {
        Watched::High | Watched::Low => rolled.first_term_faces(),
        Watched::ThreeLow => rolled.first_side_faces(),
    }
}

fn counted(rolled: &Rolled, modes: Modes) -> i64 {
    if modes.dice != Watched::ThreeLow {
        return rolled.first_term_value().unwrap_or_default();
    }
    let mut faces = faces(rolled, modes);
    faces.sort_unstable();
    faces.get(1).map_or(0, |it| i64::from(*it))
}

/// A roll as karma wants it: higher. If it `is_turned`, faces count from the top, so that lower is higher.
#[derive(Clone, Copy)]
struct View {
    modes: Modes,
    is_turned: bool,
}

impl View {
    fn face(self, face: u32) -> u32 {
        if self.is_turned { self.modes.die + 1 - face } else { face }
    }

    fn value(self, rolled: &Rolled) -> i64 {
        let counted = counted(rolled, self.modes);
        if self.is_turned { i64::from(self.modes.die) + 1 - counted } else { counted }
    }

    fn again<'r>(
        self,
        rolled: &Rolled<'r>,
        chance: &mut impl Chance,
    ) -> Result<Rolled<'r>, dice::Error> {
        match self.modes.dice {
            Watched::High | Watched::Low => rolled.with_new_first_term(chance),
            Watched::ThreeLow => rolled.with_new_first_side(chance),
        }
    }

    /// `None` if the roll is over the minimum as it is.
    fn lifted<'r>(
        self,
        rolled: &Rolled<'r>,
        minimum: u32,
        tries: &mut Tries,
    ) -> Option<Rolled<'r>> {
        let is_over = |rolled: &Rolled| self.value(rolled) > minimum.into();
        if is_over(rolled) {
            return None;
        }
        let honest = tries.of(|chance| self.again(rolled, chance)).find(is_over);
        let mut high_faces = Faces(|sides| self.face(minimum + tries.roll(sides - minimum)));
        honest.or_else(|| self.again(rolled, &mut high_faces).ok())
    }

    /// A face that is above `up_to` by itself stays.
    fn nudged<'r>(
        self,
        rolled: &Rolled<'r>,
        by: u32,
        up_to: u32,
        chance: &mut Tries,
    ) -> Option<Rolled<'r>> {
        let mut natural = faces(rolled, self.modes).into_iter();
        let mut raised = Faces(|sides| {
            let face = self.face(natural.next().unwrap_or_else(|| chance.roll(sides)));
            self.face(face.saturating_add(by).min(up_to).max(face))
        });
        self.again(rolled, &mut raised).ok()
    }
}

/// Chance from a function of the number of sides.
struct Faces<F>(F);

impl<F: FnMut(u32) -> u32> Chance for Faces<F> {
    fn roll(&mut self, sides: u32) -> u32 {
        (self.0)(sides)
    }
}
