//! The buttons that follow from a roll. Each is the roller's, and works once.

use crate::features::roll::Visibility;
use crate::features::sheet::buttons::Slot;
use crate::features::sheet::roller::{Cause, RollOptions, Roller, language_of};
use crate::features::sheet::{store, text};
use crate::games::rolling::follow_up::Sequel;
use crate::games::sheet::character::CharacterId;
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
    let (roll, options) = match follow_up.sequel(slot.is_critical, language) {
        Sequel::Damage { roll, is_critical: true } => {
            (sheet.game.critical(&roll), options(Cause::Critical, t!(language, "sheet-critical")))
        }
        Sequel::Damage { roll, .. } => (roll, options(Cause::Button, String::new())),
        Sequel::Repeat { roll, adjustment, remark } => {
            (roll, RollOptions { adjustment, ..options(Cause::Repeat, remark) })
        }
        Sequel::Resisted { roll: name, stress } => {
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
