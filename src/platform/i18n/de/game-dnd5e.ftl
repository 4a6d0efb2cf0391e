dnd5e-attributes = Attribute und Rettungswürfe
dnd5e-advantage = Vorteil
dnd5e-disadvantage = Nachteil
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
