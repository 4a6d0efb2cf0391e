//! Receipts: the stored answer to each interaction, which makes a repeat harmless.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::expiring::Expiring;
use super::request::Request;
use crate::platform::db::{Database, DbError, Json, Row, Transaction};
use crate::platform::discord::id::{InteractionId, UserId};
use crate::platform::discord::message::{Message, Picture, Showing};
use crate::platform::discord::response;
use crate::platform::i18n::{Language, t};
use crate::service::outbox::Held;
use crate::service::unit_of_work::UnitOfWork;

/// Far longer than the five minutes for which a signed request stays fresh.
pub(super) const EXPIRING: Expiring = Expiring::rows("receipts", SignedDuration::from_hours(1));
pub(super) const NOBODY: UserId = UserId(0);

pub(super) struct Receipt {
    /// The interaction response, as JSON. It is empty once its user has been forgotten.
    pub response: String,
    pub callback: Option<Callback>,
}

/// What it takes to answer through the callback endpoint.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Callback {
    pub pictures: Vec<Picture>,
    /// The response to give inline if that fails.
    pub fallback: String,
    /// A job in the outbox that must wait until Discord has the answer.
    pub held: Option<Held>,
    /// The whole reply, if the outbox may finish it when the upload is slow. A repeat has none.
    #[serde(skip)]
    pub whole: Option<Box<(Showing, Message)>>,
}

impl Callback {
    /// For a response with no picture, which is its own fallback.
    pub(super) fn plain(response: &str) -> Self {
        Self { pictures: Vec::new(), fallback: response.into(), held: None, whole: None }
    }
}

impl Receipt {
    pub(super) fn of(showing: Showing, message: &Message, language: Language) -> Self {
        let callback = (!message.pictures().is_empty()).then(|| {
            let plain = message.without_pictures(&t!(language, "dispatch-no-picture"));
            let pictures = message.pictures().to_vec();
            Callback {
                pictures,
                fallback: response::message(showing, &plain),
                held: None,
                whole: None,
            }
        });
        Self { response: response::message(showing, message), callback }
    }

    /// Controls that a tap may replace get no late edit, since that could cover their next state.
    pub(super) fn or_later(mut self, showing: Showing, message: Message) -> Self {
        if showing != Showing::Public && message.has_controls() {
            return self;
        }
        if let Some(callback) = self.callback.as_mut().filter(|it| !it.pictures.is_empty()) {
            callback.whole = Some(Box::new((showing, message)));
        }
        self
    }

    pub(super) fn deferral(showing: Showing) -> Self {
        Self { response: response::deferral(showing), callback: None }
    }

    pub(super) fn redraw() -> Self {
        Self { response: response::redraw(), callback: None }
    }

    /// An inline answer would race whatever follows it, so this one takes the callback endpoint.
    pub(super) fn followed_by(mut self, held: Held) -> Self {
        let plain = Callback::plain(&self.response);
        self.callback.get_or_insert(plain).held = Some(held);
        self
    }

    /// If a copy of the interaction has stored its own meanwhile, the transaction ends in a conflict.
    pub(super) fn store(&self, work: &UnitOfWork, id: InteractionId, owner: UserId) {
        const STORE: &str = "WITH stored AS (
            INSERT INTO receipts (id, user_id, created_at, response, callback)
            VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING id
        ) SELECT raise_conflict() WHERE NOT EXISTS (SELECT FROM stored)";
        let callback = self.callback.as_ref().map(Json);
        work.tx().write(STORE, &[&id, &owner, &work.now(), &self.response, &callback]);
    }

    fn in_row(row: &Row) -> Option<Self> {
        let callback = row.try_get("callback").ok().map(|Json(callback)| callback);
        Some(Self { response: row.get::<_, Option<_>>("response")?, callback })
    }
}

/// `BEGIN`, and [`expect_none`].
pub(super) const OPENING_STATEMENTS: usize = 2;

/// Ends the transaction in a conflict if the interaction was answered before, or if its server has
/// chosen another language than the handler is told. So neither costs a round trip to look up.
pub(super) fn expect_none(tx: &Transaction, request: &Request, chosen_language: Option<Language>) {
    const EXPECT: &str = "SELECT raise_conflict() WHERE EXISTS (SELECT FROM receipts WHERE id = $1)
        OR $3 IS DISTINCT FROM (SELECT language FROM server_languages WHERE guild_id = $2)";
    tx.write(EXPECT, &[&request.id, &request.place.guild, &chosen_language.map(Language::code)]);
}

/// The interaction's receipt, and the language that its server has chosen.
pub(super) async fn look_up(
    database: &Database,
    request: &Request,
) -> Result<(Option<Receipt>, Option<Language>), DbError> {
    const LOOK_UP: &str = "SELECT response, callback, language FROM (VALUES (0)) AS always
        LEFT JOIN receipts ON id = $1 LEFT JOIN server_languages ON guild_id = $2";
    let db = database.connect().await?;
    let row = db.query_one(LOOK_UP, &[&request.id, &request.place.guild]).await?;
    Ok((Receipt::in_row(&row), row.get::<_, Option<&str>>("language").map(Language::from_locale)))
}

/// The ids stay, so that a repeat of an earlier interaction cannot bring anything back.
pub(super) async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    let sql = "UPDATE receipts SET user_id = $2, response = '', callback = NULL WHERE user_id = $1";
    work.tx().write(sql, &[&user, &NOBODY]);
    Ok(())
}
