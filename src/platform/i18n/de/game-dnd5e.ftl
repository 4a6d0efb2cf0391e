dnd5e-attributes = Attribute und Rettungswürfe
dnd5e-death-save-dc = Ein Todesrettungswurf hat immer SG { $dc }. Lass `sg` weg, oder würfle einen Rettungswurf.

command-check-dnd5e = In D&D 5e mit dem W20 würfeln
    .kind = Wofür du würfelst
    .modifier = Was du zum Würfel addierst
    .dc = Der Schwierigkeitsgrad oder die Rüstungsklasse
    .advantage = Mit Vorteil oder Nachteil würfeln
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
name-check-dnd5e =
    .advantage = vorteil
    .advantage-advantage = Vorteil
    .advantage-disadvantage = Nachteil
name-choice-dnd5e = D&D 5e
dnd5e-hit-die = Trefferwürfel einsetzen
dnd5e-unknown-hit-die = Ich kenne deine Trefferwürfel nicht. Ergänze mit `/sheet bearbeiten` eine Zeile wie `Trefferwürfel: 5/5 (W8)`.
dnd5e-no-hit-dice = Du hast keine Trefferwürfel mehr.
dnd5e-needs-a-hit-point = Für eine lange Rast brauchst du mindestens 1 Trefferpunkt.
dnd5e-bless = Segnen
dnd5e-sneak = Hinterhältiger Angriff
d20-check-resistances = Ob eine Resistenz von { $name } wirkt, kann ich nicht sagen, also gilt der volle Schaden. Korrigieren ändert das.
dnd5e-sheet-example =
    Rapier +7 1W8+4
    Stufe 5
    STÄ 8 GES 18 KON 14 INT 12 WEI 10 CHA 13
    geübt: Heimlichkeit, GES
    HP 38, RK 15
    Trefferwürfel 5W8
dnd5e-unhurt = Es fehlen keine Trefferpunkte, also wurde kein Trefferwürfel ausgegeben.
dnd5e-sneak-is-used = Der Hinterhältige Angriff zählt einmal pro Zug und wurde schon genutzt.
