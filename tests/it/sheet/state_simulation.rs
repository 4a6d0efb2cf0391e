//! Two fights, tracking, rests, imports and undoing in a seeded order, against books that are kept apart.

use tablekeep::unstable::{Chance, Seeded};

use super::play;
use crate::support::Chat;

const STEPS: usize = 120;
/// So many steps of a fight can be undone.
const UNDOABLE: usize = 30;

#[tokio::test]
async fn every_counter_balances_and_no_undo_takes_back_what_happened_elsewhere() {
    for seed in 0..3 {
        simulate(seed).await;
    }
}

async fn simulate(seed: u64) {
    let (chat, mut chance) = (Chat::new().await, Seeded::new(seed));
    let (gina, bob) = (chat.member("Gina"), chat.member("Bob"));
    let (channels, at_home) = ([gina.actor.channel, chat.add_channel("cellar")], bob.in_dm());
    play(&bob, "Vex", "dnd5e", "initiative: 2\nHP: 500/900\nKi: 500/900 (short)").await;
    for channel in channels {
        gina.at(channel).run("/init start system:dnd5e").await;
        bob.at(channel).click("Join").await;
    }
    let (mut max, mut lost, mut spent, mut undone) = (900, 400, 400, 0);
    // For each fight, the damage of each step that can be undone.
    let mut steps: [Vec<i32>; 2] = Default::default();
    for step in 0..STEPS {
        let (which, amount) = (chance.roll(2) as usize - 1, chance.roll(9) as i32);
        let (leader, player) = (gina.at(channels[which]), bob.at(channels[which]));
        match chance.roll(10) {
            1 | 2 => {
                leader.run(&format!("/init hit Vex amount:{amount}")).await;
                steps[which].push(amount);
                lost += amount;
            }
            3 => {
                player.run(&format!("/init hit Vex amount:{amount} kind:heal")).await;
                steps[which].push(-amount);
                lost -= amount;
            }
            4 => {
                leader.run("/init show").await;
                leader.click("Next").await;
                steps[which].push(0);
            }
            5 => {
                [&player, &at_home][amount as usize % 2]
                    .run(&format!("/sheet track HP value:{:+}", amount - 5))
                    .await;
                lost -= amount - 5;
            }
            6 => {
                leader.run(&format!("/sheet track Ki value:-{amount} hero:Vex")).await;
                spent += amount;
            }
            7 => {
                at_home.run("/sheet show").await;
                at_home.click("Rest").await;
                let rest = at_home.click("Short rest").await;
                player.run(&format!("/sheet track Ki value:-{amount}")).await;
                match spent > 0 && amount > 4 {
                    true => drop(at_home.click_on(&rest, "Undo").await),
                    false => spent = 0,
                }
                spent += amount;
            }
            8 => {
                max += amount;
                play(&player, "Vex", "dnd5e", &format!("HP {max}")).await;
            }
            _ if !steps[which].is_empty() && steps[which].len() < UNDOABLE => {
                chat.advance("2s");
                leader.run("/init show").await;
                leader.click("Undo").await.assert_says("Taken back");
                (lost, undone) = (lost - steps[which].pop().unwrap(), undone + 1);
            }
            _ => {}
        }
        let (sheet, list) = (at_home.run("/sheet show").await, player.run("/init show").await);
        let health = format!("{}/{max}", max - lost);
        let state = format!("HP {health} · Ki {}/900", 900 - spent);
        assert!(
            sheet.says(&state) && list.says(&health),
            "seed {seed}, step {step}: not {state}\n{sheet}\n{list}"
        );
    }
    assert!(undone > 10, "seed {seed} undid only {undone}");
    chat.posts();
}
