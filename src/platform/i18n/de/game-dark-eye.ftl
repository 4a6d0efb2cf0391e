dark-eye-help =
    DSA
    Nenne die Edition, die drei Eigenschaften und deinen Wert.
    ### DSA 4.1
    `dsa4 12/13/14 7` zeigt die TaP*.
    `dsa4 12/13/14 7 +3` ist um 3 erschwert.
    `z` ist eine Trefferzone.
    ### DSA 5
    `dsa5 12/13/14 7` zeigt FP und Qualitätsstufe.
    `dsa5 12/13/14 7 -2` ist um 2 erschwert.
    ### In beiden
    `1W20 <= 14` ist eine Attacke, Parade oder Eigenschaftsprobe, `1W6+4` sind Trefferpunkte.
    `/macro speichern klettern würfel:dsa5 12/13/14 7` merkt sich eine Probe, `/roll $klettern -2` erschwert sie. In DSA 4.1 erschwert dagegen das Plus.
    `/odds dsa5 12/13/14 7` rechnet deine Chancen aus.
dark-eye-sheet-example =
    Klettern 12/13/14 7
    Schwert AT 12
    Schwert TP: 1W6+4
    RS 3
dark-eye-attributes = Eigenschaften
dark-eye-health = Lebenspunkte
dark-eye-foe-example = `/init gegner Ork initiative:+10 leben:30 anzahl:3 angriff:12 verteidigung:8 schaden:1w6+4 rüstung:2`
dark-eye-bad-attributes = In `eigenschaften` gehören drei Zahlen bis { $most }, etwa `12/13/14`.
dark-eye-confirming = Bestätigung
dark-eye-fumble = ☠️ Patzer. Die Folgen würfelt die Runde aus.
dark-eye-halved = halbiert
