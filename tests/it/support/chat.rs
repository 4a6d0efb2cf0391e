//! A Discord server with the app in it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Body;
use axum::http::{Request, StatusCode};
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use tablekeep::unstable::app::{self, App, Wiring};
use tablekeep::unstable::db::{Address, Connection};
use tablekeep::unstable::discord::id::{ChannelId, GuildId, MessageId};
use tablekeep::unstable::discord::permissions::Permissions;
use tablekeep::unstable::discord::response::ReplyVia;
use tablekeep::unstable::dispatch::{Catalogue, Feature};
use tablekeep::unstable::standin::{Actor, Fault, Origin, StandIn, World};
use tablekeep::unstable::{Clock, Deadlines, Scripted, SharedChance};
use tower::ServiceExt;

use super::relay::Relay;
use super::{Posts, Seen, User, cluster, log, new_schema};

pub const TICK_SECRET: &str = "the-secret-of-the-cron";
/// A Monday.
const START: &str = "2027-01-04T12:00:00Z";
const PATIENT: Duration = Duration::from_secs(60);

/// The commands and buttons that may take more than three round trips, and how many. None of them
/// is a step of ordinary play. `docs/performance.md` lists them too.
const MANY_ROUND_TRIPS: &[(&str, usize)] = &[
    // A file follows the reply, or the proof of a seal that ends.
    ("recap", 4),
    ("recap-look-back", 4),
    ("battle replay", 4),
    ("gm unseal", 4),
    ("gm register", 4),
    ("gm-take-over", 4),
    ("gm-accept", 5),
    // Each feature deletes in its turn, and some must first find what.
    ("forget", 6),
    // A battle is opened, or its log is counted before a page is read.
    ("new", 5),
    ("battle-rematch", 5),
    ("battle log", 4),
    ("battle-log", 4),
    // A roll that the sheet lacked is saved, and then made.
    ("init-act-form", 5),
    ("init-aim-form", 5),
];

