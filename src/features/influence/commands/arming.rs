//! Arming a fudge for one player or for all: by `/fudge add`, or by the panel's **Add**.

use strum::{Display, EnumString, VariantArray};

use super::fudge::allowed;
use super::{options, players};
use crate::features::gm::{self, Access, Table, TableId};
use crate::features::influence::rules::formula::Formula;
use crate::features::influence::rules::fudge::{self, Aim, DEFAULT_DIE, MAX_AT_A_TABLE, Target};
use crate::features::influence::store::fudges;
use crate::features::influence::text;
use crate::platform::discord::component::{Button, Menu, MenuOption};
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::{bold, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply, refusal};

pub const ADD: ButtonKind<(TableId,)> = ButtonKind::new("fudge-add");
pub const PICK_PLAYER: ButtonKind<(TableId,)> = ButtonKind::new("fudge-whom");
pub const ARM: ButtonKind<(TableId, UserId, Quick)> = ButtonKind::new("fudge-arm");

const EVERYONE: UserId = UserId(0);
const LONGEST_NAME: usize = 32;
/// One player's warning tells the GM what to change for all.
const MAX_WARNINGS: usize = 3;

#[derive(Clone, Copy, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Quick {
    Pass,
    Fail,
    High,
    Low,
}

enum Whom {
    Named(UserId, String),
    /// One of the table's players, the caller, or [`EVERYONE`].
    Picked(UserId),
}

pub async fn run(context: &Context) -> Handled {
    let (table, language) = (gm::own_table(context, Access::Change).await?, context.language);
    allowed(context, &table)?;
    let whom = match context.option(options::PLAYER) {
        Some(player) if player.is_bot => return Err(refusal(t!(language, "fudge-bot"))),
        Some(player) => Whom::Named(player.id, player.name),
        None => Whom::Picked(EVERYONE),
    };
    let formula = context.required(options::FORMULA)?.parse();
    let aim = Aim {
        formula: formula.map_err(|problem| refusal(text::fudge::unreadable(problem, language)))?,
        target: context.option(options::TYPE).unwrap_or(Target::Total),
        die: context.option(options::FUDGED_DIE).unwrap_or(DEFAULT_DIE),
        no_crits: context.option(options::NO_CRITS).unwrap_or(false),
    };
    let is_persistent = context.option(options::PERSISTENT).unwrap_or(false);
    Ok(Reply::private(arm(context, &table, whom, aim, is_persistent).await?))
}

pub async fn ask_whom(context: &Context, (id,): (TableId,)) -> Handled {
    let (table, language) =
        (gm::table_of_button(context, id, Access::Read).await?, context.language);
    allowed(context, &table)?;
    let players = players::of(context, &table).await?.all;
    let everyone = (!players.is_empty()).then(|| (EVERYONE, t!(language, "fudge-everyone")));
    let all =
        everyone.into_iter().chain(players).chain([(context.user, t!(language, "fudge-yourself"))]);
    let question = t!(language, "fudge-whom");
    let menu = Menu::new(
        PICK_PLAYER.id((id,)),
        &question,
        all.map(|(id, name)| MenuOption::new(name, id)),
    );
    Ok(Reply::update(Message::text(question).menu(menu)))
}

pub async fn ask_what(context: &Context, (id,): (TableId,)) -> Handled {
    gm::table_of_button(context, id, Access::Read).await?;
    let (player, language) = (context.picked()?, context.language);
    let button = |it: &Quick| {
        Button::new(ARM.id((id, player, *it)), t!(language, "fudge-quick", wish = it.to_string()))
    };
    Ok(Reply::update(
        Message::text(t!(language, "fudge-what")).buttons(Quick::VARIANTS.iter().map(button)),
    ))
}

pub async fn press(context: &Context, (id, player, quick): (TableId, UserId, Quick)) -> Handled {
    let table = gm::table_of_button(context, id, Access::Change).await?;
    allowed(context, &table)?;
    let (formula, target) = match quick {
        Quick::Pass => (Formula::Verdict(true), Target::Total),
        Quick::Fail => (Formula::Verdict(false), Target::Total),
        Quick::High => (Formula::HIGH, Target::Raw),
        Quick::Low => (Formula::LOW, Target::Raw),
    };
    let aim = Aim { formula, target, die: DEFAULT_DIE, no_crits: true };
    let armed = arm(context, &table, Whom::Picked(player), aim, false).await?;
    Ok(Reply::update(Message::text(armed).buttons(super::panel_buttons(id, context.language))))
}

/// Each player gets a fudge of their own, which is spent apart. Returns what the GM is told.
async fn arm(
    context: &Context,
    table: &Table,
    whom: Whom,
    aim: Aim,
    is_persistent: bool,
) -> Result<String, Failure> {
    let (tx, language) = (context.tx(), context.language);
    let (known, present, is_paused, undelivered) = tokio::try_join!(
        players::of(context, table),
        fudges::all(tx, table.id),
        fudges::is_paused(tx, table.id),
        gm::delivery_warning(context, table)
    )?;
    let players = match whom {
        Whom::Named(id, name) => vec![(id, name)],
        Whom::Picked(id) if id == context.user => vec![(id, context.name.clone())],
        Whom::Picked(id) => {
            known.all.into_iter().filter(|it| id == EVERYONE || id == it.0).collect()
        }
    };
    if players.is_empty() {
        return Err(refusal(t!(language, "fudge-nobody")));
    }
    let full = || refusal(t!(language, "fudge-full", most = MAX_AT_A_TABLE));
    fudge::giving_way(&present, players.len())
        .ok_or_else(full)?
        .into_iter()
        .for_each(|it| fudges::delete(tx, it));
    players
        .iter()
        .for_each(|(id, name)| fudges::add(tx, table.id, (*id, name), aim, is_persistent));

    let name_of = |it: &(UserId, String)| bold(&shorten(&it.1, LONGEST_NAME));
    let names = Vec::from_iter(players.iter().map(name_of)).join(", ");
    let (at, wish) = (table.channel.mention(), text::fudge::aim(aim, language));
    let armed = match (players.len(), is_persistent) {
        (1, true) => t!(language, "fudge-armed-persistent", player = names, table = at, aim = wish),
        (1, false) => t!(language, "fudge-armed", player = names, table = at, aim = wish),
        (_, is_persistent) => {
            t!(
                language,
                "fudge-armed-for-each",
                players = names,
                table = at,
                aim = wish,
                is_persistent = is_persistent.to_string()
            )
        }
    };
    let unlikely = players.iter().filter_map(|player| {
        let usual = known.usual_rolls.iter().filter(|it| it.0 == player.0).map(|it| it.1.as_str());
        let roll = aim.out_of_reach_of(usual)?;
        Some(text::fudge::out_of_reach(&name_of(player), roll, language))
    });
    let remarks = [
        text::fudge::warning(aim, language),
        (context.option(options::FUDGED_DIE).is_some() && !aim.has_die())
            .then(|| t!(language, "fudge-die-unused")),
        is_paused.then(|| t!(language, "fudge-is-paused")),
        undelivered,
    ];
    let lines =
        [armed].into_iter().chain(unlikely.take(MAX_WARNINGS)).chain(remarks.into_iter().flatten());
    Ok(Vec::from_iter(lines).join("\n"))
}
