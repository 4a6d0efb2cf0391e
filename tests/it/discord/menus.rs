//! A menu keeps its selection until its message is updated, and then the same entry sends nothing.
//! The stand-in fails every test in which a menu acts without that update.

use tablekeep::unstable::standin::{Effect, Fault};

use crate::sheet::play;
use crate::support::{Chat, User};

async fn with_many_talents(chat: &Chat) -> User {
    let alice = chat.member("Alice");
    let talents = String::from_iter(('a'..='m').map(|letter| format!("Talent{letter} 8\n")));
    play(&alice, "Alrik", "ilaris", &talents).await;
    alice
}

#[tokio::test]
async fn the_same_roll_can_be_picked_twice_in_a_row_also_where_only_the_user_has_the_app() {
    for has_app in [true, false] {
        let chat = Chat::new().await;
        chat.discord.change(|it| it.servers.get_mut(&chat.server).unwrap().has_app = has_app);
        let alice = with_many_talents(&chat).await;
        for (face, total) in [(4, "= **12**"), (9, "= **17**")] {
            chat.dice([face; 3]);
            let roll = alice.pick("Talentm").await;
            assert!(!roll.assert_says("Alrik · Talentm").assert_says(total).is_private());
            assert_eq!(roll.response["type"], 7);
        }
    }
}

#[tokio::test]
async fn a_clock_can_be_posted_twice_in_a_row() {
    let chat = Chat::new().await;
    let gina = chat.member("Gina");
    gina.run("/clock name:Alarm size:4").await;
    gina.run("/clock").await;
    for _ in 0..2 {
        assert!(gina.pick("Alarm").await.assert_says("○○○○").is_new);
    }
}

#[tokio::test]
async fn a_picked_roll_is_made_once_and_arrives_though_discord_fails_at_first() {
    let chat = Chat::new().await;
    let alice = with_many_talents(&chat).await;
    let panel = alice.run("/sheet show").await;
    let (menu, value) = panel.option("Talentm").unwrap();
    let pick = chat.discord.press(&alice.actor, panel.message.id, menu, Some(value)).unwrap();
    chat.fail(Fault::once("/callback", Effect::error(500, 0)));
    chat.fail(Fault::once("POST /webhooks", Effect::error(500, 0)));
    for _ in 0..3 {
        alice.send(&pick).await;
        chat.advance("5s");
    }
    assert_eq!(alice.sees().iter().filter(|it| it.says("Alrik · Talentm")).count(), 1);
    assert_eq!(chat.dice_drawn(), 3);
}
