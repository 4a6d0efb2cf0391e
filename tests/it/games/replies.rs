//! One evening of each game in each language, word for word: a check, a character's rolls, a fight
//! and a group roll. The dice are seeded.

use std::fmt::Write;

use insta::assert_snapshot;
use tablekeep::unstable::{Chance, Seeded};

use crate::sheet::play;
use crate::support::{Chat, Seen, User};

struct Evening {
    system: &'static str,
    checks: &'static [&'static str],
    /// It has the rolls `Climb`, `Axe attack` and `Axe damage`.
    sheet: &'static str,
    /// What follows `/skill Climb`.
    options: &'static [&'static str],
    foe: &'static str,
    /// What is typed for a roll that the sheet lacks.
    answer: &'static str,
}

const EVENINGS: [Evening; 8] = [
    Evening {
        system: "ilaris",
        checks: &["value:8", "value:8 difficulty:16 fate:trait", "value:12 combat:true fate:point"],
        sheet: "initiative 8\nWS 4\nWS* 5\nClimb 8\nAxe attack 12\nAxe VT 9\nAxe damage: 2d6+3",
        options: &["boost:point", "boost:trait difficulty:20"],
        foe: "initiative:4 health:3 attack:10 defence:8 damage:2d6+14",
        answer: "6",
    },
    Evening {
        system: "dsa4",
        checks: &["12/13/14 skill:7", "12/13/14 skill:2 penalty:5", "12/13 skill:2"],
        sheet: "initiative 10\nLeP 30\nRS 2\nClimb 4/3/14 7\nAxe attack 12\nAxe PA 3\nAxe damage: 1d6+4",
        options: &[],
        foe: "initiative:+1 health:30 attack:12 defence:2 damage:1d6+4 armour:2",
        answer: "12/13/14 3",
    },
    Evening {
        system: "dsa5",
        checks: &[
            "12/13/14 skill:7",
            "12/13/14 skill:2 modifier:-3",
            "2/13/14 skill:2 modifier:-3",
        ],
        sheet: "initiative 10\nLeP 30\nClimb 4/3/14 7\nAxe attack 12\nAxe PA 3\nAxe damage: 1d6+4",
        options: &["modifier:-5"],
        foe: "initiative:+1 health:30 attack:12 defence:2 damage:1d6+4 armour:2",
        answer: "12/13/14 3",
    },
    Evening {
        system: "dnd5e",
        checks: &["attack modifier:5 dc:13 advantage:advantage", "death-save", "death-save dc:12"],
        sheet: "initiative +9\nHP 24\nAC 9\nClimb +3\nAxe attack +5\nAxe damage: 1d8+3",
        options: &["boost:advantage", "boost:disadvantage difficulty:5"],
        foe: "initiative:+1 health:15 attack:5 defence:6 damage:1d12+3",
        answer: "+2",
    },
    Evening {
        system: "pf2e",
        checks: &["attack modifier:15 dc:6", "save modifier:1 dc:25", "skill"],
        sheet: "initiative +9\nHP 24\nAC 9\nClimb +3\nAxe attack +15\nAxe damage: 1d8+3",
        options: &["boost:advantage"],
        foe: "initiative:+1 health:15 attack:5 defence:6 damage:7",
        answer: "+2",
    },
    Evening {
        system: "shadowrun",
        checks: &[],
        sheet: "initiative 12\nBoxes 10\nEdge 9\nClimb 6 [3]\nAxe attack 9\nDefense 5\nAxe damage: 1d6+7",
        options: &["boost:edge", "modifier:-9"],
        foe: "initiative:+1 health:10 attack:8 defence:2 damage:7",
        answer: "4",
    },
    Evening {
        system: "blades",
        checks: &[],
        sheet: "initiative 9\nClimb 2\nAxe attack 3\nAxe damage: 1d6",
        options: &["modifier:-3"],
        foe: "initiative:4 health:15 attack:5 defence:6 damage:4",
        answer: "2",
    },
    Evening {
        system: "other",
        checks: &[],
        sheet: "initiative 9\nHP 9\nAC 7\nClimb: 2d6+1\nAxe attack: 2d6+2\nAxe damage: 1d6",
        options: &["boost:point"],
        foe: "initiative:4 health:15 attack:5 defence:6 damage:4",
        answer: "1d20+3",
    },
];

struct Transcript {
    chat: Chat,
    text: String,
}

