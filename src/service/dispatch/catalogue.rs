//! All features together: the one list behind registration, dispatch, `/help` and the tick.

use std::sync::Arc;
use std::time::Instant;

use axum::http::Extensions;
use serde_json::Value;

use super::command::Command;
use super::feature::{Expiry, Feature, Press, Settle, Settled};
use super::manual::{Manual, Topic};
use super::receipt;
use super::request::{Intent, Request};
use super::signature::Signature;
use super::user_data::{OF_THE_SERVICE, UserData};
use crate::platform::render::Painter;
use crate::service::outbox::{self, FileLoader, Hook};
use crate::service::unit_of_work::Resources;

pub struct Catalogue {
    pub manual: Arc<Manual>,
    pub user_data: Arc<UserData>,
    pub painters: Vec<Painter>,
    pub file_loaders: Arc<[FileLoader]>,
    pub hooks: Arc<[Hook]>,
    /// Each deletes one batch of old rows, and counts them.
    pub expiries: Vec<Expiry>,
    pub(super) provided: Arc<Extensions>,
    commands: Vec<Command>,
    buttons: Vec<(&'static str, Press)>,
    settlers: Vec<Settle>,
}

impl Catalogue {
    /// A user is forgotten from the last feature to the first, so that one goes before those that
    /// it builds on. The service's own data comes after all that may add to it.
    pub fn new(features: Vec<Feature>) -> Self {
        let mut all = Feature::default()
            .expire(receipt::EXPIRING)
            .forget(receipt::forget)
            .copy(OF_THE_SERVICE)
            .expire_with(outbox::expire)
            .forget(outbox::forget);
        let (mut manual, mut provided) = (Manual::default(), Extensions::new());
        for feature in features {
            let commands = feature.commands.iter().map(|it| it.signature.clone()).collect();
            if let Some(name) = feature.listed_topic() {
                manual.add(Topic { name, guides: feature.guides, pages: feature.pages, commands });
            }
            all.commands.extend(feature.commands);
            all.buttons.extend(feature.buttons);
            all.painters.extend(feature.painters);
            all.file_loaders.extend(feature.file_loaders);
            provided.extend(feature.provided);
            all.hooks.extend(feature.hooks);
            all.settlers.extend(feature.settlers);
            all.expiries.extend(feature.expiries);
            all.forgetters.extend(feature.forgetters);
            all.copied.extend(feature.copied);
        }
        let Feature { commands, buttons, painters, hooks, settlers, expiries, forgetters, .. } =
            all;
        let user_data = Arc::new(UserData {
            forget: forgetters.into_iter().rev().collect(),
            copied: all.copied,
        });
        let (manual, hooks) = (Arc::new(manual), hooks.into());
        Self {
            provided: provided.into(),
            manual,
            user_data,
            painters,
            file_loaders: all.file_loaders.into(),
            hooks,
            expiries,
            commands,
            buttons,
            settlers,
        }
    }

    /// The body of Discord's bulk overwrite.
    pub fn registration(&self) -> Value {
        let mut families: Vec<Vec<&Signature>> = Vec::new();
        for command in self.commands.iter().map(|command| &command.signature) {
            match families.iter_mut().find(|family| family[0].family() == command.family()) {
                Some(family) => family.push(command),
                None => families.push(vec![command]),
            }
        }
        families.iter().map(|family| Signature::registration(family)).collect()
    }

    /// The name of every button, once for each handler that claims it.
    #[cfg(feature = "test-support")]
    pub fn button_names(&self) -> impl Iterator<Item = &'static str> {
        self.buttons.iter().map(|(name, _)| *name)
    }

    pub async fn settle(
        &self,
        resources: &Resources,
        deadline: Instant,
    ) -> anyhow::Result<Settled> {
        let (mut total, mut outcomes) = (Settled::default(), Vec::new());
        // One that fails must not hold up those after it.
        for settle in &self.settlers {
            outcomes.push(settle(resources, deadline).await);
        }
        for outcome in outcomes {
            let Settled { settled, failed, left } = outcome?;
            total.settled += settled;
            total.failed += failed;
            total.left += left;
        }
        Ok(total)
    }

    pub(super) fn command_of(&self, request: &Request) -> Option<&Command> {
        let (Intent::Run(name) | Intent::Suggest(name)) = &request.intent else { return None };
        self.commands.iter().find(|command| command.signature.name == name)
    }

    pub(super) fn button(&self, name: &str) -> Option<&(&'static str, Press)> {
        self.buttons.iter().find(|(known, _)| *known == name)
    }
}
