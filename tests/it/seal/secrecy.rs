//! Nothing that anyone can run changes a sealed die, gives the seed away or ends a seal unannounced.

use serde_json::Value;
use tablekeep::unstable::app;
use tablekeep::unstable::dispatch::Catalogue;
use tablekeep::unstable::standin::{Interaction, list};

use super::{SEED, number, outsider, proof_in, rolls_in, seal, sealed_table};
use crate::gm::table;
use crate::support::{Chat, Seen, User};

#[tokio::test]
async fn what_was_armed_waits_and_nothing_more_can_be_armed() {
    let (chat, gina, bob) = table().await;
    gina.run("/gm whispers off").await;
    for player in ["@Bob", "@Gina"] {
        gina.run(&format!("/fudge add player:{player} formula:=20")).await;
    }
    gina.run("/karma deck include_gm:true").await;
    seal(&chat, &gina).await;
    let before = chat.state().await;
    for line in [
        "/fudge add player:@Bob formula:>1",
        "/fudge resume",
        "/karma simple",
        "/karma average",
        "/karma deck",
    ] {
        gina.run(line).await.assert_refused("#table is sealed");
        gina.in_dm().run(&line.replace("@Bob", "@Gina")).await.assert_refused("#table is sealed");
    }
    gina.run("/fudge panel").await.assert_says("is sealed");
    gina.run("/karma panel").await.assert_says("is sealed");
    gina.click("Simple").await.assert_refused("is sealed");
    assert_eq!(chat.state().await, before);

    for (roller, visibility) in [(&bob, "gm"), (&gina, "private"), (&gina.in_dm(), "public")] {
        chat.dice([3]);
        roller.run(&format!("/roll d20 visibility:{visibility}")).await.assert_says("**3**");
    }
    bob.run("/roll d20").await;
    assert_eq!(
        (chat.count("fudges WHERE state = 'armed'").await, chat.count("karma_luck").await),
        (2, 0)
    );
    outsider::recompute(&proof_in(&gina.run("/gm unseal").await), |_| 20);
    chat.dice([3, 20]);
    bob.run("/roll d20").await.assert_says("**20**");
    chat.posts();
}

#[tokio::test]
async fn gm_show_reads_the_same_whatever_is_armed() {
    let (chat, gina, bob) = table().await;
    let shown =
        async || [bob.run("/gm show").await.to_string(), gina.run("/gm show").await.to_string()];
    let plain = shown().await;
    assert!(plain[0].contains("It isn't sealed."));
    gina.run("/fudge add player:@Bob formula:=20").await;
    gina.run("/karma simple").await;
    assert_eq!(shown().await, plain);
    seal(&chat, &gina).await;
    let armed = shown().await;
    gina.run("/fudge clear").await;
    gina.run("/karma off").await;
    assert_eq!(shown().await, armed);
}

#[tokio::test]
async fn only_the_gm_seals_and_unseals_and_only_in_view_of_the_table() {
    let (chat, gina, bob) = sealed_table().await;
    let aside = chat.discord.change(|world| world.add_private_thread(chat.channel, "aside"));
    let before = chat.state().await;
    for line in ["/gm seal", "/gm unseal"] {
        bob.run(line).await.assert_refused("Only this table's GM");
        chat.admin("Ada").run(line).await.assert_refused("Only this table's GM");
        gina.at(aside).run(line).await.assert_refused("can't see this thread");
        gina.at(chat.add_channel("backstage")).run(line).await.assert_refused("has no GM");
    }
    gina.run("/gm seal").await.assert_refused("sealed already");
    assert_eq!(chat.state().await, before);
    gina.run("/gm unseal").await;
    gina.run("/gm unseal").await.assert_refused("isn't sealed");
}

/// It takes its commands from the registration, so a new one is tried without being named here.
/// Whatever rolls in public on the way must show its number.
#[tokio::test]
async fn after_any_command_or_button_the_seal_holds_or_its_proof_is_at_the_table() {
    let (chat, gina, bob) = sealed_table().await;
    let (ada, mut endings) = (chat.admin("Ada"), Vec::new());
    let mut watch = Watch { chat: &chat, gm: &gina, player: &bob, messages_read: 0, proofs: 0 };
    for line in every_command() {
        for (name, user) in [("Bob", &bob), ("Ada", &ada), ("Gina", &gina)] {
            let Some(reply) = send(&chat, user, &user.typing_unchecked(&line)).await else {
                continue;
            };
            let buttons =
                reply.message.components().filter(|it| it["type"] == 2 && it["disabled"] != true);
            let labels = Vec::from_iter(buttons.filter_map(|it| it["label"].as_str()));
            endings.extend(watch.has_ended().await.then(|| format!("{name}: {line}")));
            for label in labels {
                send(&chat, user, &user.clicking(&reply, label)).await;
                endings.extend(watch.has_ended().await.then(|| format!("{name}: {line}, {label}")));
            }
        }
    }
    endings.sort();
    insta::assert_snapshot!(endings.join("\n"), @"
    Ada: /gm register, Take over
    Ada: /gm release, Free the table
    Bob: /gm unseal
    Gina: /forget, Delete my data
    Gina: /gm release
    Gina: /gm unseal
    ");
    assert!(!chat.read_log().contains(SEED));
}

/// `None` if the answer is a form, which is no message.
async fn send(chat: &Chat, user: &User, interaction: &Interaction) -> Option<Seen> {
    let exchange = chat.discord.send(&chat.app.router, interaction).await.unwrap();
    chat.deliver().await;
    let id = exchange.message?.id;
    user.sees().into_iter().rfind(|seen| seen.message.id == id)
}

/// Looks after every step at all that anyone was sent.
struct Watch<'a> {
    chat: &'a Chat,
    gm: &'a User,
    player: &'a User,
    messages_read: u64,
    proofs: i64,
}

