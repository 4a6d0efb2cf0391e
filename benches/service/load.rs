//! The load: distinct signed rolls over many connections. It shares the cores with the server, so
//! requests are made beforehand and sent over bare sockets.

use std::cell::RefCell;
use std::io::Write;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::Value;
use tablekeep::unstable::standin::StandIn;
use tablekeep::unstable::{Chance, Seeded};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::{milliseconds_since, percentile, program};

pub const CONNECTIONS: usize = 32;
pub const USERS: u32 = 10_000;
pub const CHANNELS: u32 = 2_000;
pub const SERVERS: u32 = 500;
/// Discord's requests carry more than the stand-in's, and are about this long.
const BODY_BYTES: usize = 1_500;
const DICE: [&str; 4] = ["1d20+5", "4d6kh3", "2d6+3", "8d6"];

pub struct Figures {
    pub rate: f64,
    pub p99_ms: f64,
    pub peak_mb: f64,
    pub start_ms: f64,
}

#[derive(Clone, Copy)]
pub enum Command {
    /// Everyday dice.
    Roll,
    /// A d20, on which karma acts.
    RollD20,
    /// The same, by the name that the roller's character has for it.
    Skill,
    Check,
}

/// 10,000 users in 2,000 channels of 500 servers.
pub struct Crowd {
    pub discord: StandIn,
    roll: Value,
    check: Value,
    last_id: u64,
    chance: Seeded,
}

impl Crowd {
    pub async fn new() -> Self {
        let (discord, actor) = program::discord().await;
        let [roll, check] = ["/roll 1d20+5", "/check ilaris 8 difficulty:16"].map(|line| {
            let mut payload = discord.command(&actor, line).unwrap().payload;
            payload["channel"]["topic"] = "-".repeat(BODY_BYTES - payload.to_string().len()).into();
            payload
        });
        let last_id = check["id"].as_str().unwrap().parse().unwrap();
        Self { discord, roll, check, last_id, chance: Seeded::new(1) }
    }

    /// A whole HTTP request.
    pub fn next(&mut self, command: Command) -> Vec<u8> {
        self.last_id += 1;
        let user = self.chance.roll(USERS);
        let payload = if let Command::Check = command { &mut self.check } else { &mut self.roll };
        let channel = user % CHANNELS + 1;
        payload["id"] = self.last_id.to_string().into();
        payload["member"]["user"]["id"] = user.to_string().into();
        payload["channel"]["id"] = channel.to_string().into();
        payload["guild_id"] = (channel % SERVERS + 1).to_string().into();
        let dice = match command {
            Command::Roll => Some(DICE[self.chance.roll(4) as usize - 1]),
            Command::RollD20 => Some("1d20+5"),
            Command::Skill => Some("stealth"),
            Command::Check => None,
        };
        if let Some(dice) = dice {
            payload["data"]["options"][0]["value"] = dice.into();
        }
        let body = payload.to_string();
        let mut request = b"POST /interactions HTTP/1.1\r\nhost: localhost\r\n".to_vec();
        for (name, value) in self.discord.signed(body.clone()).unwrap().headers() {
            write!(request, "{name}: {}\r\n", value.to_str().unwrap()).unwrap();
        }
        write!(request, "content-length: {}\r\n\r\n{body}", body.len()).unwrap();
        request
    }
}

/// Returns the rolls a second, and the 99th percentile of their latency. "Busy" does not count.
pub async fn run(
    address: SocketAddr,
    requests: &mut std::slice::Iter<'_, Vec<u8>>,
    connections: usize,
    duration: Duration,
) -> (f64, f64) {
    let mut open = Vec::new();
    for _ in 0..connections {
        open.push(Connection::open(address).await.unwrap());
    }
    let (requests, began) = (RefCell::new(requests), Instant::now());
    let client = async |mut connection: Connection| {
        let mut latencies = Vec::new();
        while began.elapsed() < duration {
            let Some(request) = requests.borrow_mut().next() else { break };
            let sent = Instant::now();
            if connection.roll(request).await {
                latencies.push(milliseconds_since(sent));
            }
        }
        latencies
    };
    let latencies = join_all(open.into_iter().map(client)).await.concat();
    (latencies.len() as f64 / began.elapsed().as_secs_f64(), percentile(latencies, 99))
}

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub async fn open(address: SocketAddr) -> std::io::Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::new(stream)))
    }

    /// Whether the answer is a roll. It panics on any other but "busy".
    pub async fn roll(&mut self, request: &[u8]) -> bool {
        self.0.write_all(request).await.unwrap();
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert!(self.0.read_line(&mut head).await.unwrap() > 0, "the server hung up");
        }
        head.make_ascii_lowercase();
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        self.0.read_exact(&mut body).await.unwrap();
        let body = String::from_utf8_lossy(&body);
        assert!(body.contains("= **") || body.contains("busy"), "{head}{body}");
        body.contains("= **")
    }
}
