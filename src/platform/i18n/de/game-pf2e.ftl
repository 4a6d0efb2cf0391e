pf2e-attributes = Attribute und Rettungswürfe

command-check-pf2e = Eine Probe in Pathfinder 2e ablegen
    .kind = Wofür du würfelst
    .modifier = Was du zum Würfel addierst
    .dc = Der Schwierigkeitsgrad oder die Rüstungsklasse
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
name-choice-pf2e = Pathfinder 2e
pf2e-refocus = Refokussieren
pf2e-session = Neue Sitzung