pub struct Chat {
    pub discord: StandIn,
    pub app: App,
    /// It stands still until it is advanced.
    pub clock: Clock,
    pub server: GuildId,
    /// `#table`, where everyone sits at first.
    pub channel: ChannelId,
    pub setup: Setup,
    /// What this test expects beside [`MANY_ROUND_TRIPS`].
    pub slow_replies: Vec<(&'static str, usize)>,
    dice: Arc<Mutex<Scripted>>,
    delivers_at_once: Rc<Cell<bool>>,
    /// The newest message that there was at the last call of [`Self::posts`].
    posts_read: Cell<MessageId>,
    log: RefCell<String>,
}

#[derive(Clone)]
pub struct Setup {
    pub features: fn() -> Vec<Feature>,
    pub database: Address,
    pub tick_secret: Option<String>,
    pub reply_via: ReplyVia,
    pub deadlines: Deadlines,
}

impl Chat {
    pub async fn new() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Setup)) -> Self {
        log::start();
        let mut setup = Setup {
            features: app::features,
            database: cluster().address().in_schema(&new_schema().await),
            tick_secret: Some(TICK_SECRET.into()),
            reply_via: match std::env::var("REPLY_VIA").as_deref() {
                Ok("callback") => ReplyVia::Callback,
                _ => ReplyVia::Inline,
            },
            // No deadline may depend on how busy the machine is.
            deadlines: Deadlines {
                download_within: PATIENT,
                connection_within: PATIENT,
                turn_within: PATIENT,
                decide_within: PATIENT,
                answer_within: PATIENT,
                discord_within: PATIENT,
                tick_budget: PATIENT,
                request_spacing: Duration::ZERO,
                ..Deadlines::default()
            },
        };
        adjust(&mut setup);
        let clock = Clock::stopped_at(START.parse::<Timestamp>().unwrap());
        let discord = StandIn::start(clock.clone()).await.unwrap();
        discord.register(Catalogue::new((setup.features)()).registration());
        let server = discord.change(World::add_server);
        let channel = discord.change(|world| world.add_channel(server, "table"));
        let dice = Arc::new(Mutex::new(Scripted::new([])));
        let app = start(&setup, &discord, &clock, &dice).await;
        app.learn_command_ids().await.unwrap();
        discord.change(|world| world.requests.clear());
        let (delivers_at_once, posts_read, log) =
            (Rc::new(true.into()), MessageId(0).into(), RefCell::default());
        Self {
            discord,
            app,
            clock,
            server,
            channel,
            setup,
            dice,
            delivers_at_once,
            posts_read,
            slow_replies: Vec::new(),
            log,
        }
    }

    /// Its outbox is held, so that the relay sees only what an action itself does.
    pub async fn behind_a_relay() -> (Self, Relay) {
        let (relay, schema) = (Relay::to(&cluster().url()).await, new_schema().await);
        let database = relay.url.parse::<Address>().unwrap().in_schema(&schema);
        let chat = Self::with(|setup| setup.database = database).await;
        chat.hold_outbox();
        (chat, relay)
    }

    /// Another process on the same database, for [`User::via`].
    pub async fn replica(&self) -> App {
        start(&self.setup, &self.discord, &self.clock, &self.dice).await
    }

    pub fn member(&self, name: &str) -> User {
        self.person(name, Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES)
    }

    pub fn admin(&self, name: &str) -> User {
        self.person(name, Permissions::ADMINISTRATOR)
    }

    pub fn person(&self, name: &str, permissions: Permissions) -> User {
        let user = self.discord.change(|world| world.add_person(name, permissions));
        let actor = Actor { user, channel: self.channel, locale: "en-US".into() };
        User::new(actor, self.discord.clone(), self.app.clone(), self.delivers_at_once.clone())
    }

    pub fn add_channel(&self, name: &str) -> ChannelId {
        self.discord.change(|world| world.add_channel(self.server, name))
    }

    /// A channel in a new server.
    pub fn add_channel_elsewhere(&self, name: &str) -> ChannelId {
        let server = self.discord.change(World::add_server);
        self.discord.change(|world| world.add_channel(server, name))
    }

    /// The next dice show these faces. After them, the dice are seeded.
    pub fn dice(&self, faces: impl IntoIterator<Item = u32>) {
        self.dice.lock().unwrap().push(faces);
    }

    pub fn dice_drawn(&self) -> u32 {
        self.dice.lock().unwrap().drawn()
    }

    pub fn unused_dice(&self) -> usize {
        self.dice.lock().unwrap().unused()
    }

    /// Moves the clock, by `90s`, `24h` or the like. It does not tick.
    pub fn advance(&self, by: &str) {
        self.clock.advance(by.parse::<SignedDuration>().unwrap());
    }

    pub async fn tick(&self) -> Value {
        self.tick_via(&self.app).await
    }

    pub async fn tick_via(&self, replica: &App) -> Value {
        let request =
            Request::post("/tick").header("authorization", format!("Bearer {TICK_SECRET}"));
        let (status, body) = call(replica, request.body(Body::empty()).unwrap()).await;
        assert_eq!(status, StatusCode::OK, "{body}");
        serde_json::from_str(&body).unwrap()
    }

    pub async fn request(&self, request: Request<Body>) -> (StatusCode, String) {
        call(&self.app, request).await
    }

    /// From now on messages wait for a tick or [`Self::deliver`], and do not follow each action.
    pub fn hold_outbox(&self) {
        self.delivers_at_once.set(false);
    }

    pub async fn deliver(&self) {
        self.app.drain_outbox().await.unwrap();
    }

    /// Makes Discord's API misbehave.
    pub fn fail(&self, fault: Fault) {
        self.discord.change(|world| world.faults.push(fault));
    }

    /// What the app has posted by itself since the last call, in all channels and DMs.
    pub fn posts(&self) -> Posts {
        let world = self.discord.world();
        let read = self.posts_read.replace(world.messages.last().map_or(MessageId(0), |it| it.id));
        let unread = world.messages.iter().filter(|message| message.id > read);
        let posts = unread.filter(|message| message.origin == Origin::Post);
        Posts(posts.map(|message| Seen::of(&world, message.clone())).collect())
    }

    /// Reads the log so far, after which its errors do not fail the test.
    pub fn read_log(&self) -> String {
        let new = log::take();
        self.log.borrow_mut().push_str(&new);
        new
    }

    /// How many interactions have been refused so far.
    pub async fn refusals(&self) -> u32 {
        let request =
            Request::get("/metrics").header("authorization", format!("Bearer {TICK_SECRET}"));
        let (_, metrics) = self.request(request.body(Body::empty()).unwrap()).await;
        let counts = metrics
            .lines()
            .filter(|it| it.contains("outcome=\"refused\"") && it.contains("_total"));
        counts.map(|it| it.rsplit(' ').next().unwrap().parse::<u32>().unwrap()).sum()
    }

    pub async fn database(&self) -> Connection {
        self.app.resources.database.connect().await.unwrap()
    }

    pub async fn count(&self, table: &str) -> i64 {
        let sql = format!("SELECT count(*) FROM {table}");
        self.database().await.query_one(&sql, &[]).await.unwrap().get(0)
    }

    /// Every stored row as text, but for the tables named.
    pub async fn stored_apart_from(&self, ignored: &[&str]) -> Vec<String> {
        let (db, mut stored) = (self.database().await, Vec::new());
        let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()";
        for table in db.query(tables, &[]).await.unwrap().iter().map(|row| row.get::<_, &str>(0)) {
            if !ignored.contains(&table) {
                let sql =
                    format!("SELECT '{table} ' || to_json(whole)::text FROM {table} AS whole");
                stored.extend(db.query(&sql, &[]).await.unwrap().iter().map(|row| row.get(0)));
            }
        }
        stored.sort();
        stored
    }

    /// All that a refusal must leave as it was.
    pub async fn state(&self) -> Vec<String> {
        self.stored_apart_from(&["receipts", "outbox_pace", "last_tick"]).await
    }
}

