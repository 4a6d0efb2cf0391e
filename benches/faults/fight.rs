//! A fight at a sealed table. A player rolls from a character and spends its points, while the GM wears a foe down and
//! taps **Next** again and again on whichever list the channel shows.

use std::time::{Duration, Instant};

use serde_json::Value;
use tablekeep::unstable::standin::{Actor, ChatMessage, StandIn};
use tokio::time::sleep;

use crate::ledger::{Act, Ledger, words};
use crate::{actors, outsider};

const HEALTH: u64 = 999;
/// The type of response that a tap gets when it has ended the turn.
const ACKNOWLEDGED: u8 = 6;
const CHARACTER: &str = "name: Vex\nsystem: dnd5e\nStealth +7\nKi: 999/999";

pub struct Fight {
    gm: Actor,
    player: Actor,
    /// The reply to each acknowledged roll.
    rolls: Vec<String>,
    hits: u64,
    /// Of the last list that was tapped. The foe is alone, so each turn is a round.
    round: u64,
    /// The last round that a tap was acknowledged to have begun.
    promised_round: u64,
}

impl Fight {
    pub async fn start(ledger: &Ledger) -> Self {
        let ([gm, player], discord) = (actors(&ledger.discord), &ledger.discord);
        let add = format!("/init add Ogre initiative:1 health:{HEALTH}");
        for line in ["/gm register", "/gm seal", "/init start system:dnd5e", &add] {
            ledger.act(&gm, Act::Run(line.into())).await;
        }
        let import =
            discord.command_with_file(&player, "/sheet import file:vex.txt", CHARACTER.into());
        ledger.replicas[0].send(discord, &import.unwrap()).await.unwrap();
        Self { gm, player, rolls: Vec::new(), hits: 0, round: 0, promised_round: 0 }
    }

    pub async fn play_until(&mut self, ledger: &Ledger, end: Instant) {
        while Instant::now() < end {
            let roll = ledger.act(&self.player, Act::Run("/skill Stealth".into())).await;
            self.rolls.push(words(&roll.body));
            ledger.act(&self.gm, Act::Run("/init hit Ogre amount:1".into())).await;
            ledger.act(&self.player, Act::Run("/sheet track Ki value:-1".into())).await;
            self.hits += 1;
            self.tap_next(ledger).await;
            sleep(Duration::from_secs(1)).await;
        }
    }

    /// Returns the numbers of rolls and of turns.
    pub async fn check(&self, ledger: &Ledger) -> (usize, u64) {
        let shown = words(&ledger.act(&self.gm, Act::Run("/init show".into())).await.body);
        assert!(shown.contains(&format!("{}/{HEALTH}", HEALTH - self.hits)), "{shown}");
        let sheet = words(&ledger.act(&self.player, Act::Run("/sheet show".into())).await.body);
        assert!(sheet.contains(&format!("Ki {}/999", 999 - self.hits)), "{sheet}");
        let rounds = Vec::from_iter(self.lists(&ledger.discord).iter().map(round_of));
        assert_eq!(rounds, [number_after("Round ", &shown).unwrap()], "the lists in the channel");
        assert!(rounds[0] >= self.promised_round, "an acknowledged tap was lost");
        assert!(rounds[0] <= self.round + 1, "taps on one list must advance once");

        ledger.replicas[0].run(&ledger.discord, &self.gm, "/gm unseal").await;
        let proof = self.proof(&ledger.discord).await;
        outsider::recompute(&proof, |_| 20);
        let proved = proof["rolls"].as_array().unwrap().iter();
        let proved = proved.map(|it| (it["number"].as_u64(), it["totals"][0].as_u64()));
        let seen = self.rolls.iter().map(|it| (number_after("🔒 ", it), number_after("= **", it)));
        assert_eq!(Vec::from_iter(seen), Vec::from_iter(proved));
        (self.rolls.len(), rounds[0])
    }

    /// Both replicas get a tap at once. One that fails is not repeated, since the list may be gone by then.
    async fn tap_next(&mut self, ledger: &Ledger) {
        let discord = &ledger.discord;
        let Some(list) = self.lists(discord).pop() else { return };
        let round = round_of(&list);
        assert!(round >= self.round, "an older list must not follow a newer one");
        assert!(round <= self.round + 1, "taps on one list must advance once");
        self.round = round;
        let next = list.components().find(|button| button["label"] == "Next").unwrap();
        let tap = || discord.press(&self.gm, list.id, next["custom_id"].as_str().unwrap(), None);
        let taps = [tap().unwrap(), tap().unwrap()];
        let [first, second] = [0, 1].map(|it| ledger.replicas[it].send(discord, &taps[it]));
        let answers = <[_; 2]>::from(tokio::join!(first, second)).into_iter().flatten();
        let taken = answers.filter(|it| it.response["type"] == ACKNOWLEDGED).count();
        if taken > 0 {
            assert!(taken == 1 && round >= self.promised_round, "a turn was ended twice");
            self.promised_round = round + 1;
        }
    }

    /// The outbox adds the file after the reply's words.
    async fn proof(&self, discord: &StandIn) -> Value {
        for _ in 0..100 {
            let mut seen = Vec::from_iter(
                discord.world().seen_by(self.player.user, self.player.channel).cloned(),
            );
            if let Some(file) = seen.pop().and_then(|mut it| it.files.pop()) {
                return serde_json::from_slice(&file.bytes).unwrap();
            }
            sleep(Duration::from_millis(100)).await;
        }
        panic!("the proof did not arrive");
    }

    fn lists(&self, discord: &StandIn) -> Vec<ChatMessage> {
        let is_list = |it: &&ChatMessage| it.components().any(|button| button["label"] == "Undo");
        discord
            .world()
            .seen_by(self.player.user, self.player.channel)
            .filter(is_list)
            .cloned()
            .collect()
    }
}

/// A list that is still gathering its heroes names no round.
fn round_of(list: &ChatMessage) -> u64 {
    number_after("Round ", &words(&list.body)).unwrap_or(0)
}

fn number_after(mark: &str, text: &str) -> Option<u64> {
    text.split_once(mark)?.1.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}