impl Watch<'_> {
    /// If the seal has ended, its proof is checked, and the table is sealed anew.
    async fn has_ended(&mut self) -> bool {
        self.chat.posts();
        let db = self.chat.database().await;
        let running = "SELECT seal_seed, sealed_rolls FROM gm_tables WHERE seal_seed IS NOT NULL";
        let seal = db.query_opt(running, &[]).await.unwrap();
        let seal: Option<(String, i32)> = seal.map(|row| (row.get(0), row.get(1)));
        let has_ended = self.chat.count("proofs").await > self.proofs;
        assert_eq!(has_ended, seal.is_none());
        let is_new = |it: &Seen| it.message.id.0 > self.messages_read && !it.is_private();
        let at_the_table = Vec::from_iter(self.player.sees().into_iter().filter(is_new));
        if let Some((seed, rolls)) = seal {
            let mark = format!("🔒 {rolls}");
            assert!(rolls == 0 || at_the_table.iter().any(|it| it.says(&mark)), "no {mark}");
            let is_unproved = |it: &Seen| it.says("] = **") && !it.says("🔒") && !it.says("secret");
            assert!(!at_the_table.iter().any(is_unproved), "a public roll has no number");
            for message in &self.chat.discord.world().messages {
                let files = message.files.iter().map(|file| String::from_utf8_lossy(&file.bytes));
                assert!(!(message.body.to_string() + &String::from_iter(files)).contains(&seed));
            }
            return false;
        }
        let posted = at_the_table.iter().rfind(|it| it.says("Seed:"));
        let posted = posted.expect("a seal ended in silence");
        proof_in(posted);
        (self.messages_read, self.proofs) = (posted.message.id.0, self.proofs + 1);

        let janitor = self.chat.admin("Janitor");
        if janitor.run("/gm release").await.button("Free").is_some() {
            janitor.click("Free").await;
        }
        self.gm.run("/gm register").await;
        self.gm.run("/fudge add player:@Bob formula:=20 persistent:true").await;
        self.gm.run("/gm seal").await;
        assert_eq!(number(&self.player.run("/roll d20").await), Some(1));
        true
    }
}

/// Each with its required options. Those that need a file are left out.
fn every_command() -> Vec<String> {
    fn lines(prefix: &str, command: &Value) -> Vec<String> {
        let line = format!("{prefix}{}", command["name"].as_str().unwrap());
        let options = list(&command["options"]);
        if options.iter().any(|option| option["type"] == 1) {
            return options.iter().flat_map(|it| lines(&format!("{line} "), it)).collect();
        }
        let required = options.iter().filter(|option| option["required"] == true).map(|option| {
            let value = match (option["type"].as_u64()?, option["name"].as_str()?) {
                _ if option["choices"].is_array() => option["choices"][0]["value"].as_str()?.into(),
                (3, "formula") => "=20".into(),
                (3, "attributes") => "12/13/14".into(),
                (3, _) => "d20".into(),
                (4, _) => option["min_value"].as_i64().unwrap_or(1).max(1).to_string(),
                (6, _) => "@Bob".into(),
                _ => return None,
            };
            Some(format!(" {}:{value}", option["name"].as_str()?))
        });
        Vec::from_iter(required.collect::<Option<String>>().map(|options| line + &options))
    }
    let registration = Catalogue::new(app::features()).registration();
    let commands = list(&registration).iter().filter(|command| command["type"] == 1);
    commands.flat_map(|command| lines("/", command)).collect()
}

#[tokio::test]
async fn a_players_forget_leaves_the_proof_whole_and_it_names_nobody() {
    let (chat, gina, bob) = sealed_table().await;
    bob.run("/roll d20 label:Bob sneaks").await;
    bob.run("/roll d20 # Bob hides").await;
    bob.run("/forget").await;
    bob.click("Delete my data").await;
    let stored = chat.state().await.join("\n");
    assert!(!stored.contains("Bob") && !stored.contains(&bob.id.to_string()), "{stored}");
    assert_eq!(rolls_in(&proof_in(&gina.run("/gm unseal").await)).len(), 2);
}
