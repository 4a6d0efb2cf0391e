//! The players' side: a roll for each hero, or for each player who has none in the party.

use super::drawing;
use super::own_roll::{OwnRoll, OwnRolls};
use super::store::{self, Answer, GroupRoll};
use super::text::{self, LONGEST_ROLLER};
use crate::dice;
use crate::features::gm::{self, Access, Seat, Table, seats};
use crate::features::roll::{self, Plan, Resolved, Visibility};
use crate::features::sheet;
use crate::games::rolling::{Boosts, joined};
use crate::games::sheet::character::CharacterId;
use crate::games::sheet::roll::SheetRoll;
use crate::platform::discord::component::MenuOption;
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::{InteractionId, MessageId};
use crate::platform::discord::markdown::{escape, shorten};
use crate::platform::discord::modal::Modal;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{ButtonKind, Context, Failure, Field, Handled, Opt, Reply, refusal};

const LONGEST_RESULT: usize = 250;
const MAX_ANSWERS: usize = 25;

const DICE: Opt<String> = Opt::text("dice");
const PICKED: Opt<String> = Opt::text("roll");
pub const FORM: ButtonKind<(InteractionId,)> = ButtonKind::new("ask-form");
/// The same form for one of the party's heroes.
pub const HERO_FORM: ButtonKind<(InteractionId, CharacterId)> = ButtonKind::new("ask-hero-form");

/// A group roll, whose table cannot change.
struct Open {
    /// Its message, if the outbox may edit that. If not, answers wait in line, and each reply is the update.
    message: Option<MessageId>,
    table: Table,
    roll: GroupRoll,
    answers: Vec<Answer>,
    party: Vec<Seat>,
}

pub async fn roll(context: &Context, (id,): (InteractionId,)) -> Handled {
    let (open, own) = load(context, id, None).await?;
    if open.roll.is_blind && open.table.is_led_by(context.user) {
        return Ok(Reply::private(text::with_results(&open.roll, &open.answers, context.language)));
    }
    begin(context, open, own).await
}

pub async fn roll_for(context: &Context, (id,): (InteractionId,)) -> Handled {
    let (open, own) = load(context, id, Some(context.picked()?)).await?;
    begin(context, open, own).await
}

async fn load(
    context: &Context,
    id: InteractionId,
    hero: Option<CharacterId>,
) -> Result<(Open, OwnRolls), Failure> {
    let (open, (), own) = tokio::try_join!(biased; Open::lock(context, id), roll::expect_roll(context), OwnRolls::load(context, hero))?;
    let own = own.for_next_hero(context, &open.answers);
    Ok((open, own))
}

async fn begin(context: &Context, open: Open, own: OwnRolls) -> Handled {
    open.require_place(context, &own)?;
    match own.find(context, &open.roll, &open.roll.asked.name)? {
        Some(own) => open.answer(context, &own).await,
        None => Ok(Reply::modal(form(context, &own, &open.roll))),
    }
}

/// Asks for the dice, and offers the rolls that start with the name if there are several.
fn form(context: &Context, own: &OwnRolls, roll: &GroupRoll) -> Modal {
    let id = own.seat().map_or(FORM.id((roll.id,)), |it| HERO_FORM.id((roll.id, it.character)));
    let (asked, language) = (&roll.asked, context.language);
    let (mut modal, several) = (Modal::new(id, &asked.name), own.matching(&asked.name));
    let dice = if several.is_empty() {
        DICE.required().line(t!(language, "ask-field"))
    } else {
        let option = |it: &SheetRoll| MenuOption::new(&it.name, &it.name).description(&*it.dice);
        modal = modal.input(PICKED.menu(t!(language, "ask-field"), several.iter().map(option)));
        DICE.line(t!(language, "ask-field-other"))
    };
    let name = own.character().map(|it| shorten(&it.sheet.name, LONGEST_ROLLER).into_owned());
    let kept = match name {
        _ if !own.can_keep(context, &asked.name) => t!(language, "ask-field-not-kept"),
        Some(name) => t!(language, "ask-field-kept-with", name = name),
        None => t!(language, "ask-field-kept"),
    };
    modal.input(dice.description(kept).placeholder(own.game_for_answers().words.value_example))
}

pub async fn roll_with_form(context: &Context, (id,): (InteractionId,)) -> Handled {
    submit(context, id, None).await
}

pub async fn roll_for_with_form(
    context: &Context,
    (id, hero): (InteractionId, CharacterId),
) -> Handled {
    submit(context, id, Some(hero)).await
}

