//! The question with which `/help` opens, and for each game three steps with buttons that do them.

use crate::features::basics::{self, Opening};
use crate::features::{gm, sheet};
use crate::games::{GAMES, Game};
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{ButtonKind, Context, Feature, Handled, Reply};

const PICK_GAME: ButtonKind<()> = ButtonKind::new("first-game");
const MAKE: ButtonKind<(&'static Game,)> = ButtonKind::new("first-character");
const ROLL: ButtonKind<()> = ButtonKind::new("first-roll");
const OPEN_TABLE: ButtonKind<()> = ButtonKind::new("first-table");

pub fn feature() -> Feature {
    Feature::new(basics::OVERVIEW)
        .provides(Opening(opening))
        .button(PICK_GAME, steps)
        .button(MAKE, make)
        .button(ROLL, roll)
        .button(OPEN_TABLE, open_table)
}

fn opening(language: Language) -> (String, Menu) {
    let games = GAMES.iter().map(|game| MenuOption::new(game.name(language), game));
    (t!(language, "first-question"), Menu::new(PICK_GAME.id(()), t!(language, "first-pick"), games))
}

async fn steps(context: &Context, (): ()) -> Handled {
    let (game, language): (&Game, _) = (context.picked()?, context.language);
    let example = (game.words.sheet_example)(language);
    let text = t!(
        language,
        "first-steps",
        game = game.name(language),
        example = format!("```\n{example}\n```"),
        has_files = game.has_generators().to_string()
    );
    let table = Button::new(OPEN_TABLE.id(()), t!(language, "first-table"));
    let dice = game.words.help.map_or("dice".into(), |(page, _)| format!("dice/{page}"));
    let message = Message::text(text)
        .buttons([
            Button::new(MAKE.id((game,)), t!(language, "first-character")).style(Style::Primary)
        ])
        .buttons([Button::new(ROLL.id(()), t!(language, "first-roll")), table])
        .buttons([
            basics::help_button("", t!(language, "help-start")),
            basics::help_button(&dice, t!(language, "first-dice")),
        ]);
    Ok(Reply::update(message))
}

async fn make(context: &Context, (game,): (&'static Game,)) -> Handled {
    Ok(sheet::form_for_a_new_one(game, context.language))
}

async fn roll(context: &Context, (): ()) -> Handled {
    Ok(Reply::private(sheet::panel(context).await?))
}

async fn open_table(context: &Context, (): ()) -> Handled {
    context.server()?;
    gm::register(context).await
}
