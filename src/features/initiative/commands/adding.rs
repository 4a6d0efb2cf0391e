//! The leader adds foes: typed out, or from those that they have prepared.

use super::entering::sheet_with;
use crate::features::foes::{self, FoeId, Listed, Prepared};
use crate::features::gm::Access;
use crate::features::initiative::buttons::{ADD_COUNT, PICK_PREPARED};
use crate::features::initiative::fair_rolls;
use crate::features::initiative::notation::{self, Amount};
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::options::{self, COUNT, FOE, HIDDEN, INITIATIVE, TOGETHER};
use crate::features::initiative::rules::{Change, Combatant, LONGEST_NAME, Side};
use crate::features::initiative::store::FightId;
use crate::features::initiative::text::{self, OrRefuse};
use crate::games::sheet::{Sheet, names};
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{bold, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply, refusal};

const COUNTS: [usize; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12];

/// Foes of one kind that are about to enter.
struct Arrivals {
    sheet: Sheet,
    /// In place of the sheet's.
    initiative: Option<Amount>,
    count: usize,
    are_hidden: bool,
}

/// The options override what is saved under the name.
pub async fn add(context: &Context) -> Handled {
    let typed_name = names::normalize(&context.required(FOE)?, names::LONGEST + 1);
    let (open, saved) = load(context, None, 0, &typed_name).await?;
    let game = open.fight().game;
    let mut typed = sheet_with(context, game, options::vitals(context))?;
    typed.values = notation::combat_rolls(context, game, "", open.language())
        .await?
        .corrected_by(&typed.values);
    let initiative = match context.option(INITIATIVE) {
        Some(typed) => {
            Some(notation::initiative(context, game, &typed, notation::has_sign(&typed)).await?)
        }
        None => None,
    };
    let is_of_another_game =
        |it: &Prepared| matches!(it, Prepared::Foe(sheet) if sheet.game.for_fights() != game);
    let mut arrivals = match saved.filter(|it| !is_of_another_game(it)) {
        Some(prepared) => arrivals_of(context, prepared)?,
        None => {
            typed.name = notation::name(context, &typed_name)?;
            // Where initiative is rolled, a number is this fight's result.
            typed.values.initiative = match &initiative {
                Some(Amount::Roll(request)) => Some(request.notation()),
                Some(Amount::Number(number)) if game.initiative.die.is_none() => {
                    Some(number.to_string())
                }
                _ => None,
            };
            foes::keep_typed(context, &typed);
            arrivals_of(context, Prepared::Foe(typed.clone()))?
        }
    };
    for group in &mut arrivals {
        group.sheet.values = std::mem::take(&mut group.sheet.values).corrected_by(&typed.values);
        group.initiative.clone_from(&initiative);
        group.count = context.option(COUNT).unwrap_or(group.count);
        group.are_hidden = context.option(HIDDEN).unwrap_or(group.are_hidden);
    }
    Ok(Reply::private(
        enter(context, open, arrivals, context.option(TOGETHER) == Some(true)).await?,
    ))
}

pub async fn suggest(context: &Context, typed: String) -> Result<Vec<String>, Failure> {
    let all = prepared_for(context, None).await?.into_iter().map(|it| it.name);
    Ok(names::search(&typed, all.collect(), |name| name))
}

/// **Add foes**
pub async fn offer(context: &Context, (id,): (FightId,)) -> Handled {
    let (all, language) = (prepared_for(context, Some(id)).await?, context.language);
    if all.is_empty() {
        return Err(refusal(t!(language, "init-nothing-prepared")));
    }
    let has_more = all.len() > limits::ROWS * limits::MENU_OPTIONS;
    let question = Message::text(t!(language, "init-which-foes", has_more = has_more.to_string()));
    let menus =
        all.chunks(limits::MENU_OPTIONS).take(limits::ROWS).enumerate().map(|(page, some)| {
            let option = |it: &Listed| {
                MenuOption::new(
                    format!("{}{}", if it.is_encounter { "⚔️ " } else { "" }, it.name),
                    it.id,
                )
            };
            Menu::new(
                PICK_PREPARED.id((id, page)),
                format!("{} …", some[0].name),
                some.iter().map(option),
            )
        });
    Ok(Reply::private(menus.fold(question, Message::menu)))
}