impl Transcript {
    fn note(&mut self, action: &str, seen: Seen) -> Seen {
        writeln!(self.text, "> {action}\n{seen}\n").unwrap();
        seen
    }

    async fn run(&mut self, user: &User, line: &str) -> Seen {
        self.note(line, user.run(line).await)
    }

    /// Taps the first button whose id starts so, if the message has one.
    async fn tap(&mut self, user: &User, message: &Seen, id: &str) -> Option<Seen> {
        let has_id = |it: &&serde_json::Value| it["custom_id"].as_str().unwrap().starts_with(id);
        let control = message.message.components().find(has_id)?;
        let (id, entry) = (control["custom_id"].as_str()?, &control["options"][0]);
        let label = control["label"].as_str().or(entry["label"].as_str())?;
        let value = entry["value"].as_str();
        let press = self.chat.discord.press(&user.actor, message.message.id, id, value).unwrap();
        Some(self.note(&format!("[{label}]"), user.send(&press).await))
    }

    async fn tap_on_list(&mut self, user: &User, id: &str) -> Seen {
        let is_list = |it: &Seen| !it.is_private() && it.message.components().count() == 6;
        let list = user.sees().into_iter().rfind(is_list).unwrap();
        self.tap(user, &list, id).await.unwrap()
    }
}

async fn transcript(evening: &Evening, locale: &str) -> String {
    let Evening { system, checks, sheet, options, foe, answer } = *evening;
    let chat = Chat::new().await;
    let [gina, alice] = ["Gina", "Alice"].map(|name| chat.member(name).speaking(locale));
    let mut chance = Seeded::new(7);
    // Every die has these faces.
    chat.dice((0..400).map(|_| chance.roll(6)));
    let mut it = Transcript { chat, text: String::new() };

    gina.run("/gm register").await;
    for check in checks {
        let reply = it.run(&alice, &format!("/check {system} {check}")).await;
        it.tap(&alice, &reply, "check:").await;
    }
    play(&alice, "Kim", system, sheet).await;
    it.run(&alice, "/sheet show").await;
    it.run(&alice, "/sheet edit").await;
    for option in ["", "modifier:2", "difficulty:3"].iter().chain(options) {
        let reply = it.run(&alice, format!("/skill Climb {option}").trim()).await;
        it.tap(&alice, &reply, "skill-next").await;
    }

    let fight = if system == "blades" { "other" } else { system };
    it.run(&gina, &format!("/init start system:{fight}")).await;
    if it.tap_on_list(&alice, "init-join").await.response["type"] == 9 {
        it.note("the form", alice.submit(&[("initiative", "9")]).await);
    }
    it.run(&gina, &format!("/init add Orc {foe}")).await;
    it.tap_on_list(&gina, "init-next").await;
    it.tap_on_list(&gina, "init-hit").await;
    for (attacker, defender) in [(&alice, &gina), (&gina, &alice)] {
        let mut attack = it.tap_on_list(attacker, "init-attack").await;
        if attack.response["type"] == 9 {
            attack = it.note("the form", attacker.submit(&[("attack", answer)]).await);
        }
        let attack = it.tap(attacker, &attack, "init-aim:").await.unwrap();
        if attack
            .message
            .components()
            .next()
            .is_some_and(|it| it["custom_id"].as_str().unwrap().contains("defend"))
        {
            it.tap(defender, &attack, "init-act").await;
            it.note(
                "then",
                defender.sees().into_iter().find(|it| it.message.id == attack.message.id).unwrap(),
            );
        }
        it.tap_on_list(&gina, "init-next").await;
    }
    it.run(&alice, "/skill Climb modifier:1").await;
    it.run(&gina, "/init show").await;

    for ask in ["Climb difficulty:2", "Swim"] {
        let asked = it.run(&gina, &format!("/gm ask {ask}")).await;
        if it.tap(&alice, &asked, "ask-roll").await.unwrap().response["type"] == 9 {
            it.note("the form", alice.submit(&[("dice", answer)]).await);
        }
    }
    it.chat.posts();
    it.text
}

#[tokio::test]
async fn each_game_replies_as_recorded_in_english() {
    for evening in &EVENINGS {
        assert_snapshot!(format!("{}-en", evening.system), transcript(evening, "en-US").await);
    }
}

#[tokio::test]
async fn each_game_replies_as_recorded_in_german() {
    for evening in &EVENINGS {
        assert_snapshot!(format!("{}-de", evening.system), transcript(evening, "de").await);
    }
}
