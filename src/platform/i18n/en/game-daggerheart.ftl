command-check-daggerheart = Roll the duality dice of Daggerheart
    .modifier = Your trait and all other bonuses
    .difficulty = The total that you need
    .advantage = A d6 that is added or subtracted
    .reaction = A reaction roll, which gives neither Hope nor Fear
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
daggerheart-help =
    Daggerheart
    `dheart+2 >= 15` rolls the Hope die and the Fear die, adds 2, and needs 15.
    `dheart+2 adv` adds a d6, and `dheart+2 dis` subtracts one. `dheart+2 reaction` gives neither Hope nor Fear.
    A character gains Hope by itself, and an Experience spends one.
daggerheart-advice = The duality dice take numbers up to 999, one further die of up to 20 sides, and a difficulty of at least 1.
daggerheart-dice = Hope { $hope } + Fear { $fear }
daggerheart-critical = 🌟 Critical success
daggerheart-hope = ☀️ With Hope
daggerheart-fear = 🌑 With Fear
daggerheart-success-with-hope = ✅ Success with Hope
daggerheart-success-with-fear = ✅ Success with Fear
daggerheart-failure-with-hope = ❌ Failure with Hope
daggerheart-failure-with-fear = ❌ Failure with Fear
daggerheart-gain = { $mark ->
    [critical] (gain a Hope, clear a Stress)
    [hope] (gain a Hope)
   *[fear] (the GM gains a Fear)
}
daggerheart-experience = Experience +2
daggerheart-reaction = Reaction
daggerheart-sheet-example =
    Agility +2
    Instinct +1
    HP 6
    Major 7
    Severe 14
daggerheart-foe-example = `/init add Bandit initiative:1 health:5 attack:1 damage:1d8+1`
