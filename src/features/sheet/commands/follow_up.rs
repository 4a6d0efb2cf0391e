//! The buttons that follow from a roll. Each is the roller's, and works once.

use crate::features::roll::Visibility;
use crate::features::sheet::buttons::Slot;
use crate::features::sheet::roller::{Cause, RollOptions, Roller, language_of};
use crate::features::sheet::rules::character::CharacterId;
use crate::features::sheet::rules::follow_up::{FollowUp, critical};
use crate::features::sheet::rules::sheet::{Group, NamedRoll};
use crate::features::sheet::{store, text};
use crate::platform::discord::id::{InteractionId, UserId};
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Handled, Reply, refusal};

pub async fn press(
    context: &Context,
    (owner, first, slot, character, visibility): (
        UserId,
        InteractionId,
        Slot,
        CharacterId,
        Visibility,
    ),
) -> Handled {
    if owner != context.user {
        return Err(refusal(t!(context.language, "sheet-not-yours", roller = owner.mention())));
    }
    let taken = async { Ok(store::take(context, first, slot.place).await?) };
    let (Some(roller), Some(follow_up)) =
        tokio::try_join!(Roller::load(context, Some(character)), taken)?
    else {
        return Err(refusal(t!(context.language, "sheet-used-up")));
    };
    let (sheet, language) = (&roller.character.sheet, language_of(context, visibility));
    let options =
        |cause, remark| RollOptions { visibility, remark, cause, ..RollOptions::default() };
    let (roll, options) = match follow_up {
        FollowUp::Damage { roll, .. } if slot.is_critical => (
            critical(&roll, sheet.system),
            options(Cause::Critical, t!(language, "sheet-critical")),
        ),
        FollowUp::Damage { roll, .. } => (roll, options(Cause::Button, String::new())),
        FollowUp::FatePoint { roll, adjustment, remark } => {
            let remark = text::roll::joined([&remark, &t!(language, "sheet-repeated")]);
            (roll, RollOptions { adjustment, ..options(Cause::Repeat, remark) })
        }
        FollowUp::SecondChance { name, dice, is_glitch } => {
            let remark = match is_glitch {
                true => t!(language, "sheet-second-chance-glitch"),
                false => t!(language, "sheet-second-chance"),
            };
            (NamedRoll { name, dice, group: Group::Other }, options(Cause::Repeat, remark))
        }
        FollowUp::Resist { name, stress } => {
            let text = text::roll::resisted(&sheet.name, &name, stress, language);
            return Ok(if visibility == Visibility::Public {
                Reply::public(text)
            } else {
                Reply::private(text)
            });
        }
    };
    roller.roll(context, &roll, options).await
}