impl Drop for Chat {
    fn drop(&mut self) {
        let unread = self.read_log();
        let log = self.log.take();
        if std::thread::panicking() {
            let notable =
                log.lines().filter(|line| line.starts_with("ERROR") || line.starts_with(" WARN"));
            eprintln!(
                "{}\n{:#?}",
                Vec::from_iter(notable).join("\n"),
                self.discord.world().breaches
            );
            return;
        }
        assert_eq!(self.discord.world().breaches, [""; 0], "Discord's rules were broken");
        let errors = Vec::from_iter(unread.lines().filter(|line| line.starts_with("ERROR")));
        assert_eq!(errors, [""; 0], "errors were logged");
        let is_excused = |line: &str| {
            MANY_ROUND_TRIPS.iter().chain(&self.slow_replies).any(|(handler, most)| {
                (4..=*most)
                    .any(|trips| line.ends_with(&format!("handler={handler:?} trips={trips}")))
            })
        };
        let slow =
            log.lines().filter(|line| line.contains("took many round trips") && !is_excused(line));
        assert_eq!(Vec::from_iter(slow), [""; 0], "a reply took more than three round trips");
        let posts = self.posts();
        assert!(posts.is_empty(), "these posts were not read with `chat.posts()`:\n{posts}");
        let tokens = [self.discord.credentials().token, TICK_SECRET.into(), "token-".into()];
        assert!(!tokens.iter().any(|token| log.contains(token)), "a token was logged:\n{log}");
    }
}

async fn start(
    setup: &Setup,
    discord: &StandIn,
    clock: &Clock,
    dice: &Arc<Mutex<Scripted>>,
) -> App {
    let Setup { features, database, tick_secret, reply_via, deadlines } = setup.clone();
    let (discord, clock, chance) =
        (discord.credentials(), clock.clone(), SharedChance::shared(dice.clone()));
    let wiring = Wiring {
        features: features(),
        database,
        discord,
        tick_secret,
        reply_via,
        clock,
        chance,
        deadlines,
    };
    App::new(wiring).await.unwrap()
}

async fn call(app: &App, request: Request<Body>) -> (StatusCode, String) {
    let (head, body) = app.router.clone().oneshot(request).await.unwrap().into_parts();
    let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
    (head.status, String::from_utf8(body.to_vec()).unwrap())
}
