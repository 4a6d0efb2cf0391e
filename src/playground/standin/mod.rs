//! A local stand-in for Discord, for the tests and the playground.
//!
//! It keeps people, channels and messages, turns what a person does into a signed request, serves
//! the REST API on loopback, and judges all that the app sends by Discord's documented rules. It
//! reads raw JSON and shares no builder, limit or permission bit with the app, so it can catch its
//! mistakes.

mod access;
mod answers;
mod api;
mod attachments;
mod channel;
mod client;
mod editing;
#[cfg(feature = "test-support")]
mod faults;
mod interaction;
mod judge;
mod kinds;
mod line;
mod modal;
mod multipart;
mod offered;
mod refusal;
mod world;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard};

use ed25519_dalek::SigningKey;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::watch;

pub use self::attachments::LARGEST_UPLOAD;
pub use self::channel::Channel;
pub use self::interaction::Interaction;
pub use self::world::{Actor, ChatMessage, Origin, World, list};
#[cfg(feature = "test-support")]
pub use self::{
    answers::Exchange,
    faults::{Effect, Fault},
    world::{File, Person, Server, command_id},
};
use crate::platform::clock::Clock;
use crate::platform::discord::Credentials;
use crate::platform::discord::id::ApplicationId;
use crate::platform::mutex::lock;

pub const APPLICATION: ApplicationId = ApplicationId(1_100_000_000_000_000_001);

/// Clones are the same Discord.
#[derive(Clone)]
pub struct StandIn(Arc<Inner>);

struct Inner {
    world: Mutex<World>,
    key: SigningKey,
    token: String,
    address: SocketAddr,
    clock: Clock,
    changes: watch::Sender<()>,
}

impl StandIn {
    /// An empty Discord with a new key and token. Its API runs for as long as the runtime does.
    pub async fn start(clock: Clock) -> std::io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let stand_in = Self(Arc::new(Inner {
            world: Mutex::new(World::new(clock.clone())),
            key: SigningKey::from_bytes(&rand::random()),
            token: format!("stand-in.{}", hex::encode(rand::random::<[u8; 16]>())),
            address: listener.local_addr()?,
            clock,
            changes: watch::Sender::new(()),
        }));
        let router = api::router(stand_in.clone()).merge(attachments::router(stand_in.clone()));
        tokio::spawn(axum::serve(listener, router).into_future());
        Ok(stand_in)
    }

    /// What an app needs to work with this Discord.
    pub fn credentials(&self) -> Credentials {
        Credentials {
            api_url: format!("http://{}/api/v10", self.0.address),
            token: self.0.token.clone(),
            application: APPLICATION,
            public_key: self.0.key.verifying_key(),
        }
    }

    /// Offers these commands, as if the app had registered them.
    pub fn register(&self, commands: Value) {
        self.change(|world| {
            world.reject_if_any(judge::commands(&commands)).ok();
            world.commands = commands;
        });
    }

    /// For reading. Nothing else here can be called while the guard is held.
    pub fn world(&self) -> MutexGuard<'_, World> {
        lock(&self.0.world)
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.0.changes.send_replace(());
        result
    }

    /// Signals after every change to the world.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.0.changes.subscribe()
    }
}
