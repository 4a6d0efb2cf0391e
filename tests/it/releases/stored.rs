//! Each file in `stored/` holds all rows and buttons that one release made of the same evening.
//!
//! A release that changes what is stored adds the `target/tmp/stored.txt` that the last test leaves.
//! The older files are never changed.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;
use tablekeep::unstable::db::Connection;
use tablekeep::unstable::standin::{Effect, Fault};

use crate::support::{Chat, User, cluster, connect, new_schema};

pub(super) const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Debug, PartialEq)]
enum Shown {
    Public,
    Private,
    InPlace,
}
use Shown::{InPlace, Private, Public};

/// How each recorded id starts, where its answer shows, and what that says.
const BUTTONS: &[(&str, Shown, &str)] = &[
    ("battle-controls:1", Private, "**Bob** · ⚡ **3 AP**"),
    ("battle-log:1:0:last", InPlace, "A heart dropped onto F2"),
    ("battle-panel:1:1:0:ballot", InPlace, "You vote for **Greta**"),
    ("battle-panel:1:1:0:clear-vote", InPlace, "You have not voted"),
    ("battle-panel:1:1:0:move.nw", InPlace, "You moved to F2"),
    ("battle-panel:1:1:0:move.n", InPlace, "You moved to G2"),
    ("battle-panel:1:1:0:move.sw", InPlace, "You moved to F4"),
    ("battle-panel:1:1:0:move.s", InPlace, "You moved to G4"),
    ("battle-panel:1:1:0:move.w", InPlace, "You moved to F3"),
    ("battle-panel:1:1:0:refresh", InPlace, "**Bob** · ⚡ **3 AP**"),
    ("check:dsa5,12/13/14,7,", Public, "12/13/14"),
    ("fudge-add:1", InPlace, "Whose next roll?"),
    ("fudge-change:1:1:delete", InPlace, "Arm one with"),
    ("fudge-change:1:1:disable", InPlace, "[Enable]"),
    ("fudge-change:1:1:one-shot", InPlace, "[Make persistent]"),
    ("fudge-pause:1:true", InPlace, "[Resume"),
    ("fudge-refresh:1", InPlace, "**Bob** d12 total `> 15`"),
    ("gm-log:1:", InPlace, "**listen**"),
    ("gm-reveal:1:", InPlace, "**ambush**\n`1d20`  [17]"),
    ("help::false", InPlace, "`/forget`"),
    ("help:battle:false", InPlace, "### Tank battle"),
    ("help:characters:false", InPlace, "### Characters"),
    ("help:dice:false", InPlace, "### Dice"),
    ("help:fight:false", InPlace, "### Fights"),
    ("help:gm:false", InPlace, "### Game master"),
    ("karma-page:1:0", InPlace, "**Bob** · d20"),
    ("karma-switch:1:average:false", InPlace, "**Average** · off"),
    ("karma-switch:1:deck:true", InPlace, "🟢 **Deck**"),
    ("karma-switch:1:simple:true", InPlace, "🟢 **Simple**"),
    ("roll-long:", Public, "long long**\n`1d4`"),
    ("roll:d20::", Public, "`1d20`"),
];

#[tokio::test]
async fn what_every_release_stored_opens_whole() {
    for record in recordings("stored") {
        assert_opens_whole(&record).await;
    }
}

#[tokio::test]
async fn what_this_release_stores_opens_whole() {
    let record = record_an_evening().await;
    leave_for_pinning("stored.txt", &record);
    assert_opens_whole(&record).await;
}

#[tokio::test]
async fn an_offer_of_format_1_gets_the_time_of_the_upgrade() {
    let database = cluster().address().in_schema(&new_schema().await);
    let db = connect(&database).await;
    fill_with(&db, include_str!("stored/0.1.txt")).await;
    db.run_script("UPDATE gm_tables SET offered_to = 7").await.unwrap();
    let chat = Chat::with(|setup| setup.database = database).await;
    assert_eq!(
        chat.count("gm_tables WHERE offered_to = 7 AND offered_at > now() - interval '1h'").await,
        1
    );
}

pub(super) fn recordings(folder: &str) -> Vec<String> {
    let files = fs::read_dir(format!("{ROOT}/tests/it/releases/{folder}")).unwrap();
    let records =
        Vec::from_iter(files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()));
    assert!(!records.is_empty());
    records
}

pub(super) fn leave_for_pinning(name: &str, record: &str) {
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), record).unwrap();
}

/// The same ids in every chat, since its clock always starts at the same moment.
pub(super) fn people(chat: &Chat) -> [User; 2] {
    [chat.admin("Greta"), chat.member("Bob")]
}

async fn record_an_evening() -> String {
    let chat = Chat::new().await;
    let [greta, bob] = people(&chat);
    for line in [
        "/settings karma:true language:en",
        "/gm register",
        "/karma average history:4 nudge:3",
        "/fudge add player:@Bob formula:>15 die:12 persistent:true",
        "/fudge panel",
        "/roll d20 # ambush visibility:private",
        "/new daily_at:18:00 timezone:Europe/Berlin quiet_hours:23:00-07:00 jury:haunt heart_drops:true ends_after:7d",
    ] {
        greta.run(line).await;
    }
    for player in [&greta, &bob] {
        player.click("Join").await;
    }
    greta.click("Start").await;
    let long_roll = format!("/roll d4 # {}", "long ".repeat(30));
    chat.dice([7]);
    for line in [
        "/roll d20",
        &long_roll,
        "/check dsa5 12/13/14 skill:7",
        "/macro set sword dice:2d6+4",
        "/vote @Greta",
    ] {
        bob.run(line).await;
    }
    chat.advance("6h");
    chat.tick().await;
    bob.run("/c").await;
    chat.fail(Fault::always("/messages", Effect::error(503, 0)));
    bob.run("/roll d8 # listen visibility:blind").await;
    for line in
        ["/battle distribute", "/karma panel", "/gm log", "/battle log", "/battle replay", "/help"]
    {
        greta.run(line).await;
    }
    chat.posts();
    record(&chat).await
}