/// An encounter enters at once, and a foe asks how many.
pub async fn pick(context: &Context, (id, _): (FightId, usize)) -> Handled {
    let (foe, language) = (context.picked()?, context.language);
    match load(context, Some(id), foe, "").await? {
        (_, None) => Err(refusal(t!(language, "foes-gone"))),
        (_, Some(Prepared::Foe(sheet))) => {
            let open = COUNTS.map(|count| {
                Button::new(ADD_COUNT.id((id, foe, count, false)), count.to_string())
                    .style(Style::Primary)
            });
            let hidden = (1..=4).map(|count| {
                Button::new(
                    ADD_COUNT.id((id, foe, count, true)),
                    t!(language, "init-count-hidden", count = count),
                )
            });
            Ok(Reply::update(
                Message::text(t!(language, "init-how-many", name = bold(&sheet.name)))
                    .buttons(open)
                    .buttons(hidden),
            ))
        }
        (open, Some(encounter)) => {
            Ok(Reply::update(enter(context, open, arrivals_of(context, encounter)?, false).await?))
        }
    }
}

pub async fn add_count(
    context: &Context,
    (id, foe, count, are_hidden): (FightId, FoeId, usize, bool),
) -> Handled {
    let (open, Some(Prepared::Foe(sheet))) = load(context, Some(id), foe, "").await? else {
        return Err(refusal(t!(context.language, "foes-gone")));
    };
    let count = count.clamp(1, COUNTS[COUNTS.len() - 1]);
    Ok(Reply::update(
        enter(context, open, vec![Arrivals { sheet, initiative: None, count, are_hidden }], false)
            .await?,
    ))
}

async fn load<'c>(
    context: &'c Context,
    id: Option<FightId>,
    foe: FoeId,
    name: &str,
) -> Result<(OpenFight<'c>, Option<Prepared>), Failure> {
    let saved = async { Ok(foes::find(context, foe, name).await?) };
    let (open, saved) =
        tokio::try_join!(biased; OpenFight::load(context, id, Access::Change), saved)?;
    open.actor.must_lead().or_refuse(context)?;
    Ok((open, saved.map(|it| it.prepared)))
}

/// The leader's foes and encounters of the fight's game.
async fn prepared_for(context: &Context, id: Option<FightId>) -> Result<Vec<Listed>, Failure> {
    let all = async { Ok(foes::listed(context).await?) };
    let (open, mut all) = tokio::try_join!(OpenFight::load(context, id, Access::Read), all)?;
    open.actor.must_lead().or_refuse(context)?;
    all.retain(|it| it.game.for_fights() == open.fight().game);
    Ok(all)
}

fn arrivals_of(context: &Context, prepared: Prepared) -> Result<Vec<Arrivals>, Failure> {
    match prepared {
        Prepared::Foe(sheet) => {
            Ok(vec![Arrivals { sheet, initiative: None, count: 1, are_hidden: false }])
        }
        Prepared::Encounter(groups) => groups
            .into_iter()
            .map(|(group, sheet)| {
                let sheet =
                    sheet.ok_or_else(|| refusal(t!(context.language, "init-foe-was-deleted")))?;
                Ok(Arrivals {
                    sheet,
                    initiative: None,
                    count: group.roll_count(&mut context.work.chance()),
                    are_hidden: group.is_hidden,
                })
            })
            .collect(),
    }
}

/// The fight takes copies. If they act `together`, each kind rolls one initiative.
async fn enter(
    context: &Context,
    mut open: OpenFight<'_>,
    arrivals: Vec<Arrivals>,
    together: bool,
) -> Result<Message, Failure> {
    let (mut fight, language, mut wanted) = (open.fight().clone(), context.language, Vec::new());
    for Arrivals { sheet, initiative, count, .. } in &arrivals {
        let name = || bold(&sheet.name);
        if sheet.game.for_fights() != fight.game {
            return Err(refusal(t!(language, "init-foe-of-another-game", name = name())));
        }
        let amount =
            initiative.clone().or_else(|| Amount::stored(sheet.values.initiative.as_ref()?));
        wanted.push((
            amount.ok_or_else(|| refusal(t!(language, "init-needs-initiative", name = name())))?,
            if together { 1 } else { *count },
        ));
    }
    let (rolled, mut first) = (fair_rolls::initiatives_of_foes(context, &wanted).await?, None);
    for (Arrivals { sheet, count, are_hidden, .. }, initiatives) in arrivals.into_iter().zip(rolled)
    {
        let name = shorten(&sheet.name, LONGEST_NAME).into_owned();
        let sheet = Sheet { name: String::new(), ..sheet };
        let foes = initiatives
            .into_iter()
            .cycle()
            .take(count)
            .map(|it| Combatant::new(name.clone(), Side::Foe, it, sheet.clone()));
        first = first.or(fight
            .add(open.actor, foes.collect(), are_hidden)
            .or_refuse(context)?
            .first()
            .copied());
    }
    open.keep(Change::Enter, fight).await?;
    Ok(text::leaders_panel(&open.stored, first, language))
}
