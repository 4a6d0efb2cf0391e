//! Simultaneous rolls on two processes, one of which is killed.

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use nix::sys::signal::Signal;
use serde_json::Value;

use super::{number_in, outsider, rolls_in};
use crate::support::new_database_url;
use crate::support::program::{self, Running, tablekeep};

const REQUESTS: usize = 60;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_kill_among_simultaneous_rolls_leaves_no_gap_and_no_number_twice() {
    let ((discord, alice), url) = (program::discord().await, new_database_url().await);
    let start =
        async || Running::start(tablekeep("serve", &discord).env("DATABASE_URL", &url)).await;
    let (survivor, doomed) = (start().await, start().await);
    let endpoints = [survivor.endpoint.clone(), doomed.endpoint.clone()];
    endpoints[0].run(&discord, &alice, "/gm register").await;
    let commitment = endpoints[1].run(&discord, &alice, "/gm seal").await;

    // Each roll has a bonus of its own, and every fifth is refused after its dice are drawn.
    let is_refused = |index| index % 5 == 4;
    let line = |index| {
        format!("/roll 2d20 + {index}{}", if is_refused(index) { " / (1d1 - 1)" } else { "" })
    };
    let mut under_way = FuturesUnordered::from_iter((0..REQUESTS).map(|index| {
        let (discord, endpoint) = (&discord, &endpoints[index % 2]);
        let interaction = discord.command(&alice, &line(index)).unwrap();
        async move { (index, endpoint.send(discord, &interaction).await.ok(), interaction) }
    }));
    let (mut doomed, mut answers) = (Some(doomed), Vec::new());
    while let Some(answer) = under_way.next().await {
        answers.push(answer);
        if let Some(doomed) = doomed.take_if(|_| answers.len() == REQUESTS / 6) {
            doomed.stop(Signal::SIGKILL).await;
        }
    }

    let mut shown = Vec::new();
    for (index, answer, interaction) in answers {
        // What was cut off may have been committed. Its receipt then answers the repeat.
        let answer = match answer {
            Some(answer) => answer,
            None => endpoints[0].send(&discord, &interaction).await.unwrap(),
        };
        let mut text = answer.message.unwrap().body.to_string();
        // On a slow machine some are told that the table is busy, and must have used no number.
        if !is_refused(index) && number_in(&text).is_none() {
            text = endpoints[0].run(&discord, &alice, &line(index)).await;
        }
        assert_eq!(number_in(&text).is_none(), is_refused(index), "{text}");
        shown.extend(number_in(&text).map(|number| (number, index, text)));
    }
    shown.sort();

    let mut changes = discord.changes();
    endpoints[0].run(&discord, &alice, "/gm unseal").await;
    while discord.world().messages.last().unwrap().files.is_empty() {
        changes.changed().await.unwrap();
    }
    let file = discord.world().messages.last().unwrap().files[0].bytes.clone();
    let proof: Value = serde_json::from_slice(&file).unwrap();
    outsider::recompute(&proof, |_| 20);
    assert!(commitment.contains(proof["commitment"].as_str().unwrap()));
    assert_eq!((shown.len(), rolls_in(&proof).len()), (REQUESTS / 5 * 4, REQUESTS / 5 * 4));
    for ((number, bonus, text), roll) in shown.iter().zip(rolls_in(&proof)) {
        let [first, second] = [0, 1].map(|die| roll["faces"][die].as_u64().unwrap());
        let total = first + second + *bonus as u64;
        assert_eq!((&roll["number"], &roll["totals"][0]), (&(*number).into(), &total.into()));
        assert!(
            text.contains(&format!("[{first}, {second}]"))
                && text.contains(&format!("**{total}**")),
            "{text}"
        );
    }
    survivor.stop(Signal::SIGTERM).await;
}
