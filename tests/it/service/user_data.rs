//! `/forget` and the copy of one's data, each of which must cover every table.

use serde_json::{Value, json};
use tablekeep::unstable::standin::{Effect, Fault};

use crate::support::program::{PROGRAM, bare, output};
use crate::support::{Chat, User, new_database_url};

/// The tables that hold nothing about any user. Every other one must be in the copy.
const IMPERSONAL: &[&str] = &[
    "battle_openers",
    "fudge_pauses",
    "gm_settings",
    "karma_rules",
    "last_tick",
    "outbox_pace",
    "refinery_schema_history",
    "server_languages",
];

/// Columns by which a table knows a user. [`an_evening`] must put Zacharias into each such table.
const USER_COLUMNS: &str =
    "(^|_)(users?|gm|host|owner|player|roller|author|moderator|opener|maker|by)(_ids?)?$";

/// Zacharias uses all that stores anything, and Greta keeps secrets from him.
async fn an_evening(chat: &Chat) -> [User; 2] {
    let (greta, zacharias) = (chat.admin("Greta"), chat.admin("Zacharias"));
    for line in [
        "/gm register",
        "/karma simple",
        "/fudge add player:@Zacharias formula:>15 persistent:true",
        "/macro set hers dice:d4 # Greta's secret",
        "/roll d20 # Greta's secret visibility:private",
        "/new",
    ] {
        greta.run(line).await;
    }
    for player in [&greta, &zacharias, &chat.member("Bob")] {
        player.click("Join").await;
    }
    zacharias.click("Start").await;
    for moderator in [&greta, &zacharias] {
        moderator.run("/battle distribute").await;
    }
    let elsewhere = zacharias.at(chat.add_channel("own"));
    for line in ["/gm register", "/roll d20 # his ambush visibility:private", "/new"] {
        elsewhere.run(line).await;
    }
    elsewhere
        .upload("/sheet import file:hero.xml", include_str!("../sheet/files/sephrasto.xml"))
        .await;
    for line in ["/skill Schwert AT visibility:private", "/gm seal", "/sheet edit"] {
        elsewhere.run(line).await;
    }
    elsewhere.submit(&[("lines", "Alrik?")]).await;
    elsewhere.upload("/foes file:wolf.txt", "system: ilaris\nWS 5").await;
    elsewhere.click("New").await;
    elsewhere.submit(&[("text", "A wolf?")]).await;
    for line in ["/init start system:ilaris", "/init add Lurker initiative:3 hidden:true"] {
        greta.run(line).await;
    }
    chat.deliver().await;
    zacharias.click("Join").await;
    let asked = greta.run("/gm ask Sinnenschärfe blind:true").await;
    zacharias.click_on(&asked, "Roll").await.assert_says("Sinnenschärfe");
    greta.run("/party").await;
    let party = zacharias.sees().into_iter().rfind(|it| it.button("Manage").is_some()).unwrap();
    zacharias.click_on(&party, "Join").await.assert_says("is in the party");
    greta.run("/karma panel").await;
    greta.pick("Leave out Zacharias").await;
    zacharias.run("/clock name:Debt").await;
    chat.dice([17]);
    for line in [
        "/roll d20",
        &format!("/roll d4 # {}", "long ".repeat(30)),
        "/roll d20 # blind to him visibility:blind",
        "/macro set axe dice:d8",
        "/vote @Greta",
    ] {
        zacharias.run(line).await;
    }
    // Others' receipts can name him until they expire.
    chat.advance("61m");
    chat.tick().await;
    chat.fail(Fault::once("/threads", Effect::error(503, 0)));
    zacharias.at(chat.add_channel("planned")).run("/new thread:true").await;
    chat.posts();
    [greta, zacharias]
}

async fn copy_of(chat: &Chat, user: &User) -> Value {
    user.run("/forget").await;
    assert_eq!(user.click("Send me a copy").await.response["data"]["flags"], 64, "it is private");
    let file = chat.discord.world().messages.last().unwrap().files[0].clone();
    assert_eq!(file.name, "tablekeep-my-data.json");
    serde_json::from_slice(&file.bytes).unwrap()
}

async fn rows_about(chat: &Chat, user: &User) -> Vec<String> {
    let mut stored = chat.stored_apart_from(&[]).await;
    // The privacy policy lets a name stay in what is about to be sent, as in this thread's title.
    let names_him = |row: &str| row.contains("Zacharias") && !row.contains("open_thread");
    stored.retain(|row| row.contains(&user.id.to_string()) || names_him(row));
    stored
}

