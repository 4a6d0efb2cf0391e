//! The message that collects a table's rolls.

use super::store::{Answer, GroupRoll};
use crate::features::gm::LONGEST_WHISPER;
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::InteractionId;
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{bold, escape, length, pieces};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::ButtonKind;

pub const ROLL: ButtonKind<(InteractionId,)> = ButtonKind::new("ask-roll");

/// A blind roll shows only who has rolled, and not its difficulty either.
pub fn for_the_table(roll: &GroupRoll, answers: &[Answer], language: Language) -> Message {
    let message = match roll.is_blind {
        false => with_results(roll, answers, language),
        true => {
            let names = Vec::from_iter(answers.iter().map(|it| escape(&it.name))).join(", ");
            let rolled =
                (!answers.is_empty()).then(|| t!(language, "ask-have-rolled", names = names));
            let lines =
                [t!(language, "ask-blind", name = escape(&roll.name))].into_iter().chain(rolled);
            Message::text(Vec::from_iter(lines).join("\n"))
        }
    };
    let button = Button::new(ROLL.id((roll.id,)), t!(language, "ask-roll"));
    message.buttons([button.emoji("🎲").style(Style::Primary)])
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
    (verdicts.len() > 1).then(|| t!(language, "ask-tally", passed = passed, count = verdicts.len()))
}

pub fn heading(roll: &GroupRoll, language: Language) -> String {
    let name = escape(&roll.name);
    match roll.difficulty {
        Some(difficulty) => t!(language, "ask-against", name = name, difficulty = difficulty),
        None => t!(language, "ask-open", name = name),
    }
}
