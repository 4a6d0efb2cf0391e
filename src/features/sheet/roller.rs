//! Makes a character's roll on the one path that every roll takes, and adds its buttons.

use super::buttons::{self, AGAIN, Again, FOLLOW_UP, Packed, Slot};
use super::hook::{self, FinishedRoll, RollEffects};
use super::{store, text};
use crate::dice;
use crate::dice::check::Kind;
use crate::features::roll::{self, Heading, Plan, Resolved, Visibility};
use crate::games::rolling::follow_up::{self, FollowUp};
use crate::games::rolling::{Adjustment, Performer, Prepared};
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::sheet::roll::SheetRoll;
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
    /// Set for a critical hit's damage. Roll again would repeat it undoubled, so it gets no such button.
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
        roll: &SheetRoll,
        options: &RollOptions,
    ) -> Result<dice::Request, Failure> {
        let RollOptions { adjustment, visibility, remark, .. } = options;
        let prepared = prepare(context, &self.performer(), roll, *adjustment)?;
        let heading = text::roll::heading(&self.character.sheet, roll, adjustment.modifier);
        Ok(prepared.labelled(&[&heading], &[remark], language_of(context, *visibility)))
    }

    pub fn performer(&self) -> Performer<'_> {
        let modifiers = self.situation.as_ref().map(|it| it.modifiers(&self.character));
        self.character.sheet.performer(modifiers.unwrap_or_default())
    }

    pub async fn roll(&self, context: &Context, roll: &SheetRoll, options: RollOptions) -> Handled {
        self.roll_and(context, roll, options, |_, reply| reply).await
    }

    /// `finish` adds to the reply, unless the roll is blind.
    pub async fn roll_and(
        &self,
        context: &Context,
        roll: &SheetRoll,
        options: RollOptions,
        finish: impl FnOnce(&Resolved, Message) -> Message,
    ) -> Handled {
        let request = self.request(context, roll, &options)?;
        let (character, RollOptions { adjustment, visibility, kind, cause, remark }) =
            (&self.character, options);
        let plan = Plan { request: &request, kind: kind.or(roll.purpose.kind()), visibility };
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
                (adjustment.modifier != 0).then(|| character.sheet.game.plus_is_harder_on(roll));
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

/// [`Performer::prepare`], with its refusal in words.
pub fn prepare(
    context: &Context,
    performer: &Performer,
    roll: &SheetRoll,
    adjustment: Adjustment,
) -> Result<Prepared, Failure> {
    performer
        .prepare(roll, adjustment)
        .map_err(|error| refusal(text::roll::refused(&error, roll, context.language)))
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