#[tokio::test]
async fn every_table_that_knows_a_user_is_in_the_copy_and_forgets_them() {
    let chat = Chat::new().await;
    let [greta, zacharias] = an_evening(&chat).await;
    let (copy, his) = (copy_of(&chat, &zacharias).await, rows_about(&chat, &zacharias).await);
    let sql = "SELECT table_name::text, bool_or(column_name ~ $1 AND data_type <> 'integer') FROM information_schema.columns
        WHERE table_schema = current_schema() GROUP BY 1";
    for row in chat.database().await.query(sql, &[&USER_COLUMNS.to_owned()]).await.unwrap() {
        let (table, has_a_user_column): (&str, bool) = (row.get(0), row.get(1));
        let knows_him = his.iter().any(|row| row.starts_with(&format!("{table} ")));
        assert!(knows_him || !has_a_user_column, "have `an_evening` put him into {table}");
        if knows_him || !IMPERSONAL.contains(&table) {
            let (rows, why) = (copy["stored"][table].as_array(), &copy["withheld"][table]);
            let is_copied = rows.is_some_and(|rows| !rows.is_empty() || !knows_him);
            assert!(is_copied || why.is_string(), "give {table} to its feature's `.copy`");
        }
    }

    let before = chat.state().await;
    zacharias.click("Keep it").await.assert_says("Nothing was deleted");
    assert_eq!(chat.state().await, before);
    zacharias.run("/forget").await;
    zacharias.click("Delete my data").await.assert_says("Done");
    assert_eq!(rows_about(&chat, &zacharias).await, [""; 0], "a feature's `.forget` misses these");
    greta.run("/list").await.assert_says("Alive (2)");
    chat.posts();
}

#[tokio::test]
async fn the_copy_has_what_is_his_and_nobody_elses_secret() {
    let chat = Chat::new().await;
    let [greta, zacharias] = an_evening(&chat).await;
    let copy = copy_of(&chat, &zacharias).await;
    let stored = &copy["stored"];
    assert_eq!(stored["macros"], json!([{ "name": "axe", "dice": "d8" }]));
    let d20 = json!({ "guild_id": chat.server, "day": "2027-01-04", "sides": 20, "times_by_face": { "17": 1 } });
    assert_eq!(stored["rolls"][1], d20);
    let (battle, lobby) = (&stored["battles"][0], &stored["battles"][1]);
    assert_eq!(
        (&battle["tank"]["name"], &battle["player"]["vote"]),
        (&json!("Zacharias"), &json!(0))
    );
    assert_eq!(lobby["hosts_the_lobby"], true);
    assert_eq!(stored["characters"][0]["name"], "Alrik");
    assert_eq!(stored["table_rolls"].as_array().unwrap().len(), 2, "his public rolls");
    assert_eq!(stored["fights"][0]["heroes"][0]["name"], "Alrik");
    assert!(chat.state().await.concat().contains("Lurker"));
    assert_eq!(stored["group_roll_answers"][0].get("result"), Some(&Value::Null), "it was blind");
    let events = stored["battle_events"].as_array().unwrap();
    assert!(events.iter().any(|event| event["moderated_as"] == "Zacharias"), "{events:?}");
    let sql = "SELECT seal_seed FROM gm_tables WHERE seal_seed IS NOT NULL";
    let seed: String = chat.database().await.query(sql, &[]).await.unwrap()[0].get(0);
    let text = stored.to_string();
    assert!(text.contains("his ambush"));
    for secret in ["Greta", "Bob", &greta.id.to_string(), "blind to him", "> 15", "Lurker", &seed] {
        assert!(!text.contains(secret), "{secret} is in {text}");
    }
    let hers = copy_of(&chat, &greta).await;
    assert!(!hers.to_string().contains("blind to him") && hers["withheld"] == copy["withheld"]);
}

#[tokio::test]
async fn the_host_can_do_both_for_a_request_by_mail() {
    let url = new_database_url().await;
    let chat = Chat::with(|setup| setup.database = url.parse().unwrap()).await;
    let [_, zacharias] = an_evening(&chat).await;
    let run =
        async |arguments: &str| output(bare(PROGRAM, arguments).env("DATABASE_URL", &url)).await;
    for slip in ["0", "Zacharias"] {
        assert!(run(&format!("forget {slip}")).await.unwrap_err().contains("17 to 20 digits"));
    }
    let printed = run(&format!("export {}", zacharias.id)).await.unwrap();
    let copy: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(copy["stored"]["macros"][0]["name"], "axe");
    let report = run(&format!("forget {}", zacharias.id.0 + 1_000_000)).await.unwrap();
    assert!(report.starts_with("! Nothing was stored about"), "{report}");
    assert!(run(&format!("forget {}", zacharias.id)).await.unwrap().starts_with('✓'));
    assert_eq!(rows_about(&chat, &zacharias).await, [""; 0]);
    assert_eq!(chat.count("macros").await, 1);
}
