//! Every command in the registration, with awkward values, and then whatever buttons come of it.
//! The harness fails on any breach of Discord's limits and on any fault.

use serde_json::{Value, json};
use tablekeep::unstable::standin::{Effect, Fault, list};
use tablekeep::unstable::{Chance, Seeded};

use super::probe;
use crate::support::{Chat, User};

const HOSTILE: &str = "**@everyone <@&1> <svg>&'; DROP TABLE receipts; -- `[a](https://b.example)";

fn pick<T: Clone>(chance: &mut Seeded, from: &[T]) -> T {
    from[chance.roll(from.len() as u32) as usize - 1].clone()
}

fn value_for(option: &Value, people: &[User], chance: &mut Seeded) -> Value {
    let texts = [
        "",
        " ",
        "\0",
        "1d20+5",
        "3i+8>=16",
        "10000(10d6>3)",
        "1000d1000000",
        "6x 4d6kh3",
        "d1!",
        ">15",
        "12/13/14",
        "90m",
        "23:00-07:00",
        "Europe/Berlin",
        "08:30",
        "sword",
        "$sword",
        HOSTILE,
        &"🎲".repeat(3_000),
        &"_".repeat(6_000),
        &format!("d20 # {}", "*".repeat(990)),
    ];
    let numbers = [0, 1, -1, 2, 7, 20, 100, 101, 1 << 31, -(1 << 53) + 1, (1_i64 << 53) - 1];
    match option["type"].as_u64().unwrap() {
        3 if option["choices"].is_array() => {
            pick(chance, list(&option["choices"]))["value"].clone()
        }
        3 => pick(chance, &texts).into(),
        4 => pick(chance, &numbers).into(),
        5 => (chance.roll(2) == 1).into(),
        _ => json!(pick(chance, people).id),
    }
}

#[tokio::test]
async fn promise_8_any_input_gets_an_answer_that_fits_discords_limits() {
    let chat = Chat::new().await;
    let people =
        [chat.admin(&"W".repeat(32)).speaking("de"), chat.admin("<svg>&"), chat.member("🎲")];
    let registration = chat.discord.world().commands.clone();
    let mut commands = Vec::new();
    for command in list(&registration).iter().filter(|it| it["type"] == 1) {
        let name = command["name"].as_str().unwrap();
        let subcommands = list(&command["options"]).iter().filter(|it| it["type"] == 1);
        commands.extend(
            subcommands.map(|it| (format!("/{name} {}", it["name"].as_str().unwrap()), it)),
        );
        commands
            .extend((command["options"][0]["type"] != 1).then(|| (format!("/{name}"), command)));
    }
    let mut chance = Seeded::new(8);
    for (line, command) in commands.iter().cycle().take(commands.len() * 6) {
        let user = pick(&mut chance, &people);
        let mut options = Vec::new();
        for option in list(&command["options"]) {
            if option["required"] == true || chance.roll(3) == 1 {
                let value = value_for(option, &people, &mut chance);
                options.push(
                    json!({ "name": option["name"], "type": option["type"], "value": value }),
                );
            }
        }
        let mut interaction = user.typing_unchecked(line);
        let place = if line.contains(' ') { "/data/options/0/options" } else { "/data/options" };
        *interaction.payload.pointer_mut(place).unwrap() = options.into();
        let reply = user.send(&interaction).await;
        for control in reply.message.components() {
            let (id, picked) =
                (control["custom_id"].as_str(), control["options"][0]["value"].as_str());
            let presser = pick(&mut chance, &people);
            let press = chat.discord.press(&presser.actor, reply.message.id, id.unwrap(), picked);
            assert!(!presser.send(&press.unwrap()).await.says("went wrong"), "a control of {line}");
        }
        assert!(!reply.says("went wrong"), "{:.500}", interaction.payload["data"].to_string());
    }
    chat.posts();
}

/// Work is counted in dice drawn, which a busy machine cannot change.
#[tokio::test]
async fn promise_8_any_input_ends_after_a_bounded_number_of_dice() {
    let chat = Chat::new().await;
    let gina = chat.member("Gina");
    gina.run("/gm register").await;
    gina.run("/gm whispers off").await;
    gina.run("/fudge add player:@Gina formula:<0 die:100 persistent:true").await;
    let too_long = format!("/roll {}d6", "d6+".repeat(1_000));
    for (line, dice, answer) in [
        // Past a limit, nothing is drawn.
        ("/roll 10000x 1000d6", 0..=0, "100,000"),
        ("/roll 1000d6!>0", 0..=0, "never"),
        (&too_long, 0..=0, "1,000"),
        // About ten million explosions, of which the request may have 100,000.
        ("/roll 100x 1000d100!>1", 100_000..=100_000, "100,000"),
        // A fudge that nothing meets: 150 tries after the roll itself.
        ("/roll d100", 151..=151, "= **"),
        // 750 tries of about 10,000 dice each. They stop once 300,000 dice have been drawn.
        ("/roll 5x 100d100!>1", 300_000..=400_000, "**"),
    ] {
        let before = chat.dice_drawn();
        gina.run(line).await.assert_says(answer);
        let drawn = chat.dice_drawn() - before;
        assert!(dice.contains(&drawn), "{line:.40} drew {drawn} dice");
    }
}

#[tokio::test]
async fn promise_9_users_text_stays_text_and_pings_nobody() {
    let chat = Chat::new().await;
    let reply = chat.member("Alice").run(&format!("/roll d20 label:{HOSTILE}")).await;
    let (content, allowed) =
        (&reply.message.body["content"], &reply.message.body["allowed_mentions"]);
    let escaped =
        "\\*\\*@\u{200b}everyone \\<@&1> \\<svg>&'; DROP TABLE receipts; -- \\`\\[a](https\\://";
    assert!(content.as_str().unwrap().contains(escaped), "{content}");
    assert_eq!((allowed, chat.count("receipts").await), (&json!({ "parse": [] }), 1));
}

#[tokio::test]
async fn promise_9_tokens_and_secrets_never_reach_the_log() {
    let chat = probe::chat().await;
    let alice = chat.member("Alice");
    chat.fail(Fault::always("", Effect::error(500, 0)));
    let deferred = chat.probing(&alice, "deferred", "a secret");
    alice.send(&deferred).await;
    chat.probe(&alice, "dm", "a secret").await;
    alice.run("/roll d20 label:a secret visibility:private").await;
    chat.advance("5s");
    chat.tick().await;
    let (log, bot) = (chat.read_log(), chat.discord.credentials().token);
    assert!(log.contains("the callback failed") && log.contains("a delivery failed"), "{log}");
    for secret in [deferred.payload["token"].as_str().unwrap(), &bot, "a secret"] {
        assert!(!log.contains(secret), "{secret} is in:\n{log}");
    }
}
