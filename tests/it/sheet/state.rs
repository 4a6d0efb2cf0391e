//! Counters, harm, conditions and rests stay with a character.

use futures_util::future::join_all;
use insta::assert_snapshot;

use super::{import, play};
use crate::support::{Chat, User};

const MAGE: &str = "initiative: 5\nWS 4\nWS* 5\nAsP 28\nSchiP 4\nKlettern 8";

async fn boronius(chat: &Chat) -> User {
    let bob = chat.member("Bob");
    play(&bob, "Boronius", "ilaris", MAGE).await;
    bob
}

/// Gina leads it, and Bob has joined.
async fn fight(chat: &Chat, bob: &User) -> User {
    let gina = chat.member("Gina");
    gina.run("/init start system:ilaris").await;
    chat.deliver().await;
    bob.click("Join").await;
    gina
}

#[tokio::test]
async fn wounds_outlast_the_fight_act_on_every_roll_and_heal_in_a_night() {
    let chat = Chat::new().await;
    let bob = boronius(&chat).await;
    let gina = fight(&chat, &bob).await;
    gina.run("/init hit Boronius amount:21").await.assert_says("4 wounds");
    gina.run("/init set Boronius note:prone rounds:3").await;
    gina.run("/init set Boronius note:fear 1").await;
    gina.run("/init end").await;
    let far = bob.in_dm();
    far.run("/r klettern").await.assert_says("wounds -4 · fear -2").assert_says("3i + 2");
    far.run("/odds klettern").await.assert_says("3i + 2");
    assert_snapshot!(far.run("/sheet show").await, @r"
    (private)
    **Boronius** · Wounds 4 (−4) · AsP 28/28 · SchiP 4/4 · fear 1
    -# Ilaris · Initiative `5` · WS 4 · WS\* 5
    [Klettern]
    <Modifier: No modifier | Fate point | Fate point with a trait | -1 (harder) | +1 (easier) | -2 (harder) | +2 (easier) | -3 (harder) | +3 (easier) | -4 (harder) | +4 (easier) | -5 (harder) | +5 (easier) | -6 (harder) | +6 (easier) | -7 (harder) | +7 (easier) | -8 (harder) | +8 (easier) | -9 (harder) | +9 (easier) | -10 (harder) | +10 (easier) | -12 (harder) | +12 (easier)>
    [Track] [Rest] [Edit] [Export] [More]
    ");
    far.click("Rest").await;
    assert_snapshot!(far.click("Night").await, @r"
    (private)
    🛏️ Night
    **Boronius**: Wounds 4 → 3

    **Boronius** · Wounds 3 (−2) · AsP 28/28 · SchiP 4/4 · fear 1
    [Hour] [Night]
    [Fresh start] [← Rolls] [Undo]
    ");
    far.click("Undo").await.assert_says("Wounds 3 → 4");
    far.click("Fresh start").await.assert_says("Wounds 4 → 0 · no longer fear 1");
    chat.posts();
}

#[tokio::test]
async fn the_tracker_changes_a_counter_and_a_condition_by_taps() {
    let chat = Chat::new().await;
    let bob = boronius(&chat).await.speaking("de");
    bob.run("/sheet show").await;
    bob.click("Buchführen").await;
    bob.click("+1").await.assert_says("Wunden 1");
    bob.pick("AsP 28/28").await;
    bob.click("Betrag …").await;
    assert_snapshot!(bob.submit(&[("value", "− 6")]).await, @"
    (private)
    **Boronius**: AsP 28 → 22/28

    **Boronius** · Wunden 1 · AsP 22/28 · SchiP 4/4
    <Ein Zähler oder ein Zustand: Wunden 1 | Erschöpfung 0 | AsP 22/28 | SchiP 4/4 | offensiv | defensiv | liegend | Furcht | betäubt | überrascht | kampfunfähig | vergiftet | blutend>
    [−1] [+1] [Betrag …]
    [Eigener Zustand] [← Würfe]
    ");
    bob.pick("Furcht").await;
    bob.click("+1").await.assert_says("Furcht 1");
    bob.click("Eigener Zustand").await;
    bob.submit(&[("name", "Segen +1W4 Fertigkeiten")]).await;
    bob.run("/r klettern").await.assert_says("Segen +1d4").assert_says("3i + 6 + 1");
}

#[tokio::test]
async fn a_value_is_a_change_a_new_value_or_dice_and_a_bad_one_changes_nothing() {
    let chat = Chat::new().await;
    let bob = boronius(&chat).await;
    assert_eq!(bob.suggestions("/sheet track name:w").await[0], "Wounds");
    bob.run("/sheet track asp value:-8").await.assert_says("AsP 28 → 20/28");
    bob.run("/sheet track AsP value:12").await.assert_says("AsP 20 → 12/28");
    chat.dice([2, 3]);
    bob.run("/sheet track AsP value:-2d6").await.assert_says("AsP 12 → 7/28");
    bob.run("/sheet track fear value:3").await.assert_says("now fear 3");
    bob.run("/sheet track Furcht value:0").await.assert_says("no longer fear 3");
    let before = chat.stored_apart_from(&["receipts"]).await;
    for (rest, reason) in [
        ("Mana value:-1", "no counter or condition called `Mana`"),
        ("AsP value:many", "can't read `many`"),
        ("AsP value:-99999999999", "can't read"),
        ("AsP value:29", "more than its maximum"),
        ("fear value:5", "from 0 to 4"),
        ("AsP value:-1 hero:Alrik", "neither one of your characters"),
    ] {
        bob.run(&format!("/sheet track {rest}")).await.assert_refused(reason);
    }
    assert_eq!(chat.stored_apart_from(&["receipts"]).await, before);
}

#[tokio::test]
async fn in_a_fight_a_change_is_public_shows_in_the_list_and_is_the_leaders_to_make_too() {
    let chat = Chat::new().await;
    let bob = boronius(&chat).await;
    let (gina, eve) = (fight(&chat, &bob).await, chat.member("Eve"));
    eve.run("/sheet track Wounds value:+1 hero:Boronius").await.assert_refused("neither one");
    assert!(!gina.run("/sheet track Wounds value:+3 hero:Boronius").await.is_private());
    assert!(eve.sees().iter().any(|it| it.says("Boronius · 3 wounds, −2")));
    chat.posts();
    bob.run("/sheet show").await;
    bob.click("Track").await;
    bob.click("−1").await;
    assert!(chat.posts().to_string().contains("Wounds 3 → 2"));
    gina.run("/init end").await;
    gina.run("/sheet track Wounds value:+1 hero:Boronius").await.assert_refused("neither one");
    chat.posts();
}

#[tokio::test]
async fn an_import_keeps_what_was_lost_and_an_export_carries_the_state() {
    let chat = Chat::new().await;
    let bob = boronius(&chat).await;
    for change in ["AsP value:-6", "Wounds value:2", "prone", "Bless +1d4 attacks"] {
        bob.run(&format!("/sheet track {change}")).await;
    }
    play(&bob, "Boronius", "ilaris", "AsP 32").await.assert_says("AsP 22/28 → 26/32");
    let exported = bob.click("Export").await;
    let file = bob.sees().into_iter().find(|it| it.message.id == exported.message.id).unwrap();
    let copy = import(&chat.member("Carol"), file.message.files[0].bytes.clone()).await;
    copy.assert_says("Wounds 2 · AsP 26/32 · SchiP 4/4 · prone · Bless +1d4 attacks");

    bob.run("/sheet track AsP value:-6").await;
    bob.run("/sheet edit").await;
    bob.submit(&[]).await.assert_says("AsP 20/32");
    chat.posts();
}

#[tokio::test]
async fn a_hero_whose_character_is_deleted_fights_on_as_they_were() {
    let chat = Chat::new().await;
    let bob = boronius(&chat).await;
    let gina = fight(&chat, &bob).await;
    gina.run("/init hit Boronius amount:6").await;
    bob.run("/sheet show").await;
    for label in ["More", "Delete", "Delete for good"] {
        bob.click(label).await;
    }
    gina.run("/init hit Boronius amount:6").await.assert_says("2 wounds");
    chat.posts();
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn simultaneous_changes_from_two_replicas_and_two_fights_all_count() {
    let chat = Chat::new().await;
    let (replica, cellar) = (chat.replica().await, chat.add_channel("cellar"));
    let [gina, bob, carol] = ["Gina", "Bob", "Carol"].map(|name| chat.member(name));
    for (player, name) in [(&bob, "Vex"), (&carol, "Pike")] {
        play(player, name, "dnd5e", "initiative: 2\nHP 500").await;
    }
    for (channel, first, second) in [(gina.actor.channel, &bob, &carol), (cellar, &carol, &bob)] {
        gina.at(channel).run("/gm register").await;
        gina.at(channel).run("/init start system:dnd5e").await;
        first.at(channel).click("Join").await;
        second.at(channel).click("Join").await;
    }
    let changes = [
        (gina.at(cellar), "/init hit Vex amount:1"),
        (gina.via(&replica), "/init hit Vex amount:2"),
        (bob.via(&replica), "/sheet track HP value:-4"),
        (bob.in_dm(), "/sheet track HP value:-8"),
        (carol.at(cellar).via(&replica), "/sheet track HP value:-1"),
        (gina.at(gina.actor.channel), "/init hit Pike amount:2"),
    ];
    for _ in 0..4 {
        let replies = join_all(changes.iter().map(|(user, line)| user.run(line))).await;
        assert!(replies.iter().all(|it| it.says("/500")), "{replies:#?}");
    }
    bob.run("/sheet show").await.assert_says("HP 440/500");
    carol.run("/sheet show").await.assert_says("HP 488/500");

    let repeated = bob.typing("/sheet track HP value:-40");
    bob.send(&repeated).await;
    bob.via(&replica).send(&repeated).await;
    bob.run("/sheet show").await.assert_says("HP 400/500");
    chat.posts();
}

#[tokio::test]
async fn a_change_of_state_takes_at_most_three_round_trips() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let bob = boronius(&chat).await;
    let gina = fight(&chat, &bob).await;
    gina.run("/gm register").await;
    chat.hold_outbox();
    for (user, line) in [
        (&bob, "/skill Klettern boost:point"),
        (&bob, "/sheet track AsP value:-2d6"),
        (&gina, "/sheet track Wounds value:+1d2 hero:Boronius"),
        (&gina, "/init hit Boronius amount:6+1d2"),
    ] {
        let before = relay.round_trips();
        assert!(!user.run(line).await.is_private());
        assert!(relay.round_trips() - before <= 3, "{line}: {}", relay.round_trips() - before);
    }
    chat.deliver().await;
    chat.posts();
}