async fn submit(context: &Context, id: InteractionId, hero: Option<CharacterId>) -> Handled {
    sheet::lock_own(context);
    let (open, own) = load(context, id, hero).await?;
    open.require_place(context, &own)?;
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
        let message = context.pressed_if_editable(&Embed::new().description("…").into());
        let table = gm::table_if_any(
            context,
            if message.is_some() { Access::Roll } else { Access::Change },
        );
        let party = seats::at(tx, context.place.channel, context.place.thread_of);
        let (table, roll, answers, party) =
            tokio::try_join!(biased; table, store::read(tx, id), store::answers(tx, id), party)?;
        match table.zip(roll) {
            Some((table, roll)) if table.id == roll.table => {
                Ok(Self { message, table, roll, answers, party })
            }
            _ => Err(refusal(t!(context.language, "ask-gone"))),
        }
    }

    fn require_place(&self, context: &Context, own: &OwnRolls) -> Result<(), Failure> {
        if own.has_answered(context, &self.answers) {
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
        let mut answer = if own.is_too_hard {
            let in_full = t!(language, "ask-too-hard");
            Answer {
                in_full,
                in_short: "⛔".into(),
                has_passed: Some(false),
                ..blank_answer(context, own)
            }
        } else {
            // A recap shows the roll without the message that names it.
            let names = own
                .hero
                .iter()
                .map(|it| &it.character.sheet.name)
                .chain([&self.roll.asked.name])
                .chain(&own.request.label);
            let named = dice::Request {
                label: Some(joined(names.map(String::as_str))),
                ..own.request.clone()
            };
            let plan = Plan { request: &named, kind: own.kind, visibility };
            let mut resolved =
                roll::resolve_for(context, own.owner(context), plan, &mut context.work.chance())
                    .await?;
            resolved.outcome.request = &own.request;
            let mut answer = answer_of(context, own, &resolved, language);
            if let Some((mut roller, roll)) =
                own.hero.clone().zip(own.roll.clone()).filter(|_| !self.roll.is_blind)
            {
                let mut after = roller.character.sheet.clone();
                after.after_roll(&roll, Boosts::default(), Some(&resolved.outcome));
                for change in roller.keep(context, after, language) {
                    answer.in_full += &format!(" · {}", escape(&change));
                }
            }
            answer
        };
        if own.owner(context).player != context.user {
            let by = t!(
                language,
                "ask-rolled-by",
                name = escape(&shorten(&context.name, LONGEST_ROLLER))
            );
            [&mut answer.in_full, &mut answer.in_short]
                .into_iter()
                .for_each(|it| *it += &format!(" · {by}"));
        }
        let shown_in = self.message.map(|it| (context.place.channel, it));
        store::add_answer(context.tx(), self.roll.id, &answer, shown_in);
        if self.roll.is_blind {
            let entry = format!(
                "{}\n**{}** {}",
                text::heading(&self.roll, language),
                escape(&answer.name),
                answer.in_full
            );
            gm::log_quietly(&context.work, &self.table, answer.user, &entry);
        }
        drawing::request(&context.work, self.roll.id);
        if shown_in.is_some() {
            return Ok(Reply::nothing());
        }
        self.answers.push(answer);
        Ok(context.update_in_order(text::for_the_table(
            &self.roll,
            &self.answers,
            &self.party,
            public_language,
        )))
    }
}

fn answer_of(context: &Context, own: &OwnRoll, resolved: &Resolved, language: Language) -> Answer {
    let (outcome, check) = (&resolved.outcome, own.request.check);
    let only = outcome.rolls.first().filter(|_| outcome.rolls.len() == 1);
    // Where only a critical roll has a verdict, a tally of verdicts would count nothing else.
    let roll = &own.request.parts[0].roll;
    let has_passed =
        only.filter(|_| own.request.has_verdict(roll)).and_then(|it| own.request.verdict(roll, it));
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
    let points = only.zip(check).and_then(|(rolled, check)| check.judge(rolled).shown_points());
    let quality = check.zip(points).and_then(|(check, points)| check.quality_level(points));
    Answer {
        quality: quality.filter(|_| has_passed == Some(true)).and_then(|it| it.try_into().ok()),
        in_full: on_one_line(dice::text::reply(outcome, language, LONGEST_RESULT)),
        in_short: on_one_line(Vec::from_iter(in_short.into_iter().flatten()).join(" ")),
        has_passed,
        ..blank_answer(context, own)
    }
}

fn blank_answer(context: &Context, own: &OwnRoll) -> Answer {
    let name = own.hero.as_ref().map_or(&context.name, |it| &it.character.sheet.name);
    Answer {
        user: own.owner(context).player,
        character: own.hero.as_ref().and_then(|it| it.seat.as_ref()).map_or(0, |it| it.character),
        name: shorten(name, LONGEST_ROLLER).into(),
        in_full: String::new(),
        in_short: String::new(),
        has_passed: None,
        quality: None,
    }
}
