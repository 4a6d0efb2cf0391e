command-check-daggerheart = Die Dualitätswürfel von Daggerheart werfen
    .modifier = Dein Merkmal und alle weiteren Boni
    .difficulty = Die Summe, die du brauchst
    .advantage = Ein W6, der dazukommt oder abgeht
    .reaction = Ein Reaktionswurf, der weder Hoffnung noch Furcht bringt
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
name-check-daggerheart =
    .advantage = vorteil
    .reaction = reaktion
name-choice-daggerheart = Daggerheart
name-choice-experience = Erfahrung
name-choice-reaction = Reaktion
name-counter-hope = Hoffnung
daggerheart-help =
    Daggerheart
    `dheart+2 >= 15` wirft Hoffnungs- und Furchtwürfel, zählt 2 dazu und braucht 15.
    `dheart+2 adv` zählt einen W6 dazu, `dheart+2 dis` zieht einen ab. `dheart+2 reaction` bringt weder Hoffnung noch Furcht.
    Ein Charakter erhält Hoffnung von selbst, und eine Erfahrung kostet eine.
daggerheart-advice = Die Dualitätswürfel nehmen Zahlen bis 999, einen weiteren Würfel mit bis zu 20 Seiten und eine Schwierigkeit ab 1.
daggerheart-dice = Hoffnung { $hope } + Furcht { $fear }
daggerheart-critical = 🌟 Kritischer Erfolg
daggerheart-hope = ☀️ Mit Hoffnung
daggerheart-fear = 🌑 Mit Furcht
daggerheart-success-with-hope = ✅ Erfolg mit Hoffnung
daggerheart-success-with-fear = ✅ Erfolg mit Furcht
daggerheart-failure-with-hope = ❌ Fehlschlag mit Hoffnung
daggerheart-failure-with-fear = ❌ Fehlschlag mit Furcht
daggerheart-gain = { $mark ->
    [critical] (1 Hoffnung dazu, 1 Stress weg)
    [hope] (1 Hoffnung dazu)
   *[fear] (die Spielleitung erhält 1 Furcht)
}
daggerheart-experience = Erfahrung +2
daggerheart-reaction = Reaktion
daggerheart-sheet-example =
    Agilität +2
    Instinkt +1
    HP 6
    Major 7
    Severe 14
daggerheart-foe-example = `/init add Bandit initiative:1 health:5 attack:1 damage:1W8+1`
