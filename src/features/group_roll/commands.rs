//! Asking for a roll, and answering.

use super::own_roll::{OwnRoll, OwnRolls};
use super::store::{self, Answer, GroupRoll};
use super::text;
use crate::dice;
use crate::features::gm::{self, Access, Table};
use crate::features::roll::{self, Plan, Resolved, Visibility};
use crate::games::rolling::{Boosts, joined};
use crate::games::sheet::roll::SheetRoll;
use crate::platform::discord::component::MenuOption;
use crate::platform::discord::id::InteractionId;
use crate::platform::discord::markdown::{escape, length, shorten};
use crate::platform::discord::modal::Modal;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{
    ButtonKind, Context, Failure, Field, Handled, Opt, Reply, Required, refusal,
};

const LONGEST_NAME: usize = 70;
const LONGEST_ROLLER: usize = 32;
const LONGEST_RESULT: usize = 250;
const MAX_ANSWERS: usize = 25;

pub const NAME: Required<String> = Opt::text("name").required();
pub const DIFFICULTY: Opt<i32> = Opt::integer("difficulty", -999..=999);
pub const BLIND: Opt<bool> = Opt::switch("blind");
const DICE: Opt<String> = Opt::text("dice");
const PICKED: Opt<String> = Opt::text("roll");
pub const FORM: ButtonKind<(InteractionId,)> = ButtonKind::new("ask-form");

/// A group roll under its table's lock.
struct Open {
    table: Table,
    roll: GroupRoll,
    answers: Vec<Answer>,
}

pub async fn ask(context: &Context) -> Handled {
    let (table, language) = (gm::table_here(context, Access::Change).await?, context.language);
    if table.gm != context.user {
        return Err(refusal(t!(language, "gm-only", gm = table.gm.mention())));
    }
    let name = Vec::from_iter(context.required(NAME)?.split_whitespace()).join(" ");
    if length(&name) > LONGEST_NAME || !name.contains(char::is_alphabetic) {
        return Err(refusal(t!(language, "ask-bad-name", limit = LONGEST_NAME)));
    }
    let roll = GroupRoll {
        id: context.id,
        table: table.id,
        name,
        difficulty: context.option(DIFFICULTY),
        is_blind: context.option(BLIND) == Some(true),
        language: context.public_language(),
    };
    store::create(context.tx(), &roll, context.now());
    Ok(Reply::public(text::for_the_table(&roll, &[], roll.language)))
}

pub async fn roll(context: &Context, (id,): (InteractionId,)) -> Handled {
    let (open, own) = tokio::try_join!(biased; Open::lock(context, id), OwnRolls::load(context))?;
    if open.roll.is_blind && open.table.gm == context.user {
        return Ok(Reply::private(text::with_results(&open.roll, &open.answers, context.language)));
    }
    open.require_place(context)?;
    match own.find(context, &open.roll, &open.roll.name)? {
        Some(own) => open.answer(context, &own).await,
        None => Ok(Reply::modal(form(&own, &open.roll, context.language))),
    }
}

/// Asks for the dice, and offers the rolls that start with the name if there are several.
fn form(own: &OwnRolls, asked: &GroupRoll, language: Language) -> Modal {
    let (mut modal, several) =
        (Modal::new(FORM.id((asked.id,)), &asked.name), own.matching(&asked.name));
    let dice = if several.is_empty() {
        DICE.required().line(t!(language, "ask-field"))
    } else {
        let option = |it: &&SheetRoll| MenuOption::new(&it.name, &it.name).description(&*it.dice);
        modal = modal.input(PICKED.menu(t!(language, "ask-field"), several.iter().map(option)));
        DICE.line(t!(language, "ask-field-other"))
    };
    let name = own.character().map(|it| shorten(&it.sheet.name, LONGEST_ROLLER).into_owned());
    let kept = match name {
        _ if !own.can_keep(&asked.name) => t!(language, "ask-field-not-kept"),
        Some(name) => t!(language, "ask-field-kept-with", name = name),
        None => t!(language, "ask-field-kept"),
    };
    modal.input(dice.description(kept).placeholder(own.game_for_answers().words.value_example))
}

pub async fn roll_with_form(context: &Context, (id,): (InteractionId,)) -> Handled {
    let (open, own) = tokio::try_join!(biased; Open::lock(context, id), OwnRolls::load(context))?;
    open.require_place(context)?;
    let own = match (context.option(PICKED), context.option(DICE)) {
        (Some(name), None) => own.find(context, &open.roll, &name)?,
        (None, Some(dice)) => own.typed(context, &open.roll, &dice).await?,
        _ => None,
    };
    let own = own.ok_or_else(|| refusal(t!(context.language, "ask-one-answer")))?;
    open.answer(context, &own).await
}

