//! A character in play. Makes its rolls on the one path that every roll takes, and keeps its state.

use std::sync::Arc;

use super::buttons::{self, AGAIN, Again, FOLLOW_UP, Packed, Slot};
use super::hook::{self, Situation};
use super::store::{self, Among};
use super::text;
use crate::dice;
use crate::dice::check::Kind;
use crate::features::gm::{Act, Seat};
use crate::features::roll::{self, Heading, Plan, Visibility};
use crate::games::rolling::follow_up::{self, FollowUp};
use crate::games::rolling::{Adjustment, Boosts, Prepared, RollError};
use crate::games::sheet::Sheet;
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::Cost;
use crate::platform::discord::component::{Button, CustomId, Style};
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, Handled, refusal};

/// A character, in the situation of this channel.
#[derive(Clone)]
pub struct Roller {
    pub character: Character,
    /// For a hero that was found through this table's party.
    pub seat: Option<Seat>,
    situation: Option<Arc<dyn Situation>>,
}

/// How a roll is to be made.
#[derive(Default)]
pub struct RollOptions {
    pub adjustment: Adjustment,
    pub visibility: Visibility,
    /// In place of the one that the roll's name says.
    pub kind: Option<Kind>,
    /// Goes into the label, after the names of the character and the roll.
    pub remark: String,
    pub cause: Cause,
    /// What the roll itself is bought with.
    pub cost: Option<Cost>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Cause {
    #[default]
    Command,
    Button,
    RollAgain,
    /// Set for a critical hit's damage. Roll again would repeat it undoubled, so it gets no such button.
    Critical,
    /// It was bought with a fate point or Edge, and cannot be bought again.
    Repeat,
    /// The same, for dice that complete a roll which the state has acted on already.
    Finish,
}

impl Roller {
    /// The character with this id if the caller may play it here, or without an id their own that is in use here.
    /// It costs one round trip.
    pub async fn load(context: &Context, id: Option<CharacterId>) -> Result<Option<Self>, Failure> {
        let own = async { Ok(store::character(context, id).await?) };
        let seated = async {
            match id {
                Some(id) => playable(context, Among::Only(id)).await,
                None => Ok(Vec::new()),
            }
        };
        let (own, mut seated, situation) = tokio::try_join!(own, seated, hook::here(context))?;
        Ok(match (own, seated.pop()) {
            (Some(own), _) => Some(Self::new(own, situation)),
            (None, seated) => seated.map(|it| Self::seated(it, situation)),
        })
    }

    /// The same for a handler that goes on to roll.
    pub async fn load_to_roll(
        context: &Context,
        id: Option<CharacterId>,
    ) -> Result<Option<Self>, Failure> {
        Ok(tokio::try_join!(biased; roll::expect_roll(context), Self::load(context, id))?.1)
    }

    /// The heroes of this table's party that the caller may play.
    pub async fn of_party(context: &Context, among: Among) -> Result<Vec<Self>, Failure> {
        let (heroes, situation) = tokio::try_join!(playable(context, among), hook::here(context))?;
        Ok(heroes.into_iter().map(|it| Self::seated(it, situation.clone())).collect())
    }

    /// With its character as it has just been saved, which may be the caller's first.
    pub fn renewed(earlier: Option<Self>, character: Character) -> Self {
        let (seat, situation) = earlier.map(|it| (it.seat, it.situation)).unwrap_or_default();
        Self { seat, ..Self::new(character, situation) }
    }

    fn seated((seat, character): (Seat, Character), situation: Option<Arc<dyn Situation>>) -> Self {
        Self { seat: Some(seat), ..Self::new(character, situation) }
    }

    /// Whose dice and luck its rolls are: its owner's, whoever makes them.
    pub fn owner<'r>(&'r self, context: &'r Context) -> roll::Roller<'r> {
        match self.seat.as_ref().filter(|it| it.holders.owner != context.user) {
            Some(seat) => roll::Roller { player: seat.holders.owner, name: &seat.owner_name },
            None => roll::Roller { player: context.user, name: &context.name },
        }
    }

