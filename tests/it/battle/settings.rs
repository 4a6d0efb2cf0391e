//! The options of `/new` that change the rules, and who may run a game.

use insta::assert_snapshot;

use super::war::War;
use crate::support::Chat;

#[tokio::test]
async fn a_preset_sets_the_rules_and_other_options_override_it() {
    let chat = Chat::new().await;
    let options = "preset:evening hearts:1 interval:5m idle_after:0 loot:none bots:3";
    assert_snapshot!(chat.member("Alice").run(&format!("/new {options}")).await, @r"
    │ Tank battle
    │ Players (3 of 25):
    │ 🤖 Orion, 🤖 Midas, 🤖 Galen
    │ Rules
    │ You start with 1 heart, 3 action points (AP) and a range of 2, and act whenever you like. Only you see your AP. The last one alive wins.
    │ - **1 AP:** move one square, shoot someone in range (−1 heart) or push them one square
    │ - **3 AP:** heal (+1 heart) or upgrade (+1 range)
    │ - **Gift** a heart or AP to anyone in range. A heart revives the dead.
    │ This game
    │ ⚡ Time between payments of 1 AP: 5 minutes
    │ 🗺️ A board of 7 × 7, which grows as players join
    │ 💰 No loot: a victim's AP is lost.
    │ ✋ At most 2 actions between two payments. Gifts of AP do not count.
    │ 📦 A crate drops whenever AP is paid: gold holds 3 AP, blue +1 range.
    │ Its opener can start alone against computer tanks. With other people it takes a moderator.
    [Join] [Leave] [Settings]
    [Start] [Cancel]
    ");
    let bob = chat.member("Bob").at(chat.add_channel("other"));
    let lobby = bob.run("/new preset:fortnight daily_at:18:00 timezone:UTC").await;
    lobby.assert_says("Tank battle · Fortnight").assert_says("every day at 18:00");
}

#[tokio::test]
async fn the_outfit_the_loot_and_the_limit_reach_the_game() {
    let (war, [alice, _, _]) = War::start("hearts:2 ap:9 range:1 loot:half action_limit:3").await;
    alice.run("/c").await.assert_says("A1 · ❤️\u{a0}2 · range 1 · 3 actions left");
    alice.tap("➡️").await;
    alice.aim("Shoot", "Bob").await;
    let spent = alice.aim("Shoot", "Bob").await;
    spent.assert_says("You took 4 AP from **Bob**").assert_says("0 actions left");
    assert!(!spent.is_enabled("⬇️") && spent.is_enabled("Gift"));
    war.advance("1s");
    alice.click_on(&spent, "⬇️").await.assert_says("your 3 actions for now");
    war.wait_days(1).await;
    alice.run("/c").await.assert_says("**11 AP**").assert_says("3 actions left");
    war.assert_history_gives_state().await;
}

#[tokio::test]
async fn a_sleeper_is_shown_wakes_with_any_command_and_is_called_before_a_truce_leaves_them_out() {
    let (war, [alice, bob, _]) = War::start("idle_after:2").await;
    war.wait_days(1).await;
    alice.run("/list").await;
    war.advance("24h");
    war.tick().await;
    bob.run("/ap").await;
    alice.run("/list").await.assert_says("G1 · ❤️\u{a0}3 · range 2 · 💤 asleep");
    alice.run("/battle truce").await;
    bob.run("/battle truce").await;
    assert_snapshot!(war.posts(), @r"
    #table: ⚡ AP has been paid. Next AP: <2027-01-07 12:00 f>.
    💤 **Bob** has fallen asleep.
    💤 **Carol** has fallen asleep.
    │ Alive (3): `AL` Alice · `BO` Bob 💤 · `CA` Carol 💤
    🖼 board.png
    [🎮 Controls]
    #table: ☀️ **Bob** is awake again.
    #table: 🕊️ **Alice** offers a truce. (1 of 2; `/battle truce` to agree)
    #table: 🕊️ **Bob** offers a truce.
    🕊️ All who are awake agree to a truce. It waits for @Carol. Whoever is still asleep at the second payment from now is left out. `/c` wakes you, and `/battle truce` agrees.
    (pings @Carol)
    ");
    war.wait_days(1).await;
    alice.run("/battle record").await.assert_says("No battle of two or more people");
    war.advance("24h");
    war.tick().await;
    let end = war.posts();
    end[0].assert_says("agreed to a truce. @Alice, @Bob share the win!");
    end[0].assert_says("3\\. `CA`\u{a0}**Carol** · 0 kills · 5 AP · 💤 asleep");
    war.assert_history_gives_state().await;
}

#[tokio::test]
async fn the_lobby_lists_only_rules_that_can_occur() {
    let chat = Chat::new().await;
    chat.member("Alice").run("/new").await;
    for count in 1..=5 {
        let lobby = chat.member(&format!("Player {count}")).click("Join").await;
        assert_eq!([lobby.says("revives"), lobby.says("3 votes")], [count >= 3, count >= 5]);
    }
}

#[tokio::test]
async fn where_the_server_allows_it_an_opener_starts_pauses_and_finishes_only_their_own_game() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.member("Alice"), chat.member("Bob"));
    alice.run("/new").await;
    alice.click("Join").await;
    bob.click("Join").await;
    alice.click("Start").await.assert_refused("`/settings battle_hosts:openers`");
    let mona = chat.admin("Mona");
    mona.run("/settings battle_hosts:openers").await.assert_says("and whoever opens one");
    bob.click("Start").await.assert_refused("for moderators");
    alice.click("Start").await;
    bob.run("/battle pause").await.assert_refused("for moderators");
    for command in ["/battle distribute", "/battle kick", "/battle replace @Mona"] {
        alice.run(command).await.assert_refused("for moderators");
    }
    for command in ["/battle pause", "/battle resume", "/finish"] {
        alice.run(command).await;
    }
    mona.run("/settings battle_hosts:moderators").await;
    alice.click("Confirm").await.assert_refused("Manage Server");
    mona.run("/settings battle_hosts:openers").await;
    alice.click("Confirm").await.assert_says("You have ended");
    assert!(chat.posts().to_string().contains("**Alice** ended the battle"));
}

#[tokio::test]
async fn a_latecomer_gets_a_tank_with_its_ap_but_not_its_vote_its_news_or_its_controls() {
    let (war, [alice, bob]) = War::start("").await;
    let zoe = war.member("Zoe");
    alice.tap("↘️").await;
    war.wait_days(1).await;
    alice.give("Bob", "1 AP").await;
    let old_controls = bob.run("/vote @Alice").await;
    war.mona.run("/battle replace @Alice").await.assert_refused("**Alice** has or had a tank");
    let menu = war.mona.run("/battle replace @Zoe").await;
    alice.pick_on(&menu, "Bob").await.assert_refused("for moderators");
    war.mona.pick("Bob").await.assert_says("**Zoe** has the tank now");
    war.mona.pick_on(&menu, "Alice").await.assert_refused("has or had a tank");
    assert_snapshot!(war.posts(), @r"
    #table: 🔁 **Mona** gave @Zoe a tank. It was @Bob until now. `/c` opens its controls.
    (pings @Zoe)
    (pings @Bob)
    ");
    let controls = zoe.run("/vote").await;
    assert!(!controls.assert_says("**3 AP**").assert_says("You have not voted").says("secretly"));
    bob.click_on(&old_controls, "Back").await.assert_refused("not in this battle");
    let names_him = "battles WHERE (stage #- '{started,former_players}')::text LIKE '%Bob%'";
    assert_eq!(war.count(names_him).await, 0, "only the server's record keeps his name");
    war.assert_history_gives_state().await;
}
