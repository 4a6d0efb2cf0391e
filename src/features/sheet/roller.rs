//! Makes a character's roll on the one path that every roll takes, and adds its buttons.

use super::buttons::{self, AGAIN, FOLLOW_UP, Packed, Slot};
use super::rules::character::{Character, CharacterId};
use super::rules::check::Adjustment;
use super::rules::follow_up::{self, FollowUp, Hit};
use super::rules::sheet::NamedRoll;
use super::situation::{self, Made, Situation};
use super::{store, text};
use crate::dice;
use crate::dice::check::Kind;
use crate::features::roll::{self, Heading, Plan, Visibility};
use crate::platform::discord::component::{Button, Style};
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, Handled, refusal};

/// The caller's character, in the situation of this channel.
pub struct Roller {
    pub character: Character,
    situation: Option<Box<dyn Situation>>,
}

/// How a roll is to be made.
#[derive(Default)]
pub struct Order {
    pub adjustment: Adjustment,
    pub visibility: Visibility,
    /// In place of the one that the roll's name says.
    pub kind: Option<Kind>,
    /// Goes into the label, after the names of the character and the roll.
    pub remark: String,
    pub cause: Cause,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Cause {
    #[default]
    Command,
    Button,
    RollAgain,
    /// Damage that was doubled, which the roll of that name is not.
    Critical,
    /// It was bought with a fate point or Edge, and cannot be bought again.
    Repeat,
}

impl Roller {
    /// The character with this id, or without one the one in use here. It costs one round trip.
    pub async fn load(context: &Context, id: Option<CharacterId>) -> Result<Option<Self>, Failure> {
        let character = async { Ok(store::character(context, id).await?) };
        let (character, situation) = tokio::try_join!(character, situation::here(context))?;
        Ok(character.map(|character| Self { character, situation }))
    }

    /// The dice with their label, for a caller that resolves or reckons them by itself.
    pub fn request(
        &self,
        context: &Context,
        roll: &NamedRoll,
        order: &Order,
    ) -> Result<dice::Request, Failure> {
        let (sheet, situation) =
            (&self.character.sheet, self.situation.as_ref().filter(|_| roll.is_check()));
        let penalty = situation.map_or(0, |situation| situation.penalty(&self.character));
        let request = sheet.request(roll, order.adjustment, penalty);
        let request =
            request.map_err(|unfit| refusal(text::roll::unfit(&unfit, roll, context.language)))?;
        let language = language_of(context, order.visibility);
        let label =
            text::roll::label(sheet, roll, order.adjustment, penalty, &order.remark, language);
        Ok(dice::Request { label: Some(label), ..request })
    }

    pub async fn roll(&self, context: &Context, roll: &NamedRoll, order: Order) -> Handled {
        let request = self.request(context, roll, &order)?;
        let (character, Order { adjustment, visibility, kind, cause, .. }) =
            (&self.character, order);
        let plan = Plan { request: &request, kind: kind.or(roll.purpose().kind()), visibility };
        let resolved = roll::resolve(context, plan, &mut context.work.chance()).await?;
        store::count_use(context.tx(), character.id, &roll.name);
        let heading = match cause {
            Cause::Command => Heading::None,
            Cause::Button | Cause::Critical => Heading::Rolls,
            Cause::RollAgain | Cause::Repeat => Heading::RollsAgain,
        };
        if visibility == Visibility::Blind {
            return Ok(roll::present_with(context, &resolved, None, heading, Vec::new()));
        }
        let is_repeat = cause == Cause::Repeat;
        let follow_ups =
            follow_up::after(&character.sheet, roll, adjustment, is_repeat, &resolved.outcome);
        let mut controls = offer(context, character.id, &follow_ups, visibility);
        if visibility == Visibility::Public && !is_repeat && cause != Cause::Critical {
            // A boost is the roller's own to spend.
            let packed = Packed(Adjustment { boost: None, ..adjustment }, visibility);
            let again = buttons::naming(&roll.name, |name| AGAIN.id_if_it_fits((packed, name)));
            controls.extend(
                again.map(|id| Button::new(id, t!(context.public_language(), "roll-again"))),
            );
        }
        let reply = roll::present_with(context, &resolved, None, heading, controls);
        let made = Made { character, roll, resolved: &resolved };
        Ok(match &self.situation {
            Some(situation) => reply.map(|message| situation.add_controls(context, &made, message)),
            None => reply,
        })
    }
}

pub(super) fn language_of(context: &Context, visibility: Visibility) -> Language {
    if visibility == Visibility::Public { context.public_language() } else { context.language }
}

/// Stores the follow-ups, and returns their buttons.
fn offer(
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
        let button = |is_critical, label: String| {
            let slot = Slot { place, is_critical };
            Button::new(
                FOLLOW_UP.id((context.user, context.id, slot, character, visibility)),
                label,
            )
        };
        match follow_up {
            FollowUp::Damage { hit, .. } => {
                let plain = || button(false, t!(language, "sheet-damage")).style(Style::Primary);
                let critical =
                    || button(true, t!(language, "sheet-critical-damage")).style(Style::Primary);
                buttons.extend((*hit != Hit::Critical).then(plain));
                buttons.extend((*hit != Hit::Plain).then(critical));
            }
            FollowUp::FatePoint { .. } => {
                buttons.push(button(false, t!(language, "sheet-fate-point")))
            }
            FollowUp::SecondChance { .. } => {
                buttons.push(button(false, t!(language, "sheet-second-chance")))
            }
            FollowUp::Resist { .. } => buttons.push(button(false, t!(language, "sheet-resist"))),
        }
    }
    buttons
}
