//! A fight that starts with a table's party in it.

use super::leading::{create, room_for_a_fight};
use crate::features::gm::Seat;
use crate::features::initiative::fair_rolls;
use crate::features::initiative::rules::{Change, Combatant, Initiative, LONGEST_NAME, Side};
use crate::features::initiative::text::{self, OrRefuse};
use crate::games::Game;
use crate::games::sheet::character::Character;
use crate::platform::discord::markdown::{bold, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply};
use crate::service::outbox::Outgoing;

/// `party` gives its game and its heroes, once it has made sure that the caller leads it. Those of another
/// game, or without an initiative, are named, and can tap **Join**.
pub async fn start(
    context: &Context,
    party: impl Future<Output = Result<(&'static Game, Vec<(Seat, Character)>), Failure>>,
) -> Handled {
    let (party, table) = tokio::join!(biased; party, room_for_a_fight(context));
    let ((game, heroes), table) = (party?, table?);
    let (game, language) = (game.for_fights(), context.language);
    let mut open = create(context, game, table);
    let (mut entering, mut left_out) = (Vec::new(), Vec::new());
    for (seat, character) in heroes {
        let (sheet, name) = (character.sheet.in_a_fight(), shorten(&seat.hero, LONGEST_NAME));
        let written = character.sheet.values.initiative.clone();
        let Some(written) = written.filter(|_| sheet.game.for_fights() == game) else {
            left_out.push(bold(&name));
            continue;
        };
        let fixed = written.parse().ok();
        let dice = fixed.is_none().then(|| sheet.game.state.rules.initiative_dice(&sheet, written));
        let initiative =
            Initiative { value: fixed.unwrap_or(0), base: fixed.unwrap_or(0), dice: None };
        let side = Side::Hero { player: seat.holders.owner, character: Some(character.id) };
        let hero = Combatant::new(name.into(), side, initiative, sheet);
        entering.push((Combatant { borrower: seat.holders.borrower, ..hero }, dice));
        open.stored.admit(character);
    }
    let due =
        Vec::from_iter(entering.iter().filter_map(|(hero, dice)| Some((hero, dice.as_deref()?))));
    let (rolled, shown) = fair_rolls::new_round(context, &due, open.language()).await?;
    shown
        .into_iter()
        .for_each(|text| Outgoing::to_channel(open.stored.channel, text).send(&context.work));
    let (mut fight, mut rolled) = (open.fight().clone(), rolled.into_iter());
    for (hero, dice) in entering {
        let initiative =
            dice.and_then(|_| rolled.next()).map_or(hero.initiative.clone(), |it| it.1);
        fight.join(Combatant { initiative, ..hero }).or_refuse(context)?;
    }
    open.keep(Change::Enter, fight).await?;
    open.post_list();
    let missing = (!left_out.is_empty())
        .then(|| t!(language, "init-party-left-out", names = left_out.join(", ")));
    let lines = Vec::from_iter([t!(language, "init-party-started")].into_iter().chain(missing));
    Ok(Reply::private(
        Message::text(lines.join("\n")).buttons([text::add_foes_button(open.stored.id, language)]),
    ))
}
