//! `/check`: a subcommand for each game that has a form for it. `roll` does the rest as for any roll.

use std::fmt::{self, Display};
use std::str::FromStr;

use futures_util::future::BoxFuture;

use crate::features::roll::{self, Again, Plan, Visibility};
use crate::games::check_form::{Answers, CheckForm, Field, FieldKind};
use crate::games::{GAMES, Game};
use crate::platform::discord::limits;
use crate::platform::text::shorten;
use crate::service::dispatch::{
    ButtonKind, Command, Context, Declaration, Feature, Handled, Opt, refusal,
};

/// **Roll again**, with the check and its label, so that nothing has to be stored for it.
const AGAIN: ButtonKind<(Packed, String)> = ButtonKind::new("check");

/// The game and the answers to its form, with commas between them: `ilaris,8,16,false,point`.
#[derive(Clone)]
struct Packed(&'static Game, Answers);

pub fn feature() -> Feature {
    let commands = GAMES.iter().filter_map(|&game| {
        let form = game.check.as_ref()?;
        let command = Command::slash(form.command, handler(game, form));
        let command = form.fields.iter().map(declaration).fold(command, Command::option);
        Some(command.option(roll::LABEL).option(roll::VISIBILITY))
    });
    Feature::new("dice")
        .pages(GAMES.iter().filter_map(|game| game.words.help))
        .button(AGAIN, roll_again)
        .commands(commands)
}

fn declaration(field: &Field) -> Declaration {
    fn declare<T>(option: Opt<T>, field: &Field) -> Declaration {
        if field.is_required { option.required().into() } else { option.into() }
    }
    match field.kind {
        FieldKind::Number { least, most } => {
            declare(Opt::<i32>::integer(field.name, least.into()..=most.into()), field)
        }
        FieldKind::Switch => declare(Opt::switch(field.name), field),
        FieldKind::Numbers => declare(Opt::text(field.name), field),
        FieldKind::Choice(choices) => {
            Declaration::among(declare(Opt::text(field.name), field), choices)
        }
    }
}

fn handler(
    game: &'static Game,
    form: &'static CheckForm,
) -> impl for<'a> Fn(&'a Context) -> BoxFuture<'a, Handled> {
    move |context| {
        let answers = Answers::new(form, |field| match field.kind {
            FieldKind::Number { .. } => {
                context.option(Opt::<i32>::integer(field.name, 0..=0)).map(|it| it.to_string())
            }
            FieldKind::Switch => context.option(Opt::switch(field.name)).map(|it| it.to_string()),
            FieldKind::Numbers | FieldKind::Choice(_) => context.option(Opt::text(field.name)),
        });
        Box::pin(perform(context, Packed(game, answers), roll::label(context), false))
    }
}

async fn roll_again(context: &Context, (packed, label): (Packed, String)) -> Handled {
    perform(context, packed, label, true).await
}

async fn perform(context: &Context, packed: Packed, label: String, was_pressed: bool) -> Handled {
    let mut request =
        packed.1.request().map_err(|complaint| refusal(complaint(context.language)))?;
    // A label that does not fit is cut short.
    let button = (0..=limits::CUSTOM_ID)
        .rev()
        .find_map(|length| AGAIN.id_if_it_fits((packed.clone(), shorten(&label, length).into())));
    request.label = (!label.is_empty()).then_some(label);
    let plan = Plan {
        request: &request,
        kind: request.check.and_then(|it| it.kind()),
        visibility: Visibility::of(context),
    };
    roll::perform(context, plan, Again { button, was_pressed }).await
}

impl Display for Packed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.0, self.1.packed())
    }
}

impl FromStr for Packed {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let unpack = || {
            let (game, answers) = text.split_once(',')?;
            let game: &'static Game = game.parse().ok()?;
            Some(Self(game, Answers::unpack(game.check.as_ref()?, answers)?))
        };
        unpack().ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::check::{Advantage, Check, Fate, Kind};

    #[test]
    fn the_ids_in_old_messages_keep_their_meaning() {
        let attributes = [12, 13, 14];
        let advantage = Some(Advantage::Disadvantage);
        for (id, check) in [
            (
                "ilaris,8,16,true,point",
                Check::Ilaris {
                    value: 8,
                    difficulty: Some(16),
                    combat: true,
                    fate: Some(Fate::Point),
                },
            ),
            (
                "ilaris,-2,,false,",
                Check::Ilaris { value: -2, difficulty: None, combat: false, fate: None },
            ),
            ("dsa4,12/13/14,7,-3", Check::Dsa4 { attributes, skill: 7, penalty: -3 }),
            ("dsa5,12/13/14,7,2", Check::Dsa5 { attributes, skill: 7, modifier: 2 }),
            (
                "dnd5e,save,-9,15,disadvantage",
                Check::Dnd5e { kind: Kind::Save, modifier: -9, dc: Some(15), advantage },
            ),
            ("pf2e,skill,9,20", Check::Pf2e { kind: Kind::Skill, modifier: 9, dc: Some(20) }),
        ] {
            assert_eq!(
                id.parse::<Packed>().unwrap().1.request().ok(),
                Some(check.request()),
                "{id}"
            );
        }
        for forged in ["pf2e,skill,2147483647,", "pf2e,ability,1,", "pf2e,skill,1,2,3", "blades,2"]
        {
            assert!(forged.parse::<Packed>().is_err(), "{forged}");
        }
    }
}
