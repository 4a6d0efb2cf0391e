ilaris-help =
    Ilaris
    `3i+8` ist eine Probe: Der mittlere von drei W20 zählt.
    `3i+8 gegen 16` sagt dir, ob es gereicht hat und wie deutlich.
    `4i+8` setzt einen Schicksalspunkt ein, `5i+8` einen mit passender Eigenheit.
    ### Kampf
    `1i+12` ist eine Attacke oder Verteidigung, mit einem W20.
    `2ik+12` setzt einen Schicksalspunkt ein, `3ik+12` einen mit Eigenheit. Der höchste Würfel zählt.
    `1i+12 gegen 1i+10` würfelt für beide Seiten.
    `2W6+3` sind Trefferpunkte, `z6` ist eine Trefferzone.
    ### Mehr
    Eine gewertete 20 ist bei gelungener Probe ein Triumph, eine gewertete 1 bei misslungener ein Patzer.
    Vergleiche `/odds 3i+8>=16` mit `/odds 4i+8>=16`, um zu sehen, was ein Schicksalspunkt bringt.
    `/check ilaris 8 schwierigkeit:16` kommt ohne Kürzel aus.
ilaris-sheet-example =
    Klettern 8
    Schwert AT 12 VT 11 TP 2W6+3
    Initiative 4
    WS 5/7
    KO 8
    SchiP 4
ilaris-health = WS* (Wundschwelle mit Rüstung)
ilaris-foe-example = `/init gegner Ork initiative:4 leben:7 anzahl:6 angriff:10 verteidigung:8 schaden:2w6+2`
ilaris-trait = Schicksalspunkt mit Eigenheit

command-check-ilaris = Eine Probe in Ilaris ablegen
    .value = Dein Probenwert
    .difficulty = Die Schwierigkeit
    .combat = Eine Kampfprobe, mit einem W20
    .fate = Einen Schicksalspunkt einsetzen: einfach oder mit passender Eigenheit
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
name-check-ilaris =
    .value = probenwert
    .combat = kampf
    .fate = schicksalspunkt
    .fate-point = einfach
    .fate-trait = mit Eigenheit
name-choice-ilaris = Ilaris
ilaris-no-healing = Wer vergiftet ist, heilt bei einer Rast nicht.
ilaris-undefended = Niemand verteidigt, also trifft eine { $needed }.
ilaris-triumph = 🏆 Triumph: ein freies Manöver oder 4 Punkte mehr bei einem. Mit Korrigieren kommt es dazu.
ilaris-fumble = ☠️ Patzer: Die Verteidigung erhält ein freies Manöver, als zeigte ihr Würfel eine 20.
ilaris-second-try = SchiP mit Eigenheit: noch einmal
ilaris-halve-wounds = SchiP: Wunden halbieren