    pub fn is_own(&self, context: &Context) -> bool {
        self.owner(context).player == context.user
    }

    pub(super) fn new(mut character: Character, situation: Option<Arc<dyn Situation>>) -> Self {
        if let Some(stats) = situation.as_ref().and_then(|it| it.overrides(character.id)) {
            character.override_stats(stats);
        }
        Self { character, seat: None, situation }
    }

    /// Whether the channel is told of a change of its state.
    pub fn is_in_public(&self) -> bool {
        self.situation.as_ref().is_some_and(|it| it.overrides(self.character.id).is_some())
    }

    /// Saves the state of a changed copy of its sheet, and returns the changes in words.
    pub fn keep(&mut self, context: &Context, changed: Sheet, language: Language) -> Vec<String> {
        let changes = changed.changes_since(&self.character.sheet, language);
        if let Some(situation) = &self.situation {
            situation.show(context, self.character.id, &changed);
        }
        store::save_state(&context.work, &mut self.character, changed.state);
        changes
    }

    /// The dice with their label, for a caller that resolves or reckons them by itself.
    pub fn request(
        &self,
        context: &Context,
        roll: &SheetRoll,
        options: &RollOptions,
    ) -> Result<dice::Request, Failure> {
        let RollOptions { adjustment, visibility, remark, cause, cost, .. } = options;
        let sheet = &self.character.sheet;
        if let Some(cost) = cost.as_ref().filter(|it| !sheet.can_pay(it)) {
            return Err(self.cannot_pay(context, &cost.counter));
        }
        let fresh = Sheet::blank("", sheet.game);
        let prepared = match if *cause == Cause::Finish { &fresh } else { sheet }
            .prepare(roll, *adjustment)
        {
            Err(RollError::CannotPay(counter)) => return Err(self.cannot_pay(context, &counter)),
            other => other
                .map_err(|error| refusal(text::roll::refused(&error, roll, context.language)))?,
        };
        let heading = text::roll::heading(&self.character.sheet, roll, adjustment.modifier);
        Ok(prepared.labelled(&[&heading], &[remark], language_of(context, *visibility)))
    }

    pub(super) fn cannot_pay(&self, context: &Context, counter: &str) -> Failure {
        refusal(text::state::cannot_pay(&self.character, counter, context.language))
    }

    /// An option that costs something is not bought again unasked.
    fn again_id(&self, context: &Context, roll: &SheetRoll, asked: Adjustment) -> Option<CustomId> {
        let boosts: Boosts = asked.boosts.iter().filter(|it| it.cost.is_none()).collect();
        let again = Again {
            plus_is_harder: (asked.modifier != 0)
                .then(|| self.character.sheet.game.plus_is_harder_on(roll)),
            packed: Packed(Adjustment { boosts, ..asked }, Visibility::Public),
            owner: (!boosts.is_empty() || !asked.dice.is_empty()).then_some(context.user),
        };
        buttons::id_for_name(&roll.name, |name| AGAIN.id_if_it_fits((again, name)))
    }

