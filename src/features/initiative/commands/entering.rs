//! Heroes join.

use crate::features::gm::Access;
use crate::features::initiative::buttons::JOIN_FORM;
use crate::features::initiative::notation::Amount;
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::options::{
    INITIATIVE, MAX_POINTS, NAME, TYPED_ARMOUR, TYPED_HEALTH,
};
use crate::features::initiative::rules::{Change, Combatant, LONGEST_NAME, Refusal, Side};
use crate::features::initiative::store::FightId;
use crate::features::initiative::text::OrRefuse;
use crate::features::initiative::{fair_rolls, heroes, notation};
use crate::features::sheet::{self, Roller};
use crate::games;
use crate::games::Game;
use crate::games::sheet::Sheet;
use crate::games::sheet::character::Character;
use crate::games::state::harm::{ARMOUR, Vitals};
use crate::platform::discord::markdown::{escape, shorten};
use crate::platform::discord::modal::Modal;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Field, Handled, Opt, Reply, refusal};

enum Arrival {
    Character(Box<Character>),
    /// A hero who is known to this fight alone.
    Guest(Box<Sheet>),
}

pub async fn join(context: &Context, (id,): (FightId,)) -> Handled {
    let (open, in_use) = load(context, id).await?;
    let game = open.fight().game;
    let character = in_use.filter(|it| it.sheet.game.for_fights() == game);
    let side = Side::Hero { player: context.user, character: character.as_ref().map(|it| it.id) };
    if let Some(present) = open.fight().heroes_of(context.user).find(|it| it.side == side) {
        return Err(Refusal::AlreadyIn(present.name.clone())).or_refuse(context);
    }
    match character.as_ref().and_then(|it| Some((it, it.sheet.values.initiative.as_ref()?))) {
        Some((character, initiative)) => {
            let name = shorten(&character.sheet.name, LONGEST_NAME);
            let reply = enter(
                context,
                open,
                &name,
                Arrival::Character(Box::new(character.clone())),
                initiative,
            )
            .await?;
            // No generator's file has it.
            Ok(
                match game.fight_rules().health.has_armour
                    && heroes::stat(character, ARMOUR).is_none()
                {
                    true => {
                        reply.map(|it| it.line(&t!(context.public_language(), "init-no-armour")))
                    }
                    false => reply,
                },
            )
        }
        None => Ok(Reply::modal(form(context, &open, character.as_ref()))),
    }
}

/// The answers are kept with the character, or make a first one. One of another system or name is
/// left alone.
pub async fn join_with_form(context: &Context, (id,): (FightId,)) -> Handled {
    sheet::lock_own(context);
    let (open, in_use) = load(context, id).await?;
    let (name, game) = (notation::name(context, &context.required(NAME)?)?, open.fight().game);
    let (health, armour) = (points(context, TYPED_HEALTH, 1)?, points(context, TYPED_ARMOUR, 0)?);
    let initiative = context.required(INITIATIVE.required())?;
    let is_meant = |it: &Character| {
        it.sheet.game.for_fights() == game && shorten(&it.sheet.name, LONGEST_NAME) == name
    };
    let armour = armour.filter(|_| game.fight_rules().health.has_armour);
    let mut arrival = Arrival::Guest(
        sheet_with(context, game, Vitals { health, armour, bare_threshold: None })?.into(),
    );
    if in_use.as_ref().is_none_or(is_meant) {
        let [health, armour] = [health, armour].map(|it| it.map(|it| it.to_string()));
        let lines = [
            ("initiative", Some(&initiative)),
            (game.fight_rules().health.stat, health.as_ref()),
            (ARMOUR, armour.as_ref()),
        ];
        let lines = Vec::from_iter(
            lines.into_iter().filter_map(|(name, value)| Some((name, value?.as_str()))),
        );
        let kept = sheet::keep_answers(context, in_use.as_ref(), &lines, (&name, game)).await?;
        arrival = Arrival::Character(Box::new(kept));
    }
    enter(context, open, &name, arrival, &initiative).await
}

