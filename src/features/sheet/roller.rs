//! Makes a character's roll on the one path that every roll takes, and adds its buttons.

use super::buttons::{self, AGAIN, Again, FOLLOW_UP, Packed, Slot};
use super::hook::{self, FinishedRoll, RollEffects};
use super::rules::character::{Character, CharacterId};
use super::rules::check::Adjustment;
use super::rules::follow_up::{self, FollowUp};
use super::rules::sheet::NamedRoll;
use super::{store, text};
use crate::dice;
use crate::dice::check::Kind;
use crate::features::roll::{self, Heading, Plan, Resolved, Visibility};
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, Handled, refusal};

/// The caller's character, in the situation of this channel.
pub struct Roller {
    pub character: Character,
    situation: Option<Box<dyn RollEffects>>,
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
        let (character, situation) = tokio::try_join!(character, hook::here(context))?;
        Ok(character.map(|character| Self { character, situation }))
    }

    /// The dice with their label, for a caller that resolves or reckons them by itself.
    pub fn request(
        &self,
        context: &Context,
        roll: &NamedRoll,
        options: &RollOptions,
    ) -> Result<dice::Request, Failure> {
        let (sheet, penalty) = (&self.character.sheet, self.penalty(roll));
        let request = roll.request(options.adjustment, sheet.circumstances(penalty));
        let request = request
            .map_err(|error| refusal(text::roll::refused(&error, roll, context.language)))?;
        let language = language_of(context, options.visibility);
        let remarks = request.label.iter().chain([&options.remark]);
        let label = text::roll::label(sheet, roll, options.adjustment, penalty, remarks, language);
        Ok(dice::Request { label: Some(label), ..request })
    }

    /// By how much the situation makes this roll harder.
    pub fn penalty(&self, roll: &NamedRoll) -> i32 {
        let situation = self.situation.as_ref().filter(|_| roll.is_check());
        situation.map_or(0, |situation| situation.penalty(&self.character))
    }

    pub async fn roll(&self, context: &Context, roll: &NamedRoll, options: RollOptions) -> Handled {
        self.roll_and(context, roll, options, |_, reply| reply).await
    }

    /// `finish` adds to the reply, unless the roll is blind.
    pub async fn roll_and(
        &self,
        context: &Context,
        roll: &NamedRoll,
        options: RollOptions,
        finish: impl FnOnce(&Resolved, Message) -> Message,
    ) -> Handled {
        let request = self.request(context, roll, &options)?;
        let (character, RollOptions { adjustment, visibility, kind, cause, remark }) =
            (&self.character, options);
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
        let follow_ups = follow_up::after(
            &character.sheet,
            roll,
            (adjustment, &remark),
            is_repeat,
            &resolved.outcome,
        );
        let mut controls = offer(context, character.id, &follow_ups, visibility);
        if visibility == Visibility::Public && !is_repeat && cause != Cause::Critical {
            // A boost is the roller's own to spend.
            let packed = Packed(Adjustment { boost: None, ..adjustment }, visibility);
            let plus_is_harder =
                (adjustment.modifier != 0).then(|| roll.plus_is_harder(character.sheet.system));
            let packed = Again { plus_is_harder, packed };
            let again =
                buttons::id_for_name(&roll.name, |name| AGAIN.id_if_it_fits((packed, name)));
            controls.extend(
                again.map(|id| Button::new(id, t!(context.public_language(), "roll-again"))),
            );
        }
        let reply = roll::present_with(context, &resolved, None, heading, controls);
        let reply = reply.map(|message| finish(&resolved, message));
        let made = FinishedRoll { character, roll, resolved: &resolved };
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
                buttons.extend(hit.damages().iter().map(|&is_critical| {
                    button(is_critical, text::roll::damage(is_critical, language))
                        .style(Style::Primary)
                }));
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
