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
pf2e-without-level = Die Rüstungsklasse sieht nach „Kompetenz ohne Stufe“ aus, daher habe ich die Stufe zu keinem Wurf addiert. Bitte prüfe die Werte.
pf2e-improvisation = Untrained Improvisation habe ich nach den Remaster-Regeln gerechnet. Nach den älteren sind ungeübte Fertigkeiten auf dieser Stufe um 2 niedriger.
pf2e-sheet-example =
    Heimlichkeit +7
    Langschwert +9 1W8+4
    Initiative +6
    Reflex Rettungswurf +7
    HP 20, RK 18
