use super::Party;
use crate::support::Chat;

#[tokio::test]
async fn ask_completes_the_partys_names_offers_the_nearest_and_adds_up_quality_levels() {
    let heroes = [("Alice", "Elva"), ("Bob", "Dana")];
    let party =
        Party::of(Chat::new().await, "dsa5", "Klettern 12/13/14 7\nSchwert AT 12", &heroes).await;
    let (gina, alice) = (&party.gina, &party.players[0]);
    assert_eq!(gina.suggestions("/gm ask kle -2").await, ["Klettern -2"]);
    assert_eq!(alice.suggestions("/gm ask kle").await, [""; 0]);
    gina.run("/gm ask Kletern -2").await.assert_refused("Nobody in the party");
    let asked = gina.click("Klettern").await;
    asked.assert_says("**Klettern -2**").assert_says("Still missing: Elva, Dana");
    party.dice([11, 2, 3, 2, 3, 4]);
    alice.click_on(&asked, "Roll").await.assert_says("Still missing: Dana");
    alice.pick_on(&asked, "Dana").await.assert_refused("Only its player");
    // Elva has 6 of her 7 points left, and Dana all.
    gina.pick_on(&asked, "Dana").await;
    let all = gina.sees().into_iter().rfind(|it| it.says("Everyone, roll")).unwrap();
    all.assert_says("QL 5 together").assert_says("rolled by Gina");
    assert!(!all.says("missing"));
}
