//! Who leads a fight, and so sees its hidden foes, while its table changes hands.

use std::collections::BTreeSet;

use tablekeep::unstable::{Chance, Seeded};

use super::Skirmish;
use crate::gm::thread;
use crate::support::{Chat, User};

const LURKER: &str = "/init add Lurker initiative:5 health:33 hidden:true";

#[tokio::test]
async fn whoever_registers_a_released_table_does_not_get_its_fight() {
    let fight = Skirmish::start("ilaris").await;
    let bob = fight.member("Bob");
    fight.gina.run(LURKER).await;
    fight.gina.run("/gm release").await;
    bob.run("/gm register").await;
    assert!(!bob.run("/init show").await.says("Lurker"));
    fight.gina.run("/init show").await.assert_says("Lurker");
}

#[tokio::test]
async fn an_heir_gets_the_fights_of_the_table_and_keeps_them_after_a_release() {
    let fight = Skirmish::start("ilaris").await;
    let (gina, bob) = (&fight.gina, fight.member("Bob"));
    let [cellar, attic] = ["cellar", "attic"].map(|name| thread(&fight, name));
    gina.at(attic).run("/gm register").await;
    for place in [cellar, attic] {
        gina.at(place).run("/init start system:ilaris").await;
    }
    for place in [fight.channel, cellar, attic] {
        gina.at(place).run(LURKER).await;
    }
    gina.run("/gm handover @Bob").await;
    bob.click("Accept").await;
    bob.run("/gm release").await;
    fight.list().assert_says("@Bob begins it");
    for (place, leader, other) in
        [(fight.channel, &bob, gina), (cellar, &bob, gina), (attic, gina, &bob)]
    {
        leader.at(place).run("/init show").await.assert_says("Lurker");
        assert!(!other.at(place).run("/init show").await.says("Lurker"));
    }
}

/// Each hidden foe has a name of its own, and the people who may know it.
struct Secret {
    name: String,
    may_see: BTreeSet<usize>,
}

#[tokio::test]
async fn nobody_ever_sees_a_hidden_foe_but_its_maker_and_whoever_accepted_a_handover() {
    let (mut sightings_by_makers, mut sightings_by_heirs) = (0, 0);
    for seed in 0..4 {
        let (chat, mut chance) = (Chat::new().await, Seeded::new(seed));
        let people = [chat.admin("Ada"), chat.member("Bob"), chat.member("Cleo")];
        let (places, mut secrets) = ([chat.channel, thread(&chat, "cellar")], Vec::new());
        for step in 0..120 {
            let mut below = |count: usize| chance.roll(count as u32) as usize - 1;
            let (who, other, place) = (below(3), below(3), places[below(4) / 3]);
            act(
                &people.clone().map(|it| it.at(place)),
                [who, other],
                below(12),
                step,
                &mut secrets,
            )
            .await;
            for (index, person) in people.iter().enumerate() {
                let shown = person.at(place).run("/init show").await;
                for secret in secrets.iter().filter(|it| shown.says(&it.name)) {
                    assert!(secret.may_see.contains(&index), "seed {seed}, step {step}:\n{shown}");
                    sightings_by_makers += usize::from(secret.may_see.len() == 1);
                    sightings_by_heirs += usize::from(secret.may_see.len() > 1);
                }
            }
        }
        for (index, person) in people.iter().enumerate() {
            let mut seen =
                [person.sees(), person.at(places[1]).sees(), person.in_dm().sees()].concat();
            seen.push(person.run("/gm log").await);
            for secret in secrets.iter().filter(|it| !it.may_see.contains(&index)) {
                let leak = seen.iter().find(|it| it.says(&secret.name));
                assert!(leak.is_none(), "seed {seed}:\n{}", leak.unwrap());
            }
        }
        chat.posts();
    }
    assert!(sightings_by_makers > 50 && sightings_by_heirs > 10, "the simulation did too little");
}

async fn act(
    people: &[User; 3],
    [who, other]: [usize; 2],
    action: usize,
    step: usize,
    secrets: &mut Vec<Secret>,
) {
    let person = &people[who];
    let run_and_confirm = async |line, label| {
        let reply = person.run(line).await;
        if reply.button(label).is_some() {
            person.click_on(&reply, label).await;
        }
    };
    match action {
        0 | 1 => run_and_confirm("/gm register", "Take").await,
        2 => run_and_confirm("/gm release", "Release").await,
        3 | 4 => {
            let offer = person.run(&format!("/gm handover {}", people[other].id.mention())).await;
            if offer.button("Accept").is_some() {
                people[other].click_on(&offer, "Accept").await;
                for secret in secrets.iter_mut().filter(|it| it.may_see.contains(&who)) {
                    secret.may_see.insert(other);
                }
            }
        }
        5 if step.is_multiple_of(3) => run_and_confirm("/forget", "Delete").await,
        5 => drop(person.run("/init end").await),
        6 | 7 => drop(person.run("/init start system:ilaris").await),
        8..=10 => {
            let name = format!("Lurker-{step}-");
            person.run(&format!("/init add {name} initiative:9 hidden:true")).await;
            person.run("/init add Orc initiative:2").await;
            secrets.push(Secret { name, may_see: [who].into() });
        }
        _ => run_and_confirm("/init show", "Next").await,
    }
}
