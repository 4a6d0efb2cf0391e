//! **Ask**: `/gm ask` without typing.

use super::{game_of, led_party};
use crate::features::gm::Access;
use crate::features::group_roll;
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::limits::MENU_OPTIONS;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply};

/// Each has whether the roll is blind, and its difficulty, which is empty for none. The menus of rolls are numbered.
pub const PICK_ROLL: ButtonKind<(bool, String, usize)> = ButtonKind::new("party-ask-roll");
pub const SET: ButtonKind<(bool, String)> = ButtonKind::new("party-ask-set");
pub const PICK_DIFFICULTY: ButtonKind<(bool,)> = ButtonKind::new("party-ask-difficulty");

/// The other two rows are the difficulty's and the switch's.
const MENUS: usize = 3;
const NO_DIFFICULTY: &str = "none";

pub async fn open(context: &Context, (): ()) -> Handled {
    Ok(Reply::private(panel(context, false, None).await?))
}

pub async fn set(context: &Context, (is_blind, difficulty): (bool, String)) -> Handled {
    Ok(Reply::update(panel(context, is_blind, difficulty.parse().ok()).await?))
}

pub async fn pick_difficulty(context: &Context, (is_blind,): (bool,)) -> Handled {
    set(context, (is_blind, context.picked()?)).await
}

pub async fn pick_roll(
    context: &Context,
    (is_blind, difficulty, _): (bool, String, usize),
) -> Handled {
    group_roll::ask(
        context,
        context.picked()?,
        difficulty.parse::<i16>().ok().map(i32::from),
        is_blind,
    )
    .await
}

async fn panel(
    context: &Context,
    is_blind: bool,
    difficulty: Option<i32>,
) -> Result<Message, Failure> {
    let ((_, heroes), language) = (led_party(context, Access::Read).await?, context.language);
    let usual = game_of(context, &heroes)?.difficulties.iter().map(|&it| {
        MenuOption::new(t!(language, "party-difficulty", value = it), it)
            .selected(Some(it) == difficulty)
    });
    let none = MenuOption::new(t!(language, "party-no-difficulty"), NO_DIFFICULTY)
        .selected(difficulty.is_none());
    let difficulties = Menu::new(
        PICK_DIFFICULTY.id((is_blind,)),
        t!(language, "party-no-difficulty"),
        [none].into_iter().chain(usual),
    );
    let difficulty = difficulty.map(|it| it.to_string()).unwrap_or_default();
    let blind = Button::new(
        SET.id((!is_blind, difficulty.clone())),
        t!(language, "party-blind", is_blind = is_blind.to_string()),
    );
    let mut message = Message::text(t!(language, "party-ask-which"))
        .menu(difficulties)
        .buttons([blind.style(if is_blind { Style::Success } else { Style::Secondary })]);
    // The first menu has the favourites, and the others are in the order of the alphabet.
    let mut names = group_roll::names_for(&heroes);
    names.truncate(MENUS * MENU_OPTIONS);
    names.get_mut(MENU_OPTIONS..).unwrap_or_default().sort();
    for (number, names) in names.chunks(MENU_OPTIONS).enumerate() {
        let title = match names {
            [first, .., last] if number > 0 => format!("{first} … {last}"),
            _ => t!(language, "party-ask-pick"),
        };
        let id = PICK_ROLL.id((is_blind, difficulty.clone(), number));
        message =
            message.menu(Menu::new(id, title, names.iter().map(|it| MenuOption::new(it, it))));
    }
    Ok(message)
}
