//! What a roll is for follows from its name and its dice together.

use crate::sheet::play;
use crate::support::Chat;

#[tokio::test]
async fn a_sneak_attack_is_damage_and_never_the_roll_to_hit() {
    let chat = Chat::new().await;
    let (gina, alice) = (chat.member("Gina"), chat.member("Alice"));
    let sheet = "initiative +30\nRapier to hit +5\nRapier damage: 1d8+3\nSneak Attack: 3d6";
    play(&alice, "Vex", "dnd5e", sheet).await;
    gina.run("/init start").await;
    alice.click("Join").await;
    gina.run("/init add Orc initiative:1 health:30").await;
    gina.click("Next").await;
    alice.run("/r sneak visibility:private").await;
    alice.click("Attack").await.assert_says("**Vex** · Rapier to hit · `1d20 + 5` · `1d8 + 3`");
    chat.dice([1, 2, 3]);
    alice.run("/r sneak").await;
    alice.click("Orc").await;
    alice.click("Roll for 1").await.assert_says("Orc: hurt");
    chat.posts();
}

#[tokio::test]
async fn a_talent_that_is_named_like_damage_takes_the_panels_modifier() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Alrik", "dsa5", "Blitz Schaden 12/13/14 7\nAxt Schaden: 1d6+4").await;
    alice.pick("-2").await.assert_says("[Blitz Schaden -2] [Axt Schaden]");
    alice.click("Blitz Schaden").await.assert_says("harder by 2");
}

#[tokio::test]
async fn a_character_of_format_2_gets_its_purposes_from_names_and_dice() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Vex", "dnd5e", "Stealth +1").await;
    let as_released = r#"UPDATE characters SET source = source || '{"version": 1, "imported": {
        "initiative": null, "stats": {}, "rolls": [
            {"name": "Sneak Attack", "dice": "3d6", "group": "combat"},
            {"name": "Bow attack", "dice": "1d20 + 5 # longbow", "group": "combat"},
            {"name": "Bow damage", "dice": "1d8 + 3 + 1d6[fire]", "group": "combat"}]}}'"#;
    chat.database().await.run_script(as_released).await.unwrap();
    alice.run("/sheet show").await;
    alice.pick("+2").await.assert_says("[Bow attack +2]").assert_says("[Sneak Attack]");
    chat.dice([20]);
    alice.click("Bow attack").await.assert_says("longbow").assert_says("Critical hit");
    alice.click("Critical damage").await.assert_says("`2d8 + 3 + 2d6[fire]`");
}
