//! The dice that are thrown together, and the ways in which they can fall.

/// A chain of explosions that is less likely than this is left out.
const NEGLIGIBLE: f64 = 1e-16;

/// Faces, and the chance of these or of any that are read alike.
pub type Hand = (Vec<i64>, f64);

/// Dice of one size that are thrown together.
#[derive(Debug, Clone, Copy)]
pub struct Handful {
    pub count: u32,
    pub sides: u32,
    /// It is one die, whose top face adds another.
    pub explodes: bool,
}

impl Handful {
    pub fn of(count: u32, sides: u32) -> Self {
        Self { count, sides, explodes: false }
    }

    pub fn exploding(sides: u32) -> Self {
        Self { count: 1, sides, explodes: true }
    }

    pub fn hands(self) -> Vec<Hand> {
        let top = i64::from(self.sides);
        if !self.explodes {
            return self.hands_among(&Vec::from_iter((1..=top).map(|face| (face, 1))));
        }
        let chances = std::iter::successors(Some(1.0 / top as f64), |it| Some(it / top as f64));
        let chains = chances.take_while(|it| *it > NEGLIGIBLE).enumerate();
        let ends = |(tops, chance)| {
            (1..top).map(move |last| ([vec![top; tops], vec![last]].concat(), chance))
        };
        chains.flat_map(ends).collect()
    }

    /// Each of `kinds` is a face, and the number of faces that it stands for.
    pub fn hands_among(self, kinds: &[(i64, u32)]) -> Vec<Hand> {
        let Some((&(face, alike), others)) = kinds.split_first() else {
            return Vec::from_iter((self.count == 0).then_some((Vec::new(), 1.0)));
        };
        let (mut hands, mut chance) = (Vec::new(), 1.0);
        for showing in 0..=self.count {
            let rest = Self { count: self.count - showing, ..self };
            for (mut faces, of_rest) in rest.hands_among(others) {
                faces.resize(self.count as usize, face);
                hands.push((faces, chance * of_rest));
            }
            chance *= f64::from(alike * rest.count) / f64::from(self.sides * (showing + 1));
        }
        hands
    }
}
