dnd5e-attributes = Abilities and saves
dnd5e-death-save-dc = A death save always has DC { $dc }. Leave `dc` out, or roll a `save`.

command-check-dnd5e = A d20 roll in D&D 5e
    .kind = What you are rolling for
    .modifier = What you add to the die
    .dc = The DC or armour class to reach
    .advantage = Roll two dice, and take the higher or the lower
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
dnd5e-hit-die = Spend a hit die
dnd5e-unknown-hit-die = I don't know your hit dice. Add a line such as `Hit dice: 5/5 (d8)` with `/sheet edit`.
dnd5e-no-hit-dice = You have no hit dice left.
dnd5e-needs-a-hit-point = A long rest needs at least 1 hit point.
dnd5e-bless = Bless
dnd5e-sneak = Sneak Attack
d20-check-resistances = I can't tell whether a resistance of { $name } applies, so I dealt the full damage. Correct changes it.
dnd5e-sheet-example =
    Rapier +7 1d8+4
    Level 5
    STR 8 DEX 18 CON 14 INT 12 WIS 10 CHA 13
    proficient: Stealth, DEX save
    HP 38, AC 15
    Hit dice 5d8
dnd5e-unhurt = No hit points are missing, so no hit die was spent.
dnd5e-sneak-is-used = Sneak Attack counts once a turn, and has been dealt already.
