//! `/stats`: the faces that public rolls have shown, beside those of a fair die.

use super::chart::{Bar, Chart, Key};
use crate::dice::Fairness;
use crate::dice::text::{decimal, in_thousands, percent};
use crate::features::roll;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::platform::render::Scene;
use crate::service::dispatch::{Context, Handled, Opt, Reply, refusal};

pub(super) const DIE: Opt<u32> = Opt::integer("die", 2..=roll::MAX_COUNTED_SIDES as i64);
pub(super) const EVERYONE: Opt<bool> = Opt::switch("everyone");

const DEFAULT_SIDES: u32 = 20;

pub(super) async fn run(context: &Context) -> Handled {
    let language = context.language;
    let guild = context.place.guild.ok_or_else(|| refusal(t!(language, "stats-servers-only")))?;
    let sides = context.option(DIE).unwrap_or(DEFAULT_SIDES);
    let everyone = context.option(EVERYONE).unwrap_or(false);
    let user = (!everyone).then_some(context.user);
    let counts = roll::shown_faces(context.tx(), guild, user, sides).await?;
    Ok(Reply::private(message(&counts, everyone, language)))
}

/// `counts` says how often each face was shown, from 1 up.
fn message(counts: &[u64], everyone: bool, language: Language) -> Message {
    let (sides, dice) = (counts.len(), counts.iter().sum::<u64>());
    let title = match everyone {
        true => t!(language, "stats-everyone", sides = sides),
        false => t!(language, "stats-yours", sides = sides),
    };
    if dice == 0 {
        return Message::text(format!(
            "**{title}**\n{}",
            t!(language, "stats-none", sides = sides)
        ));
    }
    let bar = |(at, &count)| Bar { at, share: count as f64 / dice as f64, shaded: 0.0 };
    let bars: Vec<_> = (1..).zip(counts).map(bar).collect();
    let mean = decimal(bars.iter().map(|bar| bar.at as f64 * bar.share).sum(), language);
    let fair_mean = decimal((sides + 1) as f64 / 2.0, language);
    let (shown, fair_share) = (in_thousands(dice, language), 1.0 / sides as f64);
    let summary =
        t!(language, "stats-summary", count = dice, dice = shown, mean = mean, fair = fair_mean);
    let text = format!("**{title}**\n{summary}\n{}", verdict(Fairness::of(counts), language));

    let by_face = counts.iter().zip(1..).map(|(count, face)| format!("{face}: {count}"));
    let alt_text = t!(language, "stats-alt", counts = Vec::from_iter(by_face).join(", "));
    let fair = t!(language, "stats-chart-fair", share = percent(fair_share, language));
    let legend = vec![(Key::Unshaded, t!(language, "stats-chart-shown")), (Key::Line, fair)];
    let chart = Chart { title, legend, bars, line: Some(fair_share), language };
    Message::text(text).picture(chart.picture(alt_text))
}

fn verdict(fairness: Fairness, language: Language) -> String {
    let unusual = match fairness {
        Fairness::TooFewDice => return t!(language, "stats-too-few"),
        Fairness::Normal => return t!(language, "stats-normal"),
        Fairness::High => t!(language, "stats-high"),
        Fairness::Low => t!(language, "stats-low"),
        Fairness::Uneven => t!(language, "stats-uneven"),
    };
    format!("{unusual} {}", t!(language, "stats-one-in-twenty"))
}
