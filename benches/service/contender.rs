//! A server under test: started afresh, timed to its first answer, warmed up and then loaded.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::load::{self, Command, Connection, Crowd, Figures};
use crate::milliseconds_since;
use crate::program::{bare, free_port, settings_of, tablekeep};

/// Long enough for Node's compiler to reach its stride.
const WARM_UP: Duration = Duration::from_secs(3);
const LOAD: Duration = Duration::from_secs(5);

pub enum Server {
    /// With this `DATABASE_URL`.
    Tablekeep(String),
    /// The reference in this folder.
    Node(PathBuf),
}

pub struct Contender {
    pub server: Server,
    pub command: Command,
    pub connections: usize,
    /// More than it can answer in a round.
    pub requests: usize,
}

impl Contender {
    pub fn tablekeep(url: String, command: Command) -> Self {
        let requests =
            if let Command::RollD20 | Command::Skill = command { 40_000 } else { 130_000 };
        Self { server: Server::Tablekeep(url), command, connections: load::CONNECTIONS, requests }
    }

    pub fn node(folder: PathBuf) -> Self {
        Self {
            server: Server::Node(folder),
            command: Command::Roll,
            connections: load::CONNECTIONS,
            requests: 40_000,
        }
    }

    pub async fn measure(&self, crowd: &mut Crowd) -> Figures {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, free_port()));
        let mut command = match &self.server {
            Server::Tablekeep(_) => tablekeep("serve", &crowd.discord),
            Server::Node(_) => bare("node", "server.js"),
        };
        match &self.server {
            Server::Tablekeep(url) => command.env("DATABASE_URL", url).env("RUST_LOG", "warn"),
            Server::Node(folder) => command
                .current_dir(folder)
                .envs(settings_of(&crowd.discord))
                .env("NODE_ENV", "production"),
        };
        let requests = Vec::from_iter((0..self.requests).map(|_| crowd.next(self.command)));
        let mut requests = requests.iter();

        let began = Instant::now();
        let mut server =
            command.env("PORT", address.port().to_string()).stdout(Stdio::null()).spawn().unwrap();
        let mut first = loop {
            match Connection::open(address).await {
                Ok(connection) => break connection,
                Err(_) => assert!(server.try_wait().unwrap().is_none(), "the server did not start"),
            }
            tokio::time::sleep(Duration::from_millis(1)).await;
        };
        assert!(first.roll(requests.next().unwrap()).await);
        let start_ms = milliseconds_since(began);

        load::run(address, &mut requests, load::CONNECTIONS, WARM_UP).await;
        let (rate, p99_ms) = load::run(address, &mut requests, self.connections, LOAD).await;
        let peak_mb = peak_megabytes(server.id().unwrap());
        server.kill().await.unwrap();
        Figures { rate, p99_ms, peak_mb, start_ms }
    }
}

pub fn peak_megabytes(pid: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    peak.unwrap().parse::<f64>().unwrap() * 1_024.0 / 1e6
}