    pub async fn roll(&self, context: &Context, roll: &SheetRoll, options: RollOptions) -> Handled {
        let may_aim = options.visibility == Visibility::Public
            && options.adjustment.difficulty.is_none()
            && options.adjustment.dice.is_empty()
            && matches!(options.cause, Cause::Command | Cause::Button | Cause::RollAgain);
        let situation = self.situation.as_ref().filter(|_| may_aim);
        if let Some(reply) =
            situation.and_then(|it| it.aim(context, self.character.id, roll, options.adjustment))
        {
            return Ok(reply);
        }
        let request = self.request(context, roll, &options)?;
        let (character, RollOptions { adjustment, visibility, kind, cause, remark, cost }) =
            (&self.character, options);
        let plan = Plan { request: &request, kind: kind.or(roll.purpose.kind()), visibility };
        let resolved =
            roll::resolve_for(context, self.owner(context), plan, &mut context.work.chance())
                .await?;
        let mut after = character.sheet.clone();
        cost.iter().for_each(|cost| after.pay(cost));
        // What a blind roll did to its roller would tell them its result.
        after.after_roll(
            roll,
            adjustment.boosts,
            (visibility != Visibility::Blind).then_some(&resolved.outcome),
        );
        let changes = match after.state == character.sheet.state {
            true => Vec::new(),
            false => self.clone().keep(context, after, language_of(context, visibility)),
        };
        store::count_use(context.tx(), character.id, &roll.name);
        let heading = match cause {
            _ if !self.is_own(context) => Heading::RollsFor(self.owner(context).name.into()),
            Cause::Command => Heading::None,
            Cause::Button | Cause::Critical => Heading::Rolls,
            Cause::RollAgain | Cause::Repeat | Cause::Finish => Heading::RollsAgain,
        };
        if visibility == Visibility::Blind {
            return Ok(roll::present_with(context, &resolved, None, heading, Vec::new()));
        }
        let is_repeat = matches!(cause, Cause::Repeat | Cause::Finish);
        let follow_ups = follow_up::after(
            &character.sheet,
            roll,
            (adjustment, &remark),
            is_repeat,
            &resolved.outcome,
        );
        let mut controls = offer(context, character.id, &follow_ups, visibility);
        if visibility == Visibility::Public && !is_repeat && cause != Cause::Critical {
            let again = self.again_id(context, roll, adjustment);
            controls.extend(
                again.map(|id| Button::new(id, t!(context.public_language(), "roll-again"))),
            );
        }
        let reply = roll::present_with(context, &resolved, None, heading, controls);
        Ok(match changes.is_empty() {
            true => reply,
            false => {
                reply.map(|message| message.line(&format!("-# {}", text::state::parts(&changes))))
            }
        })
    }
}

/// A table whose server is without the app is at rest.
async fn playable(context: &Context, among: Among) -> Result<Vec<(Seat, Character)>, Failure> {
    let place = context.place;
    let mut heroes = store::party(context.tx(), (place.channel, place.thread_of), among).await?;
    heroes.retain(|(seat, _)| {
        place.is_installed && seat.leaders.allow(context.user, Act::Play(seat.holders))
    });
    Ok(heroes)
}

/// [`Sheet::prepare`], with its refusal in words.
pub fn prepare(
    context: &Context,
    sheet: &Sheet,
    roll: &SheetRoll,
    adjustment: Adjustment,
) -> Result<Prepared, Failure> {
    sheet
        .prepare(roll, adjustment)
        .map_err(|error| refusal(text::roll::refused(&error, roll, context.language)))
}

pub(super) fn language_of(context: &Context, visibility: Visibility) -> Language {
    if visibility == Visibility::Public { context.public_language() } else { context.language }
}

/// Stores the follow-ups, and returns their buttons.
pub(super) fn offer(
    context: &Context,
    character: CharacterId,
    follow_ups: &[FollowUp],
    visibility: Visibility,
) -> Vec<Button> {
    if !follow_ups.is_empty() {
        store::offer(context, character, follow_ups);
    }
    let (language, mut buttons) = (language_of(context, visibility), Vec::new());
    for (place, follow_up) in (0..).zip(follow_ups) {
        let is_damage = matches!(follow_up, FollowUp::Damage { .. });
        for (is_critical, label) in follow_up.buttons(language) {
            let id = FOLLOW_UP.id((
                context.user,
                context.id,
                Slot { place, is_critical },
                character,
                visibility,
            ));
            buttons.push(Button::new(id, label).style(if is_damage {
                Style::Primary
            } else {
                Style::Secondary
            }));
        }
    }
    buttons
}
