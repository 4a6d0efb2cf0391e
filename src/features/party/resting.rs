//! **Rest**: everyone rests, in one message that a GM can undo.

use super::store::{changes_of, keep_change};
use super::{Heroes, game_of, led_party};
use crate::dice::{self, Request};
use crate::features::gm::{self, Access, Table};
use crate::features::roll::{self, Owner, Visibility};
use crate::features::sheet::{self, Among, Roller, text::state};
use crate::games::sheet::character::CharacterId;
use crate::games::state::Change;
use crate::games::state::rest::RestRule;
use crate::platform::discord::component::Button;
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::InteractionId;
use crate::platform::discord::markdown::{bold, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply, refusal};

/// With the rest's id, and the tap that offered it. A second tap on it is refused.
pub const TAKE: ButtonKind<(String, InteractionId)> = ButtonKind::new("party-rest-take");
pub const UNDO: ButtonKind<(InteractionId,)> = ButtonKind::new("party-rest-undo");

/// So that twelve fit into one embed.
const LONGEST_LINE: usize = 320;

pub async fn open(context: &Context, (): ()) -> Handled {
    let ((_, heroes), language): ((_, Heroes), _) =
        (led_party(context, Access::Read).await?, context.language);
    let rests = game_of(context, &heroes)?.state.rests;
    if rests.is_empty() {
        return Err(refusal(t!(language, "party-no-rests")));
    }
    let button = |rest: &RestRule| {
        Button::new(TAKE.id((rest.id.into(), context.id)), (rest.label)(language))
    };
    Ok(Reply::private(
        Message::text(t!(language, "party-which-rest")).buttons(rests.iter().map(button)),
    ))
}

pub async fn take(context: &Context, (kind, id): (String, InteractionId)) -> Handled {
    let (table, mut heroes, earlier) = load(context, id).await?;
    if !earlier.is_empty() {
        return Err(refusal(t!(context.language, "party-has-rested")));
    }
    let (language, mut lines) = (table.public_language, Vec::new());
    let (mut resting, mut request, mut owners) = (Vec::new(), Request::of(Vec::new()), Vec::new());
    for hero in &mut heroes {
        let sheet = &hero.character.sheet;
        let Some(rest) = sheet.game.state.rests.iter().find(|it| it.id == kind) else {
            lines.push(t!(language, "party-other-game", name = bold(&sheet.name)));
            continue;
        };
        match (rest.dice)(sheet) {
            Err(error) => {
                lines.push(format!("{}: {}", bold(&sheet.name), state::no_rest(error, language)))
            }
            Ok(all) => {
                let first = request.parts.len();
                for dice in all {
                    request
                        .parts
                        .extend(dice::parse_strictly(&dice).map_err(anyhow::Error::from)?.parts);
                    owners.push(Owner {
                        player: hero.owner(context).player,
                        hero: sheet.name.clone(),
                        label: (rest.label)(language),
                    });
                }
                resting.push((hero, rest, first..request.parts.len()));
            }
        }
    }
    let Some(title) = resting.first().map(|it| (it.1.label)(language)) else {
        return Err(refusal(shorten(&lines.join("\n"), 4 * LONGEST_LINE).into_owned()));
    };
    let resolved = match request.parts.is_empty() {
        true => None,
        false => Some(roll::resolve_fairly(context, &request, Visibility::Public, &owners).await?),
    };
    for (hero, rest, rolls) in resting {
        let mut changed = hero.character.sheet.clone();
        let remark =
            changed.rest(rest, resolved.as_ref().map_or(&[], |it| &it.outcome.rolls[rolls]));
        keep_change(
            context,
            &table,
            hero.character.id,
            id,
            &Change::between(&hero.character.sheet.state, &changed.state),
        );
        let changes = hero.keep(context, changed, language);
        let line = [state::changed(&hero.character.sheet, &changes, language)]
            .into_iter()
            .chain(remark.map(|it| it(language)));
        lines.push(Vec::from_iter(line).join(" "));
    }
    let text =
        [format!("🛏️ {title}")].into_iter().chain(resolved.map(|it| roll::words(&it, language)));
    let undo = Button::new(UNDO.id((id,)), t!(language, "party-undo"));
    Ok(Reply::public(with_lines(Vec::from_iter(text).join("\n"), &lines).buttons([undo])))
}

/// It takes back what the rest changed, and leaves alone what has happened since.
pub async fn undo(context: &Context, (id,): (InteractionId,)) -> Handled {
    let (table, mut heroes, changes) = load(context, id).await?;
    let (language, mut lines) = (table.public_language, Vec::new());
    for (character, change) in changes {
        let hero = heroes.iter_mut().find(|it| it.character.id == character);
        let (Some(hero), false) = (hero, change.is_empty()) else { continue };
        let mut changed = hero.character.sheet.clone();
        changed.apply(&change.inverse());
        changed.settle();
        keep_change(context, &table, character, id, &Change::default());
        let changes = hero.keep(context, changed, language);
        lines.push(state::changed(&hero.character.sheet, &changes, language));
    }
    if lines.is_empty() {
        return Err(refusal(t!(context.language, "party-nothing-to-undo")));
    }
    // The rest's dice stay where they are, since a seal may have numbered them.
    Ok(Reply::public(with_lines(
        t!(language, "party-rest-undone", gm = bold(&context.name)),
        &lines,
    )))
}

fn with_lines(text: String, lines: &[String]) -> Message {
    let lines = Vec::from_iter(lines.iter().map(|it| shorten(it, LONGEST_LINE)));
    Message::text(text).embed(Embed::new().description(lines.join("\n")))
}

/// The table, its heroes, and what the rest with this id has changed if it is their last.
async fn load(
    context: &Context,
    id: InteractionId,
) -> Result<(Table, Vec<Roller>, Vec<(CharacterId, Change)>), Failure> {
    let changes = async { Ok(changes_of(context, id).await?) };
    let loaded = tokio::try_join!(biased; gm::led_table_here(context, Access::Change), Roller::of_party(context, Among::All), changes)?;
    match &loaded.1[..] {
        [] => Err(refusal(t!(context.language, "party-is-empty"))),
        heroes if heroes.iter().any(sheet::Roller::is_in_public) => {
            Err(refusal(t!(context.language, "party-is-fighting")))
        }
        _ => Ok(loaded),
    }
}
