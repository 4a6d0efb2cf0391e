//! `tablekeep roll`: the dice engine in a terminal.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::print;
use super::sheet::NotRolled;
use crate::cli::config::terminal_language;
use crate::dice::check::Check;
use crate::dice::{self, Mark, Rolled, Zone, text};
use crate::games;
use crate::games::rolling::look_up::may_hold_a_name;
use crate::platform::chance::Secure;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    dice: Words,
    /// Faces that were rolled by hand: terms from left to right, extra dice after their pool
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true, value_name = "4,12,17")]
    faces: Option<Vec<i64>>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

// Dice in quotes, or as the shell has split them.
#[derive(clap::Args)]
pub(super) struct Words {
    /// A roll or a check, such as "4d6kh3" or "3i+8 >= 16". The shell needs quotes around > < * ; # and brackets
    #[arg(allow_hyphen_values = true)]
    text: String,
    // Apart from the first, since a list that allowed hyphens would swallow the flags after it.
    #[arg(allow_negative_numbers = true, hide = true)]
    more: Vec<String>,
    /// A character's file. The text may then name one of its rolls, on which its state acts
    #[arg(long = "as", value_name = "FILE")]
    character: Option<PathBuf>,
}

impl Words {
    /// The outer error is the character's, and the inner the dice's.
    pub(super) fn request(&self) -> anyhow::Result<Result<dice::Request, dice::Error>> {
        let text = self.more.iter().fold(self.text.clone(), |text, word| text + " " + word);
        let file = self.character.as_ref().filter(|_| may_hold_a_name(&text));
        let named = file.map(|file| super::sheet::request(file, &text)).transpose()?.flatten();
        Ok(named.map_or_else(|| games::parse(&text), Ok))
    }
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let refused = |error: dice::Error| {
            let instead = error.offers.clone();
            let error = in_words(error);
            match self.json {
                true => print(json!({ "error": error.to_string(), "instead": instead }))
                    .err()
                    .unwrap_or(error),
                false => error,
            }
        };
        let request = self.dice.request().or_else(|error| {
            if self.json {
                let instead = error.downcast_ref::<NotRolled>().map_or(&[][..], |it| &it.instead);
                print(json!({ "error": error.to_string(), "instead": instead }))?;
            }
            Err(error)
        })?;
        let request = request.map_err(refused)?;
        let outcome = match &self.faces {
            Some(faces) => request.roll_by_hand(faces),
            None => request.roll(&mut Secure),
        };
        let outcome = outcome.map_err(refused)?;
        if !self.json {
            return print(text::reply_for_terminal(&outcome, terminal_language()));
        }
        let listed = outcome.parts().flat_map(|(part, rolls)| request.listed(part, rolls));
        let rolls = Value::from_iter(listed.map(|rolled| to_json(rolled, request.check)));
        print(json!({
            "read_as": request.to_string(),
            "label": request.label,
            "rolls": rolls,
            "notes": Value::from_iter(text::notes_for_terminal(&request, terminal_language())),
            "instead": Value::from_iter(request.typed.offers()),
        }))
    }
}

pub(super) fn in_words(error: dice::Error) -> anyhow::Error {
    anyhow::Error::msg(text::error_for_terminal(&error, terminal_language()))
}

fn to_json(rolled: &Rolled, check: Option<Check>) -> Value {
    if let Some(check) = check.filter(|it| it.counts_points()) {
        let judgement = check.judge(rolled);
        let (success, total) = (judgement.success, judgement.shown_points());
        let quality = total.and_then(|points| check.quality_level(points));
        return json!({ "success": success, "marks": [], "total": total, "quality": quality });
    }
    let names = |marks: Vec<Mark>| Value::from_iter(marks.into_iter().map(Mark::name));
    let success = check.map_or_else(|| rolled.success(), |it| it.judge(rolled).success);
    let mut marks = rolled.marks();
    // A check on a plain d20 carries no mark by itself.
    if let Some(mark) = check.and_then(|it| it.judge(rolled).mark()) {
        marks.extend((!marks.contains(&mark)).then_some(mark));
    }
    let mut roll = json!({ "success": success, "marks": names(marks) });
    match rolled {
        Rolled::Sum(sum) => roll["total"] = sum.total.into(),
        Rolled::Check(left, _, right) => {
            roll["total"] = left.total.into();
            roll["against"] = json!({ "total": right.total, "marks": names(rolled.right_marks()) });
        }
        Rolled::Custom(custom, _, reading) => {
            roll["total"] = reading.total.into();
            if let Some(target) = custom.dice().target() {
                roll["against"] = json!({ "total": target, "marks": [] });
            }
            if let Some((name, figure)) = reading.figure {
                roll[name] = figure.into();
            }
        }
        Rolled::Zones(faces, die) => {
            roll["zones"] = faces.iter().map(|&face| Zone::of(face, *die).name()).collect();
        }
    }
    roll
}
