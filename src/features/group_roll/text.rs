//! The message that collects a table's rolls.

use super::store::{Answer, GroupRoll};
use crate::features::gm::{LONGEST_WHISPER, Seat};
use crate::games::rolling::asked::Asked;
use crate::games::rolling::{Adjustment, Boosts};
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::InteractionId;
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{bold, escape, length, pieces, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::ButtonKind;

pub const ROLL: ButtonKind<(InteractionId,)> = ButtonKind::new("ask-roll");
/// A menu of the heroes who are missing.
pub const ROLL_FOR: ButtonKind<(InteractionId,)> = ButtonKind::new("ask-roll-for");
pub const LONGEST_ROLLER: usize = 32;

/// A blind roll shows only who has rolled, and not its difficulty either.
pub fn for_the_table(
    roll: &GroupRoll,
    answers: &[Answer],
    party: &[Seat],
    language: Language,
) -> Message {
    let mut message = match roll.is_blind {
        false => with_results(roll, answers, language),
        true => {
            let names = Vec::from_iter(answers.iter().map(|it| escape(&it.name))).join(", ");
            let rolled =
                (!answers.is_empty()).then(|| t!(language, "ask-have-rolled", names = names));
            let lines = [t!(language, "ask-blind", name = escape(&roll.asked.name))]
                .into_iter()
                .chain(rolled);
            Message::text(Vec::from_iter(lines).join("\n"))
        }
    };
    let button = Button::new(ROLL.id((roll.id,)), t!(language, "ask-roll"));
    let missing = Vec::from_iter(
        party.iter().filter(|seat| answers.iter().all(|it| it.character != seat.character)),
    );
    if !missing.is_empty() {
        let names =
            Vec::from_iter(missing.iter().map(|it| escape(&shorten(&it.hero, LONGEST_ROLLER))))
                .join(", ");
        message = message.line(&t!(language, "ask-missing", names = names));
    }
    let heroes = missing.iter().map(|it| MenuOption::new(&it.hero, it.character));
    message.buttons([button.emoji("🎲").style(Style::Primary)]).menu(Menu::new(
        ROLL_FOR.id((roll.id,)),
        t!(language, "ask-roll-for"),
        heroes,
    ))
}

pub fn with_results(roll: &GroupRoll, answers: &[Answer], language: Language) -> Message {
    let mut embed = Embed::new().description(fitting(limits::EMBED_DESCRIPTION, answers, |it| it));
    if let Some(tally) = tally(answers, language) {
        embed = embed.footer(tally);
    }
    Message::text(heading(roll, language)).embed(embed)
}

/// The same results as a whisper, which is plain text.
pub fn for_the_gm(roll: &GroupRoll, answers: &[Answer], language: Language) -> String {
    fitting(LONGEST_WHISPER, answers, |results| {
        let lines = [heading(roll, language), results].into_iter().chain(tally(answers, language));
        Vec::from_iter(lines).join("\n")
    })
}

/// The text around the results. The dice give way when there are too many answers for them.
fn fitting(limit: usize, answers: &[Answer], around: impl Fn(String) -> String) -> String {
    let text = |result: fn(&Answer) -> &str| {
        let lines = answers.iter().map(|it| format!("{} {}", bold(&it.name), result(it)));
        around(Vec::from_iter(lines).join("\n"))
    };
    let fits = |it: &String| length(it) <= limit && pieces(it) < limits::FORMATTED_PIECES;
    Some(text(|it| &it.in_full)).filter(fits).unwrap_or_else(|| text(|it| &it.in_short))
}

fn tally(answers: &[Answer], language: Language) -> Option<String> {
    let verdicts = Vec::from_iter(answers.iter().filter_map(|it| it.has_passed));
    let passed = verdicts.iter().filter(|it| **it).count();
    let tally = t!(language, "ask-tally", passed = passed, count = verdicts.len());
    let quality = answers.iter().filter_map(|it| it.quality).reduce(|sum, it| sum + it);
    let quality = quality.map(|sum| format!(" · {}", t!(language, "ask-quality", sum = sum)));
    (verdicts.len() > 1).then(|| tally + &quality.unwrap_or_default())
}

pub fn heading(roll: &GroupRoll, language: Language) -> String {
    let Asked { name, adjustment, harder_by, .. } = &roll.asked;
    let mut words = vec![
        Adjustment { difficulty: None, boosts: Boosts::default(), ..*adjustment }.after_name(name),
    ];
    words.extend((*harder_by != 0).then(|| {
        t!(language, "ask-harder", by = harder_by.abs(), is_harder = (*harder_by > 0).to_string())
    }));
    words.extend(adjustment.boosts.iter().map(|it| (it.label)(language)));
    let name = escape(&words.join(" · "));
    match adjustment.difficulty {
        Some(difficulty) => t!(language, "ask-against", name = name, difficulty = difficulty),
        None => t!(language, "ask-open", name = name),
    }
}
