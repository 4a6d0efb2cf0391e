//! The party's message. It shows nothing that its players may not know.

use jiff::SignedDuration;

use crate::features::gm::{self, Access, Seat, seats};
use crate::features::sheet::{self, Among};
use crate::games::sheet::character::Character;
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::ChannelId;
use crate::platform::discord::markdown::{bold, escape, shorten};
use crate::platform::discord::message::Message;
use crate::platform::discord::permissions::Permissions;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{ButtonKind, Context, Handled, Reply, refusal};
use crate::service::outbox::{DeliveryReport, LiveMessage};
use crate::service::unit_of_work::UnitOfWork;

pub const JOIN: ButtonKind<()> = ButtonKind::new("party-join");
pub const LEAVE: ButtonKind<()> = ButtonKind::new("party-leave");
pub const ROLLS: ButtonKind<()> = ButtonKind::new("party-rolls");
pub const ASK: ButtonKind<()> = ButtonKind::new("party-ask");
pub const FIGHT: ButtonKind<()> = ButtonKind::new("party-fight");
pub const REST: ButtonKind<()> = ButtonKind::new("party-rest");
pub const MANAGE: ButtonKind<()> = ButtonKind::new("party-manage");

/// A campaign can pause for longer than the usual month.
const REMEMBERED_FOR: SignedDuration = SignedDuration::from_hours(400 * 24);
/// With these, twelve heroes fit into one embed.
const LONGEST_NAME: usize = 32;
const LONGEST_STATE: usize = 160;

/// Posts it anew at the bottom of the table's channel.
pub async fn post(context: &Context) -> Handled {
    let (table, language) = (gm::table_here(context, Access::Change).await?, context.language);
    if !context.app_may_post() || !context.app_permissions.any_of(Permissions::EMBED_LINKS) {
        return Err(refusal(
            context.connect_advice(language).unwrap_or_else(|| t!(language, "party-cannot-post")),
        ));
    }
    seats::open(context.tx(), table.channel);
    let heroes = sheet::party(context.tx(), (table.channel, None), Among::All).await?;
    live(table.channel, of(&heroes, table.public_language)).at_the_bottom().send(&context.work);
    Ok(Reply::private(t!(language, "party-posted", table = table.channel.mention())))
}

pub async fn redraw(work: &UnitOfWork, report: DeliveryReport) -> anyhow::Result<()> {
    let (tx, channel) = (work.tx(), ChannelId(report.key.cast_unsigned()));
    let (has_a_party, table, heroes) = tokio::try_join!(biased;
        seats::lock(tx, channel),
        gm::table_in_channel(tx, channel),
        sheet::party(tx, (channel, None), Among::All)
    )?;
    match table.filter(|_| has_a_party) {
        Some(table) => live(channel, of(&heroes, table.public_language)).send(work),
        // The table's language has gone with it.
        None => {
            let ended = Language::ALL.map(|it| t!(it, "party-ended")).join("\n-# ");
            live(channel, Message::text(ended))
                .remembered_for(SignedDuration::from_hours(1))
                .send(work);
        }
    }
    Ok(())
}

fn live(channel: ChannelId, message: Message) -> LiveMessage {
    LiveMessage::in_channel(channel, "party", message.silent()).remembered_for(REMEMBERED_FOR)
}

fn of(heroes: &[(Seat, Character)], language: Language) -> Message {
    let entries = Vec::from_iter(heroes.iter().map(|it| entry(it, language))).join("\n");
    let entries = if heroes.is_empty() { t!(language, "party-nobody") } else { entries };
    let button = |kind: ButtonKind<()>, label| Button::new(kind.id(()), label);
    Message::from(Embed::new().title(t!(language, "party-title")).description(entries))
        .buttons([
            button(ROLLS, t!(language, "party-rolls")).style(Style::Primary),
            button(JOIN, t!(language, "party-join")),
            button(LEAVE, t!(language, "party-leave")),
        ])
        .buttons([
            button(ASK, t!(language, "party-ask")),
            button(FIGHT, t!(language, "party-fight")),
            button(REST, t!(language, "party-rest")),
            button(MANAGE, t!(language, "party-manage")),
        ])
}

/// A hero with their player, and below that their state.
pub fn entry((seat, character): &(Seat, Character), language: Language) -> String {
    let name = |name: &str| escape(&shorten(name, LONGEST_NAME));
    let player = match &seat.borrower_name {
        Some(borrower) => t!(
            language,
            "party-played-by",
            borrower = name(borrower),
            owner = name(&seat.owner_name)
        ),
        None => name(&seat.owner_name),
    };
    let state = character.sheet.state_in_words(language).join(" · ");
    let entry = format!(
        "{} · {player}\n{}",
        bold(&shorten(&seat.hero, LONGEST_NAME)),
        shorten(&escape(&state), LONGEST_STATE)
    );
    entry.trim_end().into()
}
