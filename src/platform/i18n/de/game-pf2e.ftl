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
pf2e-flanking = In der Zange
pf2e-precision = Präzisionswürfel
pf2e-range = Entfernungseinheit
pf2e-status = Zustandsmodifikator
pf2e-circumstance = Situationsmodifikator
pf2e-multiple-attacks = Mehrfachangriff
pf2e-heroic-recovery = Alle Heldenpunkte: nicht sterben
