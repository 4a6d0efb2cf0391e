//! A started game with a known layout, and the taps that make up an action.
//!
//! ```text
//!   A B C D E F G
//! 1 A . . B . . C    Alice, Bob, Carol
//! 2 . * . . . . .    From *, one step away, Alice reaches Bob, Dave and Erin.
//! 3 . . . . . . .
//! 4 D . . E . . .    Dave, Erin
//! ```

use std::ops::Deref;

use serde_json::Value;
use tablekeep::unstable::battle::rules::{Fact, Game, Record};
use tablekeep::unstable::db::Json;

use crate::support::{Chat, Seen, User};

pub const BETWEEN_TAPS: &str = "400ms";
const NAMES: [&str; 5] = ["Alice", "Bob", "Carol", "Dave", "Erin"];

/// It dereferences to its chat.
pub struct War {
    chat: Chat,
    /// An admin who does not play.
    pub mona: User,
}

impl War {
    /// A game with these options of `/new`, whose opening post has been read.
    pub async fn start<const N: usize>(options: &str) -> (Self, [User; N]) {
        Self::start_in(Chat::new().await, options).await
    }

    pub async fn start_in<const N: usize>(chat: Chat, options: &str) -> (Self, [User; N]) {
        let players = std::array::from_fn(|actor| chat.member(NAMES[actor]));
        let war = Self { mona: chat.admin("Mona"), chat };
        war.open(&war.mona, &players, options).await;
        (war, players)
    }

    /// Starts another game, where the moderator is.
    pub async fn open(&self, moderator: &User, players: &[User], options: &str) {
        moderator.run(&format!("/new size:7 {options}")).await;
        for player in players {
            player.at(moderator.actor.channel).click("Join").await;
        }
        self.dice(players.iter().map(|_| 1));
        moderator.click("Start").await;
        self.posts();
    }

    /// Lets days go by, and reads what that posts.
    pub async fn wait_days(&self, days: u32) {
        self.advance(&format!("{}h", days * 24));
        self.tick().await;
        self.posts();
    }

    /// Puts the clocks of two games in step again, after one has had more taps than the other.
    pub fn wait_for_next_minute(&self) {
        let past = self.app.resources.clock.now().as_millisecond() % 60_000;
        self.advance(&format!("{}ms", 60_000 - past));
    }

    /// Ends the game, and reads what that posts.
    pub async fn finish(&self) {
        self.mona.run("/finish").await;
        self.mona.click("Confirm").await;
        self.posts();
    }

    /// The newest live board, as it is now.
    pub fn live_board(&self) -> Seen {
        self.mona.sees().into_iter().rfind(|seen| seen.says("The live board")).unwrap()
    }

    /// Checks that the only game's stored events and secrets lead to its stored state.
    pub async fn assert_history_gives_state(&self) {
        let db = self.database().await;
        let row =
            db.query_one("SELECT stage #> '{started, game}' FROM battles", &[]).await.unwrap();
        let stored = row.get::<_, Json<Game>>(0).0;
        let sql = "SELECT id, at, true, event FROM battle_events
                   UNION ALL SELECT id, at, false, secret FROM battle_secrets ORDER BY id";
        let rows = db.query(sql, &[]).await.unwrap();
        let records = Vec::from_iter(rows.iter().map(|row| {
            let fact = if row.get(2) {
                Fact::Public(serde_json::from_value(row.get::<_, Value>(3)).unwrap())
            } else {
                Fact::Secret(serde_json::from_value(row.get::<_, Value>(3)).unwrap())
            };
            Record { at: row.get(1), fact }
        }));
        let (settings, view) = (stored.settings().clone(), stored.view());
        let players = view.tanks.iter().map(|tank| (tank.name.clone(), tank.square));
        let (mut rebuilt, _) = Game::open(settings, view.size, players, records[0].at);
        rebuilt = rebuilt.with_teams(view.tanks.iter().map(|tank| tank.team));
        records.iter().for_each(|record| rebuilt.apply(record));
        // Labels come from names, of which the history knows nothing.
        let [rebuilt, stored] = [rebuilt, stored].map(|game| {
            let mut game = serde_json::json!(game);
            for tank in game["view"]["tanks"].as_array_mut().unwrap() {
                tank["kept_label"] = Value::Null;
            }
            game
        });
        assert_eq!(rebuilt, stored);
    }
}

impl Deref for War {
    type Target = Chat;

    fn deref(&self) -> &Chat {
        &self.chat
    }
}

/// Each of these opens the controls afresh, and returns them as the action leaves them.
impl User {
    pub async fn tap(&self, button: &str) -> Seen {
        let controls = self.run("/c").await;
        assert!(controls.is_enabled(button), "{button} is disabled in:\n{controls}");
        self.click_on(&controls, button).await
    }

    /// A tap on controls that another tap has brought up, late enough to be no double tap.
    pub async fn tap_on(&self, controls: &Seen, button: &str) -> Seen {
        self.wait(BETWEEN_TAPS);
        self.click_on(controls, button).await
    }

    pub async fn aim(&self, button: &str, target: &str) -> Seen {
        self.choose(&self.tap(button).await, target).await
    }

    /// Few targets are buttons, and many a menu.
    pub async fn choose(&self, targets: &Seen, target: &str) -> Seen {
        self.wait(BETWEEN_TAPS);
        let mut labels = targets.message.components().filter_map(|it| it["label"].as_str());
        match labels.find(|label| label.contains(&format!("· {target} "))) {
            Some(label) => self.click_on(targets, label).await,
            None => self.pick_on(targets, target).await,
        }
    }

    pub async fn give(&self, target: &str, gift: &str) -> Seen {
        self.tap_on(&self.aim("Gift", target).await, gift).await
    }

    pub async fn push(&self, target: &str, arrow: &str) -> Seen {
        self.tap_on(&self.aim("Push", target).await, arrow).await
    }

    /// Three shots.
    pub async fn destroy(&self, target: &str) -> Seen {
        self.aim("Shoot", target).await;
        self.aim("Shoot", target).await;
        self.aim("Shoot", target).await
    }

    pub async fn assert_has_ap(&self, ap: u32) {
        self.run("/ap").await.assert_says(&format!("**{ap} AP**"));
    }
}
