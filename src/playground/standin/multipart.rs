//! The body of a request that may carry files.

use axum::Json;
use axum::extract::{FromRequest, Multipart, Request};
use serde_json::Value;

use super::refusal::Refusal;
use super::world::File;

/// A JSON body, or a multipart one with `payload_json` and `files[n]`.
pub(super) struct Upload(pub Value, pub Vec<File>);

impl<S: Sync + Send> FromRequest<S> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let read = async {
            if request.headers().get("content-type")? == "application/json" {
                return Some(Self(Json::from_request(request, state).await.ok()?.0, Vec::new()));
            }
            let mut form = Multipart::from_request(request, state).await.ok()?;
            let (mut payload, mut files) = (None, Vec::new());
            while let Some(part) = form.next_field().await.ok()? {
                if part.name()? == "payload_json" {
                    payload = serde_json::from_slice(&part.bytes().await.ok()?).ok();
                } else {
                    (part.name()? == format!("files[{}]", files.len())).then_some(())?;
                    let name = part.file_name()?.into();
                    files.push(File { name, bytes: part.bytes().await.ok()? });
                }
            }
            Some(Self(payload?, files))
        };
        read.await.ok_or(Refusal::INVALID_FORM_BODY)
    }
}
