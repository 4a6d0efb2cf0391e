//! What someone meets who has not read the manual.

use insta::assert_snapshot;
use tablekeep::unstable::Language;
use tablekeep::unstable::app::{self, Offered};
use tablekeep::unstable::dispatch::Catalogue;
use tablekeep::unstable::games::GAMES;
use tablekeep::unstable::standin::list;

use crate::support::Chat;

/// Sending `/help` takes 3 taps, the menu 2, the form 4 and the roll at most 2: 11 in all.
#[tokio::test]
async fn a_new_player_of_every_game_gets_from_help_to_a_roll_of_their_own() {
    let chat = Chat::new().await;
    for (locale, language) in [("en-US", Language::English), ("de", Language::German)] {
        for game in GAMES {
            let player = chat.member(&format!("{game} {locale}")).speaking(locale);
            player.run("/help").await;
            let steps = player.pick(&game.name(language)).await;
            player.click("1. ").await;
            let lines = (game.words.sheet_example)(language);
            let saved = player.submit(&[("name", "Mara"), ("lines", &lines)]).await;
            assert!(!saved.assert_says("✅").says("⚠️"), "{saved}");
            let panel = player.click_on(&steps, "2. ").await;
            let first = panel.message.components().find_map(|it| it["label"].as_str()).unwrap();
            assert!(!player.click_on(&panel, first).await.assert_says("Mara · ").is_private());
        }
    }
}

#[tokio::test]
async fn help_asks_for_the_game_and_its_third_step_opens_a_table() {
    let chat = Chat::new().await;
    let gina = chat.member("Gina");
    assert_snapshot!(gina.run("/help").await, @"
    (private)
    ### Tablekeep
    **What do you play?** Pick your game below, and three steps get you to the table.

    🎲 **Dice:** `/roll 1d20+5`, `/roll 2d6+3` or `/roll 4d6kh3`. `/odds` tells you your chances.

    📜 **Characters:** `/sheet import` reads the file from your generator, and `/sheet show` rolls with one tap.

    🎭 **Game master:** `/gm register` opens a table. `/party` gathers its heroes, and `/gm ask` has them all roll. A GM can influence the rolls at their own table, unless the server has switched that off.

    ⚔️ **Fights:** `/init start` keeps the order of turns and the wounds, and `/clock` a progress clock.

    💥 **Tank battle:** `/new` opens a slow game of tanks and betrayal for up to 25 friends, or for you against the computer.

    `/help [topic]`
    Learn how Tablekeep works

    `/ping`
    Check that Tablekeep is answering

    `/forget`
    Delete everything that Tablekeep has stored about you
    <What do you play?: Ilaris | The Dark Eye 4.1 | The Dark Eye 5 | D&D 5e | Pathfinder 2e | Shadowrun | Blades in the Dark | Call of Cthulhu | Vampire 5 | Savage Worlds | Daggerheart | Another game>
    [Overview] [Dice] [Characters] [Game master] [Fights]
    [Tank battle]
    ");
    assert_snapshot!(gina.pick("Ilaris").await, @"
    (private)
    ### Ilaris
    **1. Make a character.** A few lines are enough to start with:
    ```
    Klettern 8
    Schwert AT 12 VT 11 TP 2d6+3
    Initiative 4
    WS 5/7
    KO 8
    SchiP 4
    ```
    If you have a file from a generator, send it with `/sheet import` instead.
    **2. Roll.** Your character's rolls are one tap each, and `/roll` takes any other dice.
    **3. If you are the GM, open a table** in the channel where you play. `/party` then gathers the heroes.
    [1. Make a character]
    [2. Roll] [3. Open a table]
    [Overview] [Dice of this game]
    ");
    gina.click("3. Open a table").await;
    assert_eq!(chat.count("gm_tables").await, 1);
    let far = gina.in_dm();
    far.run("/help").await;
    far.pick("Daggerheart").await;
    far.click("3. Open a table").await.assert_refused("server");
}

#[tokio::test]
async fn a_host_can_leave_out_the_battle_or_all_the_rest() {
    let commands =
        |offered| list(&Catalogue::new(app::features_with(offered)).registration()).to_vec();
    let (all, tabletop) = (commands(Offered::All), commands(Offered::Tabletop));
    let of_tanks = Vec::from_iter(
        all.iter().filter(|it| tabletop.iter().all(|kept| kept["name"] != it["name"])),
    );
    assert_eq!(of_tanks.len(), 11);
    assert!(
        of_tanks.iter().all(|it| it["description"].as_str().unwrap().starts_with("Tank battle: "))
    );
    assert_eq!(
        commands(Offered::Battle).len(),
        of_tanks.len() + ["help", "ping", "forget", "settings"].len()
    );
    let (tabletop, battle): (fn() -> _, fn() -> _) =
        (|| app::features_with(Offered::Tabletop), || app::features_with(Offered::Battle));
    for (features, shown, hidden) in
        [(tabletop, "What do you play", "Tank"), (battle, "Tank", "roll")]
    {
        let chat = Chat::with(|setup| setup.features = features).await;
        assert!(!chat.member("Alice").run("/help").await.assert_says(shown).says(hidden));
    }
}
