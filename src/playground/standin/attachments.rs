//! Files that people attach to commands, and the host that serves them.

use anyhow::{Context, ensure};
use axum::Router;
use axum::extract::{Path, RawQuery, State};
use axum::http::StatusCode;
use axum::routing::get;
use bytes::Bytes;
use serde_json::{Value, json};

use super::StandIn;
use super::interaction::Interaction;
use super::world::Actor;

/// What a person without Nitro may upload.
pub const LARGEST_UPLOAD: usize = 10 * 1024 * 1024;
/// It stands for the signature, without which Discord serves nothing.
const QUERY: &str = "ex=ffffffff&is=0&hm=0&";

impl StandIn {
    /// A command whose attachment option gives the name of this file: `/sheet import file:a.xml`.
    pub fn command_with_file(
        &self,
        actor: &Actor,
        line: &str,
        bytes: Bytes,
    ) -> anyhow::Result<Interaction> {
        ensure!(bytes.len() <= LARGEST_UPLOAD, "a file holds at most 10 MiB");
        let mut interaction = self.command(actor, line)?;
        let data = &mut interaction.payload["data"];
        let place = if data["options"][0]["type"] == 1 { "/options/0/options" } else { "/options" };
        let mut options =
            data.pointer_mut(place).and_then(Value::as_array_mut).into_iter().flatten();
        let option = options.find(|it| it["type"] == 11).context("this command takes no file")?;
        let (id, size) = (self.world().next_id(), bytes.len());
        self.world().attachments.insert(id, bytes);
        let filename = std::mem::replace(&mut option["value"], id.to_string().into());
        let url = format!("http://{}/ephemeral-attachments/{id}?{QUERY}", self.0.address);
        data["resolved"]["attachments"][id.to_string()] = json!({
            "id": id.to_string(), "filename": filename, "size": size,
            "url": url, "proxy_url": url, "ephemeral": true,
        });
        Ok(interaction)
    }
}

pub(super) fn router(stand_in: StandIn) -> Router {
    let routes = Router::new().route("/ephemeral-attachments/{id}", get(serve));
    #[cfg(feature = "test-support")]
    let routes =
        routes.layer(axum::middleware::from_fn_with_state(stand_in.clone(), super::faults::strike));
    routes.with_state(stand_in)
}

async fn serve(
    State(stand_in): State<StandIn>,
    Path(id): Path<u64>,
    RawQuery(query): RawQuery,
) -> Result<Bytes, StatusCode> {
    let file = stand_in.world().attachments.get(&id).cloned();
    file.filter(|_| query.as_deref() == Some(QUERY)).ok_or(StatusCode::NOT_FOUND)
}
