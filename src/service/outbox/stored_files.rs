//! Files that lie in the database. A message holds only a file's key, and gets the file as it is sent.

use std::sync::Arc;

use anyhow::Context;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::platform::discord::message::Picture;
use crate::platform::discord::rest::File;
use crate::service::callback::Callback;
use crate::service::cpu_queue::QueueFull;
use crate::service::unit_of_work::Resources;

/// A file may have megabytes, so only this many are in memory at a time.
const UPLOADS_AT_ONCE: usize = 2;
/// So many deliveries may wait for an upload's turn. More would crowd out other messages.
const WAITING_AT_ONCE: usize = 16;

/// Reads the files of one kind by their keys.
pub struct FileLoader {
    pub kind: &'static str,
    pub load: Callback<Resources, String, anyhow::Result<String>>,
}

pub struct StoredFiles {
    loaders: Arc<[FileLoader]>,
    waiting: Semaphore,
    uploading: Semaphore,
}

/// A file's place in memory, which is to be held until the file has been sent.
pub(super) type UploadTurn<'a> = [SemaphorePermit<'a>; 2];

impl StoredFiles {
    pub fn new(loaders: Arc<[FileLoader]>) -> Self {
        let [waiting, uploading] = [WAITING_AT_ONCE, UPLOADS_AT_ONCE].map(Semaphore::new);
        Self { loaders, waiting, uploading }
    }

    /// `None` unless the attachments are one stored file.
    pub(super) async fn load(
        &self,
        resources: &Resources,
        attachments: &[Picture],
    ) -> anyhow::Result<Option<(File, UploadTurn<'_>)>> {
        let [attachment] = attachments else { return Ok(None) };
        let Some(loader) = self.loaders.iter().find(|it| it.kind == attachment.painter) else {
            return Ok(None);
        };
        let key = attachment.scene.as_str().context("a stored file has no key")?;
        let turn =
            [self.waiting.try_acquire().map_err(|_| QueueFull)?, self.uploading.acquire().await?];
        let bytes = (loader.load)(resources, key.into()).await?.into();
        Ok(Some((File { name: attachment.file_name.clone(), bytes }, turn)))
    }
}
