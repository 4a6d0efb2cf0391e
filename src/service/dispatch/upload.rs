//! The file that comes with a command. It is fetched before the handler runs, outside any transaction.
//!
//! If that is slow, the answer is deferred, and the outbox delivers the handler's reply in private.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::sync::OwnedSemaphorePermit;
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout, timeout_at};

use super::receipt::Receipt;
use super::request::{Intent, Request};
use super::{Dispatcher, Due};
use crate::platform::discord::message::Showing;
use crate::platform::discord::rest::DownloadError;
use crate::platform::i18n::t;
use crate::service::outbox::Outgoing;

/// So many files are in memory at a time.
pub(super) const FILES_AT_ONCE: usize = 4;
const SLOW_DOWNLOAD_WITHIN: Duration = Duration::from_secs(30);

/// A file's place in memory, which is to be held until the handler is done.
type FilePlace = OwnedSemaphorePermit;
type Download = JoinHandle<Option<FilePlace>>;

/// An interaction that Discord shows as being thought about.
pub struct Unfinished {
    request: Arc<Request>,
    download: Download,
    /// The deferral, if the callback endpoint did not take it.
    pub inline: Option<String>,
}

impl Dispatcher {
    /// Waits a short while for the command's file, if it has one. The error is the download, which
    /// goes on.
    pub(super) async fn download_in_time(
        &self,
        request: &Arc<Request>,
    ) -> Result<Option<FilePlace>, Download> {
        let Some(mut download) = self.start_download(request) else { return Ok(None) };
        match timeout(self.deadlines.download_within, &mut download).await {
            Ok(place) => Ok(place.ok().flatten()),
            Err(_) => Err(download),
        }
    }

    fn start_download(&self, request: &Arc<Request>) -> Option<Download> {
        let Intent::Run(_) = request.intent else { return None };
        let command = self.catalogue.command_of(request)?;
        let (file, largest) =
            command.signature.options.iter().find_map(|it| request.options.file(it))?;
        command.admit(request).ok()?;
        if file.size > largest as u64 {
            request.upload.set(Err(DownloadError::TooLarge { largest })).ok();
            return None;
        }
        let (places, rest, request) = (self.files.clone(), self.rest.clone(), request.clone());
        let url = file.url.clone();
        let fetch = async move {
            let place = places.acquire_owned().await.ok()?;
            request.upload.set(rest.download(&url, largest).await).ok();
            Some(place)
        };
        Some(tokio::spawn(async { timeout(SLOW_DOWNLOAD_WITHIN, fetch).await.ok()? }))
    }

    pub(super) async fn defer(
        &self,
        request: Arc<Request>,
        download: Download,
        due: Due,
    ) -> Unfinished {
        let deferral = Receipt::deferral(Showing::Private).response;
        let call = self.rest.call_back(request.id, &request.token, &deferral, Vec::new());
        let is_sent = matches!(timeout_at(due.answer, call).await, Ok(Ok(())));
        request.is_deferred.store(true, Ordering::Relaxed);
        Unfinished { request, download, inline: (!is_sent).then_some(deferral) }
    }

    /// Waits for the rest of the file, and runs the handler.
    pub async fn finish(&self, Unfinished { request, download, .. }: Unfinished) {
        let _place = download.await;
        let Err(fault) = self.decide_in_turn(&request, self.due(Instant::now())).await else {
            return;
        };
        let error = format!("{fault:#}");
        tracing::warn!(interaction = %request.id, error, "a deferred command failed");
        let (work, apology) =
            (self.resources.begin().in_background(false), t!(request.language, "upload-failed"));
        Outgoing::finishing(request.user, request.token.clone(), apology.into()).send(&work);
        work.commit().await.ok();
    }
}
