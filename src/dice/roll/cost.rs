//! How much work a request is, known before a die is drawn.

use crate::dice::notation::syntax::{Request, Roll, Term};

impl Request {
    /// The steps of all its rolls.
    pub fn steps(&self) -> u64 {
        self.parts.iter().map(|part| u64::from(part.times) * part.roll.steps()).sum()
    }
}

impl Roll {
    /// An estimate: one step for each character of its notation, which bounds its arithmetic, and
    /// one for each die that it can be expected to draw and each modifier that looks at that die.
    pub fn steps(&self) -> u64 {
        let mut steps = self.to_string().len() as u64 + u64::from(self.dice());
        self.visit_terms(&mut |term| steps += modifier_steps(term));
        steps
    }
}

fn modifier_steps(term: &Term) -> u64 {
    let (lowest, highest) = term.shape().faces().into_inner();
    let mut dice = u64::from(term.dice());
    for when in term.modifiers().iter().filter_map(|modifier| modifier.condition()) {
        // At worst the faces that meet it are the longer run on either side of its number.
        let side = if when.holds(highest) {
            highest - when.1.clamp(lowest, highest)
        } else {
            when.1.clamp(lowest, highest) - lowest
        };
        let meeting = if when.holds(lowest) || when.holds(highest) { side + 1 } else { 1 };
        let faces = highest - lowest + 1;
        let ending = (faces - meeting).clamp(1, faces);
        dice = (dice * faces.unsigned_abs() / ending.unsigned_abs())
            .min(crate::dice::limits::DICE_PER_REQUEST.into());
    }
    dice * term.modifiers().len() as u64
}

#[cfg(test)]
mod tests {
    use crate::dice::parse;

    #[test]
    fn repeats_arithmetic_and_long_explosions_all_count() {
        let steps = |text: &str| parse(text).unwrap().steps();
        assert!(
            ["1d20+5", "3i+8 >= 16", "6x 4d6kh3", "20s", "10d6!"].iter().all(|it| steps(it) < 150)
        );
        assert_eq!(steps("100x d6"), 100 * steps("d6"));
        assert!(steps(&format!("d6{}", "*1".repeat(400))) > 800);
        assert!(steps("100d100!>1") >= 10_000 && steps("100d100r<100") >= 10_000);
    }
}
