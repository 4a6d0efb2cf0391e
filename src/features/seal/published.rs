//! A proof as its table gets it, and the button that sends it again.

use super::proof;
use super::seed::Seed;
use super::store::{self, Ended};
use crate::platform::db::DbError;
use crate::platform::discord::component::Button;
use crate::platform::discord::id::{ChannelId, GuildId};
use crate::platform::discord::markdown::{TimeStyle, timestamp};
use crate::platform::discord::message::{Message, Showing};
use crate::platform::i18n::{Language, t};
use crate::platform::render::TextFile;
use crate::service::dispatch::{ButtonKind, Context, Handled, Reply, refusal};
use crate::service::unit_of_work::UnitOfWork;

/// With the commitment.
pub(super) const SEND_AGAIN: ButtonKind<(String,)> = ButtonKind::new("seal-proof");

/// A message holds the commitment in its place.
pub(super) const PROOF: TextFile = TextFile { kind: "proof", name: "proof.json" };

/// Keeps the proof of a seal that ends now, and returns the message that gives its seed away.
/// `lines` are its rolls, in order.
pub fn publish(
    work: &UnitOfWork,
    table: (GuildId, ChannelId),
    (seed, lines): (&Seed, &[String]),
    heading: &str,
    language: Language,
) -> Message {
    let ended = Ended {
        commitment: seed.commitment(),
        seed: seed.expose().into(),
        rolls: lines.len() as i32,
    };
    store::keep(work.tx(), table, &ended, &proof::file(seed, lines), work.now());
    // A message whose upload fails goes out without its file, but with its button.
    let button = button(ended.commitment.clone(), language);
    message(ended, heading, language).buttons([button])
}

/// A line on the seal that ended last in this channel, and the button that sends its proof.
pub async fn latest_proof(context: &Context) -> Result<Option<(String, Button)>, DbError> {
    let (language, latest) = (context.language, store::latest(context.tx(), context.place).await?);
    Ok(latest.map(|(commitment, at)| {
        let line = t!(language, "seal-latest", when = timestamp(at, TimeStyle::Relative));
        (line, button(commitment, language))
    }))
}

pub(super) async fn send_again(context: &Context, (commitment,): (String,)) -> Handled {
    context.allow_file()?;
    let language = context.language;
    let ended = store::find(context.tx(), context.place, &commitment).await?;
    let ended = ended.ok_or_else(|| refusal(t!(language, "seal-proof-gone")))?;
    Ok(Reply::with_file(
        Showing::Private,
        message(ended, &t!(language, "seal-proof-again"), language),
    ))
}

fn message(ended: Ended, heading: &str, language: Language) -> Message {
    let Ended { commitment, seed, rolls } = ended;
    let text =
        t!(language, "seal-proof", rolls = rolls, seed = seed, commitment = commitment.as_str());
    let file = PROOF.holding(commitment, t!(language, "seal-proof-file"));
    Message::text(format!("{heading}\n{text}")).picture(file)
}

fn button(commitment: String, language: Language) -> Button {
    Button::new(SEND_AGAIN.id((commitment,)), t!(language, "seal-get-proof"))
}