/// A line for each row, and for each button in the chat.
pub(super) async fn record(chat: &Chat) -> String {
    let rows = chat.stored_apart_from(&["outbox_pace"]).await;
    let world = chat.discord.world();
    let controls = world.messages.iter().flat_map(|message| message.components());
    let buttons = controls.filter(|it| it["type"] == 2 && it["disabled"] != true);
    let ids = BTreeSet::from_iter(buttons.map(|it| format!("button {}", it["custom_id"])));
    rows.into_iter().chain(ids).map(|line| line + "\n").collect()
}

/// Each line's table, or `button`, and its JSON.
fn lines(record: &str) -> impl Iterator<Item = (&str, Value)> {
    let lines = record.lines().map(|line| line.split_once(' ').unwrap());
    lines.map(|(table, row)| (table, serde_json::from_str(row).unwrap()))
}

pub(super) fn button_ids(record: &str) -> Vec<String> {
    let buttons = lines(record).filter(|(table, _)| *table == "button");
    buttons.map(|(_, id)| id.as_str().unwrap().to_owned()).collect()
}

/// Today's app on the recorded rows.
pub(super) async fn open(record: &str) -> Chat {
    let database = cluster().address().in_schema(&new_schema().await);
    fill_with(&connect(&database).await, record).await;
    Chat::with(|setup| setup.database = database).await
}

async fn assert_opens_whole(record: &str) {
    let chat = open(record).await;
    let [greta, bob] = people(&chat);
    chat.advance("6h10m");
    chat.deliver().await;
    let posts = chat.posts().to_string();
    assert!(posts.contains("listen") && posts.contains("extra round of AP"), "{posts}");
    greta.run("/gm log").await.assert_says("listen");
    greta.run("/fudge panel").await.assert_says("**Bob**").assert_says("> 15");
    greta.run("/karma panel").await.assert_says("**Bob**").assert_says("7");
    bob.run("/macro list").await.assert_says("2d6+4");
    bob.run("/stats").await.assert_says("🖼");
    bob.run("/vote").await.assert_says("Greta");
    bob.run("/ap").await.assert_says("3 AP");
    bob.run("/battle log").await.assert_says("A heart dropped");
    let message = bob.run("/ping").await.message.id;
    let (db, battle) = (chat.database().await, "SELECT stage FROM battles");
    let battle: Value = db.query_one(battle, &[]).await.unwrap().get(0);
    // Backwards, so that the fudge is changed before it is deleted.
    for id in button_ids(record).iter().rev() {
        let known = BUTTONS.iter().find(|(start, ..)| id.starts_with(start));
        let (_, shown, words) = known.unwrap_or_else(|| panic!("say in BUTTONS what {id} does"));
        let presser = if id.starts_with("battle") { &bob } else { &greta };
        let press = chat.discord.press(&presser.actor, message, id, None).unwrap();
        let reply = presser.send(&press).await;
        let how = match (reply.response["type"] == 7, reply.is_private()) {
            (true, _) => InPlace,
            (false, true) => Private,
            (false, false) => Public,
        };
        assert!(how == *shown && reply.says(words), "{id} gave, {how:?}:\n{reply}");
        // Each move starts from the recorded square, with the recorded AP.
        db.execute("UPDATE battles SET stage = $1", &[&battle]).await.unwrap();
    }
    chat.posts();
    // Older whispers name people by mentions, and are shown as they were written.
    chat.discord.change(|world| world.breaches.retain(|it| !it.contains("unknown-user")));
}

/// Builds the tables as that release had them, and fills them.
pub(super) async fn fill_with(db: &Connection, record: &str) {
    let rows = Vec::from_iter(lines(record).filter(|(table, _)| *table != "button"));
    let history = rows.iter().filter(|(table, _)| *table == "refinery_schema_history");
    let mut applied = Vec::from_iter(
        history.map(|(_, it)| (it["version"].as_u64().unwrap(), it["name"].as_str().unwrap())),
    );
    applied.sort_unstable();
    for (version, name) in applied {
        let migration = fs::read_to_string(format!("{ROOT}/migrations/V{version}__{name}.sql"));
        db.run_script(&migration.unwrap()).await.unwrap();
    }
    let prepare = "SET session_replication_role = replica;
        CREATE TABLE refinery_schema_history (version int4 PRIMARY KEY, name text, applied_on text, checksum text);
        SELECT setval(sequencename::text, 1000) FROM pg_sequences WHERE schemaname = current_schema()";
    db.run_script(prepare).await.unwrap();
    for (table, row) in &rows {
        let sql = format!(
            "INSERT INTO {table} OVERRIDING SYSTEM VALUE SELECT * FROM jsonb_populate_record(null::{table}, $1)"
        );
        db.execute(&sql, &[row]).await.unwrap();
    }
}
