//! The button with which a GM shows a private roll to their table.

use crate::features::gm::access::table_of_button;
use crate::features::gm::post;
use crate::features::gm::rules::{Table, TableId};
use crate::features::gm::store::secret_rolls;
use crate::features::gm::store::tables::Access;
use crate::platform::discord::component::Button;
use crate::platform::discord::id::InteractionId;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Handled, refusal};

pub const REVEAL: ButtonKind<(TableId, InteractionId)> = ButtonKind::new("gm-reveal");

/// Keeps the text of the caller's roll, and returns the button that posts it.
pub fn reveal_button(context: &Context, table: &Table, text: &str) -> Button {
    secret_rolls::keep(context.tx(), table.id, context.id, text, context.now());
    Button::new(REVEAL.id((table.id, context.id)), t!(context.language, "gm-reveal"))
}

pub async fn press(context: &Context, (id, roll): (TableId, InteractionId)) -> Handled {
    let table = table_of_button(context, id, Access::Change).await?;
    let text = secret_rolls::take(context.tx(), table.id, roll).await?;
    let text = text.ok_or_else(|| refusal(t!(context.language, "gm-reveal-gone")))?;
    let heading = t!(context.public_language(), "gm-revealed", gm = bold(&context.name));
    let shown = format!("{heading}\n{text}");
    let spent =
        Button::new(REVEAL.id((id, roll)), t!(context.language, "gm-reveal-done")).enabled(false);
    Ok(post::update_and_post(context, Message::text(text).buttons([spent]), shown.into()))
}