impl Open {
    async fn lock(context: &Context, id: InteractionId) -> Result<Self, Failure> {
        let tx = context.tx();
        let (table, roll, answers) = tokio::try_join!(biased;
            gm::table_if_any(context, Access::Change),
            store::read(tx, id),
            store::answers(tx, id)
        )?;
        match table.zip(roll) {
            Some((table, roll)) if table.id == roll.table => Ok(Self { table, roll, answers }),
            _ => Err(refusal(t!(context.language, "ask-gone"))),
        }
    }

    fn require_place(&self, context: &Context) -> Result<(), Failure> {
        if self.answers.iter().any(|it| it.user == context.user) {
            Err(refusal(t!(context.language, "ask-once")))
        } else if self.answers.len() >= MAX_ANSWERS {
            Err(refusal(t!(context.language, "ask-full", limit = MAX_ANSWERS)))
        } else {
            Ok(())
        }
    }

    async fn answer(mut self, context: &Context, own: &OwnRoll) -> Handled {
        let public_language = context.server_language().unwrap_or(self.roll.language);
        let (visibility, language) = match self.roll.is_blind {
            true => (Visibility::Blind, self.table.gm_language),
            false => (Visibility::Public, public_language),
        };
        let answer = if own.is_too_hard {
            let (user, name) = (context.user, roller_name(context, own));
            let in_full = t!(language, "ask-too-hard");
            Answer { user, name, in_full, in_short: "⛔".into(), has_passed: Some(false) }
        } else {
            // A recap shows the roll without the message that names it.
            let names = own.character.iter().chain([&self.roll.name]).chain(&own.request.label);
            let named = dice::Request {
                label: Some(joined(names.map(String::as_str))),
                ..own.request.clone()
            };
            let plan = Plan { request: &named, kind: own.kind, visibility };
            let mut resolved = roll::resolve(context, plan, &mut context.work.chance()).await?;
            resolved.outcome.request = &own.request;
            let mut answer = answer_of(context, own, &resolved, language);
            if let Some((mut roller, roll)) = own.rolled_by.clone().filter(|_| !self.roll.is_blind)
            {
                let mut after = roller.character.sheet.clone();
                after.after_roll(&roll, Boosts::default(), Some(&resolved.outcome));
                for change in roller.keep(context, after, language) {
                    answer.in_full += &format!(" · {}", escape(&change));
                }
            }
            answer
        };
        store::add_answer(context.tx(), self.roll.id, &answer);
        let entry = format!(
            "{}\n**{}** {}",
            text::heading(&self.roll, language),
            escape(&answer.name),
            answer.in_full
        );
        self.answers.push(answer);
        if self.roll.is_blind {
            let (key, list) = (
                format!("group roll {}", self.roll.id),
                text::for_the_gm(&self.roll, &self.answers, language),
            );
            gm::whisper_into_list(&context.work, &self.table, (context.user, &entry), key, &list);
        }
        Ok(context.update_in_order(text::for_the_table(&self.roll, &self.answers, public_language)))
    }
}

fn answer_of(context: &Context, own: &OwnRoll, resolved: &Resolved, language: Language) -> Answer {
    let (outcome, check) = (&resolved.outcome, own.request.check);
    let only = outcome.rolls.first().filter(|_| outcome.rolls.len() == 1);
    let has_passed = only.and_then(|it| own.request.verdict(&own.request.parts[0].roll, it));
    // Where a check counts points, the sum of its dice means nothing.
    let total =
        only.and_then(|it| it.total()).filter(|_| !check.is_some_and(|it| it.counts_points()));
    let in_short =
        [total.map(|it| it.to_string()), has_passed.map(|it| if it { "✅" } else { "❌" }.into())];
    // The small print names the kind of check, which is the same for everyone.
    let on_one_line = |text: String| {
        let lines = text.lines().filter(|line| !line.starts_with("-# ")).map(String::from);
        Vec::from_iter(lines.chain(resolved.seal_mark())).join(" · ")
    };
    Answer {
        user: context.user,
        name: roller_name(context, own),
        in_full: on_one_line(dice::text::reply(outcome, language, LONGEST_RESULT)),
        in_short: on_one_line(Vec::from_iter(in_short.into_iter().flatten()).join(" ")),
        has_passed,
    }
}

fn roller_name(context: &Context, own: &OwnRoll) -> String {
    shorten(own.character.as_ref().unwrap_or(&context.name), LONGEST_ROLLER).into()
}
