//! Every action, tried by everyone who might try it.

use super::Party;
use crate::support::{Seen, User};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Who {
    Owner,
    Borrower,
    Player,
    Gm,
    CoGm,
    FormerOwner,
    FormerBorrower,
    FormerGm,
    FormerCoGm,
    /// Registers the table after its release.
    Stranger,
}

use Who::*;

const EVERYONE: [Who; 10] = [
    Owner,
    Borrower,
    Player,
    Gm,
    CoGm,
    FormerOwner,
    FormerBorrower,
    FormerGm,
    FormerCoGm,
    Stranger,
];

#[derive(Debug, Clone, Copy)]
enum Action {
    /// A button of the message that says these words.
    Press(&'static str, &'static str),
    Run(&'static str),
}

/// Whoever has left the party still owns their hero, and a stranger's new table is theirs to lead.
const PLAYING: &[Who] = &[Owner, Borrower, Gm, CoGm, FormerOwner];
const LEADING: &[Who] = &[Gm, CoGm, Stranger];
const ACTIONS: [(Action, &[Who]); 17] = [
    (Action::Press("[Export]", "Stealth"), PLAYING),
    (Action::Press("[Export]", "Track"), PLAYING),
    (Action::Press("[Export]", "Rest"), PLAYING),
    (Action::Run("/sheet track name:HP value:-1 hero:Vex"), PLAYING),
    (Action::Press("[Export]", "Edit"), &[Owner, FormerOwner]),
    (Action::Press("[Export]", "Export"), &[Owner, FormerOwner]),
    (Action::Press("[Export]", "More"), &[Owner, FormerOwner]),
    (Action::Press("[Manage]", "Manage"), LEADING),
    (Action::Press("[Manage]", "Ask"), &[Gm, CoGm]),
    (Action::Press("[Manage]", "Rest"), &[Gm, CoGm]),
    (Action::Press("[Manage]", "Fight"), &[Gm, CoGm]),
    (Action::Press("[Remove]", "Fudge"), &[Gm, CoGm]),
    (Action::Run("/gm log"), LEADING),
    (Action::Run("/gm seal"), LEADING),
    (Action::Press("[Remove]", "Remove"), &[Gm, CoGm]),
    (Action::Run("/gm co @Bob"), &[Gm, Stranger]),
    (Action::Run("/gm release"), &[Gm, Stranger]),
];

/// The one who is to try, and the messages with the buttons, as they were before anyone's part ended.
async fn cast(party: &Party, who: Who) -> (User, Vec<Seen>) {
    let (gina, alice, bob) = (&party.gina, &party.players[0], &party.players[1]);
    let (cleo, hugo) = (party.member("Cleo"), party.member("Hugo"));
    let messages = vec![alice.run("/sheet show").await, party.message(), party.manage("Vex").await];
    if matches!(who, Borrower | FormerBorrower) {
        party.lend("Vex", "Bob").await;
    } else if matches!(who, CoGm | FormerCoGm) {
        gina.run("/gm co @Cleo").await.assert_says("co-GM");
        cleo.run("/gm activate").await;
    }
    match who {
        FormerOwner => drop(party.press(alice, "Leave").await),
        FormerBorrower => party.lend("Vex", "Alice").await,
        FormerCoGm => drop(gina.run("/gm co @Cleo").await.assert_says("no longer").clone()),
        FormerGm => {
            gina.run("/gm handover @Hugo").await;
            hugo.click("Accept").await;
        }
        Stranger => {
            gina.run("/gm release").await;
            hugo.run("/gm register").await;
        }
        Owner | Borrower | Player | Gm | CoGm => {}
    }
    let user = match who {
        Owner | FormerOwner => alice.clone(),
        Borrower | FormerBorrower | Player => bob.clone(),
        Gm | FormerGm => gina.clone(),
        CoGm | FormerCoGm => cleo,
        Stranger => hugo,
    };
    (user, messages)
}

#[tokio::test]
async fn each_action_is_open_to_exactly_those_who_may_and_a_refusal_changes_nothing() {
    for who in EVERYONE {
        let party = Party::of_two().await;
        let (user, messages) = cast(&party, who).await;
        for (action, allowed) in ACTIONS {
            let (before, refused_before) = (party.state().await, party.refusals().await);
            let reply = match action {
                Action::Run(line) => user.run(line).await,
                Action::Press(words, label) => {
                    user.send(
                        &user.clicking(messages.iter().find(|it| it.says(words)).unwrap(), label),
                    )
                    .await
                }
            };
            let is_refused = party.refusals().await > refused_before;
            assert_eq!(!is_refused, allowed.contains(&who), "{who:?} {action:?}: {reply}");
            if is_refused {
                assert!(
                    reply.is_private() && !reply.says("20/20") && !reply.says("1d20"),
                    "{reply}"
                );
                assert_eq!(party.state().await, before, "{who:?} {action:?}");
            }
        }
    }
}

#[tokio::test]
async fn a_co_gm_gets_the_whispers_and_the_hidden_foes_until_they_are_removed() {
    let party = Party::of_two().await;
    let (gina, alice, cleo) = (&party.gina, &party.players[0], party.member("Cleo"));
    gina.run("/gm co @Cleo").await;
    gina.run("/init start").await;
    gina.run("/init add Lurker initiative:3 hidden:true").await;
    cleo.run("/init show").await.assert_says("Lurker");
    cleo.at(party.add_channel("backstage")).run("/gm log").await.assert_refused("");
    let whispers = || cleo.in_dm().sees().iter().filter(|it| it.says("Alice")).count();
    alice.run("/roll d20 visibility:blind").await;
    assert_eq!(whispers(), 1);

    gina.run("/gm co @Cleo").await;
    alice.run("/roll d20 visibility:blind").await;
    assert_eq!(whispers(), 1);
    assert!(!cleo.run("/init show").await.says("Lurker"));
    for name in ["A", "B", "C", "D"] {
        party.member(name);
        gina.run(&format!("/gm co @{name}")).await.assert_says("has made");
    }
    gina.run("/gm co @Cleo").await.assert_refused("4 co-GMs");
}

#[tokio::test]
async fn a_roll_for_another_says_so_and_has_the_owners_fudge() {
    let party = Party::of_two().await;
    party.lend("Vex", "Bob").await;
    party.gina.run("/fudge add formula:>20 player:@Alice").await;
    let bob = &party.players[1];
    party.press(bob, "Rolls").await;
    assert!(bob.click("Vex").await.button("Edit").is_none());
    party.dice([2, 18]);
    bob.click("Stealth").await.assert_says("**Bob** rolls for **Alice**").assert_says("**22**");
}
