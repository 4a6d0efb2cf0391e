//! A recap in words: a few lines for each player, and the file with every roll.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::store::KeptRoll;
use super::summary::one_line;
use crate::dice::{self, Fortune, Highlight, Luck, Mark};
use crate::features::seal;
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::ChannelId;
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{bold, code, escape, fits, shorten};
use crate::platform::i18n::{Language, t};

/// For each player and kind of highlight. The file has them all.
const MAX_NAMED: usize = 3;
const LONGEST_NAME: usize = 40;

pub fn heading(
    table: ChannelId,
    hours: u32,
    rolls: usize,
    is_cut: bool,
    language: Language,
) -> String {
    let heading =
        t!(language, "recap-heading", table = table.mention(), hours = hours, rolls = rolls);
    if is_cut { format!("{heading}\n{}", t!(language, "recap-cut")) } else { heading }
}

/// Whoever rolled most comes first, and as many follow as fit. `rolls` are oldest first.
pub fn players(rolls: &[KeptRoll], language: Language) -> Embed {
    let mut by_player = BTreeMap::<_, Vec<_>>::new();
    for roll in rolls {
        by_player.entry(roll.player).or_default().push(roll);
    }
    let mut players = Vec::from_iter(by_player.into_values());
    players.sort_by_key(|rolls| Reverse(rolls.len()));

    let (mut page, mut shown) = (String::new(), 0);
    for rolls in &players {
        let longer = format!("{page}{}\n\n", player(rolls, language));
        if shown > 0 && !fits(&longer, limits::EMBED_DESCRIPTION) {
            break;
        }
        (page, shown) = (longer, shown + 1);
    }
    let embed = Embed::new().description(page.trim_end());
    match players.len() - shown {
        0 => embed,
        left_out => embed.footer(t!(language, "recap-more-players", count = left_out)),
    }
}

pub fn file(rolls: &[KeptRoll], language: Language) -> String {
    let lines = rolls.iter().map(|roll| {
        let when = roll.at.strftime("%F %T");
        let parts = [
            Some(one_line(&roll.name, LONGEST_NAME)),
            roll.summary.label.clone(),
            Some(roll.summary.result.clone()),
            roll.seal_number.map(seal::mark),
        ];
        format!("{when}  {}\n", Vec::from_iter(parts.into_iter().flatten()).join(" · "))
    });
    format!("{}\n\n{}", t!(language, "recap-file-heading"), String::from_iter(lines))
}

fn player(rolls: &[&KeptRoll], language: Language) -> String {
    let (mut checks, mut passed, mut luck) = (0, 0, Luck::default());
    let mut highlights = BTreeMap::<_, Vec<_>>::new();
    for roll in rolls {
        checks += roll.summary.checks;
        passed += roll.summary.passed;
        luck += roll.summary.luck;
        for (&highlight, &count) in &roll.summary.highlights {
            highlights.entry(highlight).or_default().push((*roll, count));
        }
    }
    let name = rolls.last().map(|latest| bold(&latest.name));
    let mut counts =
        t!(language, "recap-rolls", name = name.unwrap_or_default(), rolls = rolls.len());
    if checks > 0 {
        counts = format!(
            "{counts} · {}",
            t!(language, "recap-checks", passed = passed, checks = checks)
        );
    }
    let highlights = highlights.iter().map(|(kind, rolls)| highlight(*kind, rolls, language));
    let lines = [counts, fortune(luck.fortune(), language)].into_iter().chain(highlights);
    Vec::from_iter(lines).join("\n")
}

fn fortune(fortune: Fortune, language: Language) -> String {
    match fortune {
        Fortune::TooFewRolls => t!(language, "recap-luck-too-few"),
        Fortune::UnusuallyBad => t!(language, "recap-luck-unusually-bad"),
        Fortune::Bad => t!(language, "recap-luck-bad"),
        Fortune::Average => t!(language, "recap-luck-average"),
        Fortune::Good => t!(language, "recap-luck-good"),
        Fortune::UnusuallyGood => t!(language, "recap-luck-unusually-good"),
    }
}

/// Such as "🌟 Triumph ×2: Climb, `3i + 8`". Each roll comes with how many of them it had.
fn highlight(kind: Highlight, rolls: &[(&KeptRoll, u32)], language: Language) -> String {
    let mark = |mark| dice::text::mark(mark, language);
    let kind = match kind {
        Highlight::Triumph => mark(Mark::Triumph),
        Highlight::Critical => mark(Mark::Critical),
        Highlight::Fumble => mark(Mark::Fumble),
        Highlight::CriticalFailure => t!(language, "check-critical-failure"),
        Highlight::Glitch => mark(Mark::Glitch),
        Highlight::CriticalGlitch => mark(Mark::CriticalGlitch),
    };
    let mut names = Vec::new();
    for (roll, _) in rolls {
        let name = match &roll.summary.label {
            Some(label) => escape(&shorten(label, LONGEST_NAME)),
            None => code(&shorten(&roll.summary.notation, LONGEST_NAME)),
        };
        if names.len() <= MAX_NAMED && !names.contains(&name) {
            names.push(name);
        }
    }
    names.iter_mut().skip(MAX_NAMED).for_each(|name| *name = "…".into());
    match rolls.iter().map(|(_, count)| count).sum::<u32>() {
        1 => format!("{kind}: {}", names.join(", ")),
        count => format!("{kind} ×{count}: {}", names.join(", ")),
    }
}
