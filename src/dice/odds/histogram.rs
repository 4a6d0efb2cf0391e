//! Totals gathered into as many bars as can be read.

use super::Odds;

/// The totals from `lowest` to `highest`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bin {
    pub lowest: i64,
    pub highest: i64,
    pub chance: f64,
    pub succeeding: f64,
}

pub struct Histogram {
    pub bins: Vec<Bin>,
    /// Where totals share bins, how wide those are. Each ends at a multiple of this, as a die's faces do.
    pub width: Option<i128>,
}

impl Odds {
    /// At most `most` bins of equal width, which must be two or more. If not every total can have
    /// its own, the thin ends outside [`Self::usual_range`] are left out first.
    pub fn histogram(&self, most: usize) -> Histogram {
        let first = self.totals.first().map_or(0, |total| total.value);
        // `1d6 * 10` has six bars, not fifty-one.
        let distances = self.totals.iter().map(|total| total.value.abs_diff(first));
        let step = i128::from(distances.fold(0, greatest_common_divisor).max(1));
        let fits =
            |(low, high): (i64, i64)| (i128::from(high) - i128::from(low)) / step < most as i128;
        let (low, high) =
            self.range().filter(|range| fits(*range)).unwrap_or_else(|| self.usual_range());

        let end_of =
            |value: i64, width: i128| i128::from(value) + (-i128::from(value)).rem_euclid(width);
        let mut round_widths =
            (0..19).flat_map(|power| [2, 5, 10].map(|it| it * 10_i128.pow(power) * step));
        let width = match fits((low, high)) {
            true => None,
            false => {
                round_widths.find(|&it| (end_of(high, it) - end_of(low, it)) / it < most as i128)
            }
        };
        let (pitch, end_of) = (width.unwrap_or(step), |value| end_of(value, width.unwrap_or(1)));
        let index_of = |value: i64| (end_of(value) - end_of(low)) / pitch;
        let bin = |index: i128| {
            let end = end_of(low) + index * pitch;
            let [lowest, highest] = [end - width.unwrap_or(1) + 1, end]
                .map(|it| it.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
            Bin { lowest, highest, chance: 0.0, succeeding: 0.0 }
        };
        let mut bins: Vec<_> = (0..=index_of(high)).map(bin).collect();
        for total in &self.totals {
            if let Some(bin) =
                usize::try_from(index_of(total.value)).ok().and_then(|it| bins.get_mut(it))
            {
                bin.chance += total.chance;
                bin.succeeding += total.succeeding;
            }
        }
        Histogram { bins, width }
    }
}

fn greatest_common_divisor(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
