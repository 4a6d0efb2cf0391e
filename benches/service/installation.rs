//! The app in this process, with a stand-in for Discord and people to use it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::http::Request;
use serde_json::Value;
use tablekeep::unstable::app::{self, App, Wiring};
use tablekeep::unstable::db::embedded::Cluster;
use tablekeep::unstable::db::{Address, Connection, Database};
use tablekeep::unstable::discord::permissions::Permissions;
use tablekeep::unstable::dispatch::Catalogue;
use tablekeep::unstable::standin::{Actor, ChatMessage, Interaction, StandIn, World};
use tablekeep::unstable::{Clock, Deadlines, SharedChance};
use tower::ServiceExt;

pub struct Installation {
    pub url: String,
    pub app: App,
    pub discord: StandIn,
    pub clock: Clock,
    /// How many connections a restart may open, if not as many as usual.
    pub pool: Option<usize>,
    deadlines: Deadlines,
}

/// The `DATABASE_URL` of a new schema with empty tables.
pub async fn new_schema(cluster: &Cluster) -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let name = format!("bench_{}", COUNT.fetch_add(1, Ordering::Relaxed));
    let url = format!("{}&options=-csearch_path%3D{name}", cluster.url());
    let database = Database::new(&url.parse().unwrap(), Duration::from_secs(10)).unwrap();
    database.connect().await.unwrap().run_script(&format!("CREATE SCHEMA {name}")).await.unwrap();
    database.migrate().await.unwrap();
    url
}

impl Installation {
    pub async fn new(url: String, clock: Clock, deadlines: Deadlines) -> Self {
        let discord = StandIn::start(clock.clone()).await.unwrap();
        discord.register(Catalogue::new(app::features()).registration());
        Self {
            app: start(url.parse().unwrap(), &discord, &clock, deadlines).await,
            pool: None,
            url,
            discord,
            clock,
            deadlines,
        }
    }

    /// As a new process would be: with no connection but the one that checked the migrations.
    pub async fn restart(&mut self) {
        let database = self.pool.into_iter().fold(self.url.parse().unwrap(), Address::with_pool);
        self.app = start(database, &self.discord, &self.clock, self.deadlines).await;
    }

    /// Admins in a channel of a new server.
    pub fn people(&self, count: usize) -> Vec<Actor> {
        let server = self.discord.change(World::add_server);
        let channel = self.discord.change(|world| world.add_channel(server, "table"));
        let person = |number| {
            let name = format!("Player {number}");
            let user = self.discord.change(|it| it.add_person(&name, Permissions::ADMINISTRATOR));
            Actor { user, channel, locale: "en-US".into() }
        };
        (0..count).map(person).collect()
    }

    pub async fn run(&self, actor: &Actor, line: &str) -> ChatMessage {
        let command = self.discord.command(actor, line).unwrap();
        self.discord.send(&self.app.router, &command).await.unwrap().message.unwrap()
    }

    pub async fn press(&self, actor: &Actor, message: &ChatMessage, words: &str) -> ChatMessage {
        let press = self.pressing(actor, message, words);
        self.discord.send(&self.app.router, &press).await.unwrap().message.unwrap()
    }

    /// A press of the first enabled button whose id has these words.
    pub fn pressing(&self, actor: &Actor, message: &ChatMessage, words: &str) -> Interaction {
        let enabled = message.components().filter(|it| it["disabled"] != true);
        let id = enabled.filter_map(|it| it["custom_id"].as_str()).find(|id| id.contains(words));
        self.discord.press(actor, message.id, id.expect(words), None).unwrap()
    }

    /// Gives someone a character of D&D with these lines.
    pub async fn import(&self, actor: &Actor, lines: &str) {
        let file = format!("name: Vex\nsystem: dnd5e\n{lines}");
        let command = self
            .discord
            .command_with_file(actor, "/sheet import file:vex.txt", file.into())
            .unwrap();
        assert!(says(
            &self.discord.send(&self.app.router, &command).await.unwrap().message.unwrap(),
            "✅"
        ));
    }

    pub async fn start_game(&self, players: usize, options: &str) -> Vec<Actor> {
        let players = self.people(players);
        let lobby = self.run(&players[0], &format!("/new {options}")).await;
        for player in &players {
            self.press(player, &lobby, "battle-join").await;
        }
        self.press(&players[0], &lobby, "battle-start").await;
        players
    }

    /// A GM and a player at a table where simple karma is on.
    pub async fn open_table(&self) -> Vec<Actor> {
        let people = self.people(2);
        self.run(&people[0], "/gm register").await;
        self.run(&people[0], "/karma simple").await;
        people
    }

    pub async fn tick(&self) -> Value {
        let request = Request::post("/tick").header("authorization", "Bearer secret");
        let response = self.app.router.clone().oneshot(request.body(Body::empty()).unwrap()).await;
        serde_json::from_slice(&to_bytes(response.unwrap().into_body(), 1 << 20).await.unwrap())
            .unwrap()
    }

    pub async fn database(&self) -> Connection {
        self.app.resources.database.connect().await.unwrap()
    }

    pub async fn sql(&self, script: &str) {
        self.database().await.run_script(script).await.unwrap();
    }
}

async fn start(database: Address, discord: &StandIn, clock: &Clock, deadlines: Deadlines) -> App {
    let wiring = Wiring {
        features: app::features(),
        database,
        discord: discord.credentials(),
        tick_secret: Some("secret".into()),
        reply_via: Default::default(),
        clock: clock.clone(),
        chance: SharedChance::secure(),
        deadlines,
    };
    App::new(wiring).await.unwrap()
}

/// Whether a message says these words, anywhere in it.
pub fn says(message: &ChatMessage, words: &str) -> bool {
    message.body.to_string().contains(words)
}