pub(super) fn sheet_with(
    context: &Context,
    game: &'static Game,
    vitals: Vitals,
) -> Result<Sheet, Failure> {
    let mut sheet = Sheet::blank("", game);
    sheet.values.stats = game
        .fight_rules()
        .health
        .stats(vitals)
        .map_err(|it| Refusal::of(it, ""))
        .or_refuse(context)?;
    Ok(sheet)
}

/// A number that was typed into the form.
fn points(context: &Context, field: Opt<String>, least: i32) -> Result<Option<i32>, Failure> {
    let Some(typed) = context.option(field) else { return Ok(None) };
    let points = notation::number(&typed).and_then(|it| i32::try_from(it).ok());
    let invalid =
        || refusal(t!(context.language, "init-bad-points", least = least, most = MAX_POINTS));
    points.filter(|it| (least..=MAX_POINTS).contains(it)).map(Some).ok_or_else(invalid)
}

async fn load(
    context: &Context,
    id: FightId,
) -> Result<(OpenFight<'_>, Option<Character>), Failure> {
    let (open, roller) = tokio::try_join!(biased; OpenFight::load(context, Some(id), Access::Change), Roller::load_to_roll(context, None))?;
    Ok((open, roller.map(|it| it.character)))
}

async fn enter(
    context: &Context,
    mut open: OpenFight<'_>,
    name: &str,
    arrival: Arrival,
    initiative: &str,
) -> Handled {
    let (character, sheet) = match arrival {
        Arrival::Guest(sheet) => (None, *sheet),
        Arrival::Character(character) => {
            let (id, sheet) = (character.id, character.sheet.in_a_fight());
            open.stored.admit(*character);
            (Some(id), sheet)
        }
    };
    let (mut fight, language, side) =
        (open.fight().clone(), open.language(), Side::Hero { player: context.user, character });
    let amount = match notation::initiative(context, fight.game, initiative, true).await? {
        Amount::Roll(request) => {
            let dice = sheet.game.state.rules.initiative_dice(&sheet, request.notation());
            Amount::Roll(games::parse_strictly(&dice).unwrap_or(request))
        }
        number => number,
    };
    let (rolled, shown_roll) =
        fair_rolls::initiative(context, &amount, Some((context.user, name, language))).await?;
    let hero = Combatant::new(name.into(), side, rolled, sheet);
    let initiative = hero.initiative.value;
    fight.join(hero).or_refuse(context)?;
    open.keep(Change::Enter, fight).await?;
    let joined = || {
        Reply::private(t!(
            context.language,
            "init-joined",
            name = escape(name),
            initiative = initiative
        ))
    };
    Ok(shown_roll.map_or_else(joined, Reply::public))
}

fn form(context: &Context, open: &OpenFight, character: Option<&Character>) -> Modal {
    let (game, language) = (open.fight().game, context.language);
    let name = shorten(character.map_or(&context.name, |it| &it.sheet.name), LONGEST_NAME);
    let is_rolled = game.initiative.die.is_some().to_string();
    let known = |stat| {
        character.and_then(|it| heroes::stat(it, stat)).map(|it| it.to_string()).unwrap_or_default()
    };
    let health = TYPED_HEALTH.line((game.fight_rules().health.label)(language));
    let armour = game
        .fight_rules()
        .health
        .has_armour
        .then(|| TYPED_ARMOUR.line(t!(language, "init-field-armour")).value(known(ARMOUR)));
    let modal = Modal::new(JOIN_FORM.id((open.stored.id,)), t!(language, "init-join"))
        .input(NAME.line(t!(language, "init-field-name")).value(name))
        .input(INITIATIVE.required().line(t!(
            language,
            "init-field-initiative",
            is_rolled = is_rolled
        )))
        .input(health.value(known(game.fight_rules().health.stat)));
    armour.into_iter().fold(modal, Modal::input)
}
