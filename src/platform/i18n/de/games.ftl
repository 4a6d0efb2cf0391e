## A page of /help for each game. A test runs every example in them.

topic-dice-pages = ilaris dsa shadowrun blades d20
    .ilaris =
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
    .dsa =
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
    .shadowrun =
        Shadowrun
        `12s` wirft zwölf Würfel und zählt jede 5 und 6 als Erfolg.
        `12s@5` hat ein Limit von 5.
        `12s!` nutzt die Regel der Sechs: Jede 6 bringt einen weiteren Würfel.
        `12s gegen 3` hat einen Schwellenwert, `12s gegen 9s` ist eine vergleichende Probe. Beide zeigen die Nettoerfolge.
        `(12-2)s` nimmt zwei Würfel aus dem Pool.
        `9+2W6` ist die Initiative.
        Zeigt mehr als die Hälfte der Würfel eine 1, ist das ein Patzer, ohne Erfolg ein kritischer.
    .blades =
        Blades in the Dark
        `2b` wirft zwei Würfel, und der höchste zählt: 6 ist ein voller Erfolg, 4 oder 5 ein Teilerfolg, weniger ein Fehlschlag. Zwei Sechsen sind kritisch.
        `(2+1)b` nimmt einen Würfel dazu, etwa für Unterstützung.
        `0b` wirft zwei Würfel und nimmt den niedrigeren.
        `/odds 3b` zeigt, was dir ein weiterer Würfel bringt.
    .d20 =
        D&D, Pathfinder
        `1W20+5 Heimlichkeit` hat eine Beschriftung, `1W20+5 gegen 15` einen Zielwert.
        `1W20+5 mit Vorteil` und `1W20+5 mit Nachteil` werfen zwei Würfel.
        `1W8+3 Hieb + 2W6 Feuer` nennt jede Schadensart.
        `6x 4W6 ohne den niedrigsten` erschafft einen Charakter, `8x 1W20+2 sortiert` die Initiative einer Bande.
        Die Angriffszeile eines Wertekastens kannst du einfügen, wie sie ist.
        ### Natürliche 20 und 1
        `/roll 1W20+5 gegen 15 art:Angriff` trifft bei einer 20 und verfehlt bei einer 1.
        `/check dnd5e Todesrettungswurf` kennt beide.
        `/check pf2e Fertigkeit modifikator:9 sg:15` hat vier Erfolgsgrade.
