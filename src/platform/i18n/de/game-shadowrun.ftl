shadowrun-help =
    Shadowrun
    `12s` wirft zwölf Würfel und zählt jede 5 und 6 als Erfolg.
    `12s@5` hat ein Limit von 5.
    `12s!` nutzt die Regel der Sechs: Jede 6 bringt einen weiteren Würfel.
    `12s gegen 3` hat einen Schwellenwert, `12s gegen 9s` ist eine vergleichende Probe. Beide zeigen die Nettoerfolge.
    `(12-2)s` nimmt zwei Würfel aus dem Pool.
    `9+2W6` ist die Initiative.
    Zeigt mehr als die Hälfte der Würfel eine 1, ist das ein Patzer, ohne Erfolg ein kritischer.
shadowrun-health = Kästchen im Zustandsmonitor
shadowrun-foe-example = `/init gegner Ork initiative:+8 leben:10 anzahl:3 angriff:8 verteidigung:7 schaden:7 rüstung:9 bogen:Body 4`
name-choice-shadowrun = Shadowrun 5
shadowrun-day = Tag
shadowrun-stun-first = Körperlicher Schaden heilt erst, wenn kein geistiger mehr da ist.
shadowrun-vitals = Schwachstelle
shadowrun-charge = Sturmangriff
shadowrun-aim = Zielen
shadowrun-burst = Salve mit
shadowrun-soak = Schadenswiderstand
shadowrun-no-dice = { $name } hat keine Würfel mehr und damit keine Erfolge.
shadowrun-aims-too-long = Zielen bringt höchstens die halbe Willenskraft, aufgerundet.
shadowrun-partial-cover = Teildeckung hilft nur gegen Fernkampfangriffe.
shadowrun-sheet-example =
    Schleichen 9
    Pistole Angriff 12 [5]
    Pistole Schaden 8K
    Edge 3
shadowrun-chummer-save = Eine von Chummer gespeicherte Datei enthält keine Würfelpools. Wähle in Chummer Datei, Exportieren und dann JSON.
