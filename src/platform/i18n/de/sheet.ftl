topic-characters = Charaktere
    .summary = 📜 **Charaktere:** `/sheet importieren` liest die Datei deines Generators, und mit `/sheet zeigen` würfelst du per Knopfdruck.

name-sheet-import = importieren
    .file = datei
name-sheet-edit = bearbeiten
name-sheet-use = wählen
name-sheet-show = zeigen
name-skill = probe
    .boost = einsatz
    .boost-point = Schicksalspunkt
    .boost-trait = Schicksalspunkt mit Eigenheit
    .boost-advantage = Vorteil
    .boost-disadvantage = Nachteil
    .boost-edge = Edge

command-sheet = Deine Charaktere
command-sheet-import = Einen Charakter aus der Datei deines Generators importieren
    .file = Die XML- oder JSON-Datei des Generators oder hier exportierter Text
command-sheet-edit = Einen Charakter anlegen, Würfe ergänzen oder importierte korrigieren
    .name = Der Charakter oder ein neuer Name. Standard: der, den du hier spielst
command-sheet-use = Deinen Charakter für diesen Kanal wählen
    .name = Der Charakter
command-sheet-show = Deine Würfe und Makros als Knöpfe zeigen
command-skill = Eine Probe deines Charakters würfeln
    .name = Die Probe, etwa Klettern
    .modifier = Bonus oder Malus. In DSA 4.1 erschwert ein positiver Wert
    .difficulty = Schwierigkeit, SG oder Schwellenwert
    .boost = Schicksalspunkt, Vorteil, Nachteil oder Edge
    .visibility = { command-roll.visibility }

sheet-guide =
    {"**"}Bring deinen Charakter mit.** `/sheet importieren` liest die Datei von Sephrasto (Ilaris), Helden-Software (DSA 4.1), Optolith (DSA 5), Pathbuilder 2e oder Wanderer's Guide (Pathfinder) oder Chummer (Shadowrun). Nach dem Steigern importierst du sie einfach erneut.
    Für jedes andere Spiel nimmt `/sheet bearbeiten` eine Zeile pro Wurf: `Schleichen 9`, `Langschwert Angriff +5`, `Langschwert Schaden: 1W8+3`.

    {"**"}Würfle.** `/sheet zeigen` hat deine häufigsten Würfe als Knöpfe. `/probe` ergänzt Namen beim Tippen. Auch `/r` und `/odds` verstehen einen Namen oder seinen Anfang: `/r klettern-2 gegen 16`.
    Unter dem Wurf einer anderen Person würfelt **{ roll-again }** deine eigene Probe dieses Namens.

sheet-none = Du hast noch keinen Charakter. Bring einen mit `/sheet importieren` mit, oder tippe ihn mit `/sheet bearbeiten` ein.
sheet-gone = Dieser Charakter wurde gelöscht oder steht dir hier nicht zur Verfügung. `/sheet zeigen` zeigt deinen aktuellen.
sheet-unknown = Welchen Charakter meinst du mit { $name }? Du hast { $known }.
sheet-chosen = Du spielst jetzt { $name } in diesem Kanal und seinen Threads.
sheet-too-many = Du kannst { $limit } Charaktere haben. Schaff Platz mit **Löschen** unter `/sheet zeigen`.
sheet-and-more = { $names } und { $more } weitere
sheet-exported = Hier ist { $name } als Text. Du kannst Zeilen ändern oder ergänzen und sie mit `/sheet importieren` zurückholen.
sheet-delete-question = { $name } samt allen eigenen Zeilen löschen? Das lässt sich nicht rückgängig machen.
sheet-delete-for-good = Endgültig löschen
sheet-deleted = { $name } wurde gelöscht.

## Die Knöpfe

sheet-more-rolls = Weitere Würfe …
sheet-all-groups = ← Alle Gruppen
sheet-group-combat = Kampf
sheet-group-talents = Talente
sheet-group-skills = Fertigkeiten
sheet-group-supernatural = Übernatürliches
sheet-group-other = Sonstiges
sheet-group-macros = Makros
sheet-modifier = Modifikator
sheet-no-modifier = Kein Modifikator
sheet-harder = { $modifier } (erschwert)
sheet-easier = { $modifier } (erleichtert)
sheet-edit = Bearbeiten
sheet-export = Exportieren
sheet-delete = Löschen
sheet-new = Neu

## Das Formular

sheet-form-new = Neuer Charakter
sheet-form-edit = Charakter bearbeiten
sheet-form-name = Name
sheet-form-system = Spiel
sheet-form-lines = Eigene Würfe
sheet-form-lines-about = Einer pro Zeile: Name, dann Zahl oder Würfel. Sie ersetzen importierte Würfe gleichen Namens.
sheet-saved = ✅ Gespeichert.
sheet-saved-new = ✅ { $name } ist als neuer Charakter gespeichert, den du jetzt hier spielst.
sheet-renamed = ✅ Gespeichert. { $old } heißt jetzt { $new }.
sheet-game-is-imported = Dieser Charakter wurde für { $game } importiert, sein Spiel lässt sich also nicht ändern. Gibst du auch einen neuen Namen an, wird daraus ein weiterer Charakter.
sheet-needs-name = Der Charakter braucht einen Namen.
sheet-name-taken = Du hast schon einen Charakter namens { $name }. Bitte wähle einen anderen Namen.
sheet-draft-kept = -# Noch ist nichts geändert. Das letzte fehlerhafte Formular bleibt einen Tag lang erhalten.
sheet-correct = Korrigieren
sheet-no-draft = Dieser Entwurf ist schon gespeichert oder abgelaufen. `/sheet bearbeiten` öffnet das Formular.

sheet-line =
    Zeile { $number } kann ich nicht lesen: { $line }
    { $cause }
sheet-answer =
    { $line } kann ich nicht lesen.
    { $cause }
sheet-line-no-value = Eine Zeile braucht einen Namen und dann eine Zahl oder Würfel: { $example }
sheet-line-too-long = Sie ist zu lang. Ein Name darf { $limit } Zeichen haben.
sheet-line-unknown-system = Als System gehen { $games } und { $last }.
sheet-line-not-a-number = Dieser Wert muss eine ganze Zahl sein.
sheet-line-no-game = Eine bloße Zahl braucht ein Spiel. Wähle eines (in einer Datei: `system: ilaris`), oder schreib die Würfel aus, etwa `1W20+7`.
sheet-line-damage-needs-dice = Schaden braucht Würfel, etwa `2W6+3`.
sheet-line-needs-attributes = Ein Talent braucht drei Eigenschaften und seinen Wert, etwa `Klettern 12/13/14 7`. Für einen einzelnen W20 schreib `1W20 <= 7`.
sheet-line-score = Schreib den Modifikator mit Vorzeichen und nicht den Attributswert: `STR +3`.
sheet-line-dash = Der Strich könnte ein Minus sein. Schreib `Klettern: 7` oder `Klettern: -7`.
sheet-line-several = Schreib jeden Wurf in eine eigene Zeile.
sheet-line-not-one-value = Ich erkenne nicht, was davon der Wert ist. Hat ein Name eine Zahl, setze einen Doppelpunkt hinter den Namen. Diese Zeilen gehen: { $example }
sheet-line-doubtful = Meinst du { $meant }? Dann schreib es bitte so. Sonst schreib die Würfel ganz aus, etwa `1d20 + 4` oder `3d6 + 0`.
sheet-line-twice = Eine frühere Zeile hat denselben Namen.
sheet-line-too-many = Ein Charakter kann { $limit } Würfe haben.

## Importieren

sheet-imported = ✅ { $name } mit { $rolls ->
    [one] einem Wurf
   *[other] { $rolls } Würfen
} importiert. Du spielst diesen Charakter jetzt hier.
sheet-updated = ✅ { $name } mit { $rolls ->
    [one] einem Wurf
   *[other] { $rolls } Würfen
} aktualisiert. Du spielst diesen Charakter jetzt hier.
sheet-kept = Deine eigenen Zeilen bleiben erhalten.
sheet-kept-overriding = Deine eigenen Zeilen bleiben. Für { $names } gelten sie statt der Datei.
sheet-kept-unlisted = Was nicht in der Datei steht, bleibt erhalten: { $names }.
sheet-rolls-gone = Nicht mehr in der Datei und deshalb entfernt: { $names }.
sheet-other-game = Du hast schon einen Charakter namens { $name }, für { $game }. Ist dies ein anderer, benenne einen der beiden um. Ist es derselbe, braucht eine Textdatei die Zeile `system: { $system }`.
sheet-skipped = { $names } konnte ich nicht bestimmen. Mit **Bearbeiten** ergänzt du, was du brauchst.
sheet-skipped-spells = Zauber oder Liturgien, die ich nicht kenne: { $count }. Vergleiche mit deinem Bogen und ergänze sie mit `/sheet bearbeiten`, etwa `Ignifaxius 12/13/14 7`.
sheet-house-rules = Dieser Charakter nutzt Hausregeln oder Plugins ({ $names }), die nicht in der Datei stehen. Ich habe nach den Grundregeln gerechnet, bitte prüfe also die Werte.
sheet-script = { $name } hat ein eigenes Skript, das ich nicht ausführe. Bitte prüfe die Werte, die es ändert.
sheet-newer-format = Diese Datei stammt aus einer Sephrasto-Version, die ich noch nicht kenne. Bitte prüfe die Werte.
sheet-rolls-cut = Ein Charakter kann { $limit } Würfe haben, deshalb fehlen die letzten.

sheet-file-formats = Ich lese das XML von Sephrasto und der Helden-Software, das JSON von Optolith 1, Pathbuilder 2e, Wanderer's Guide und Chummer sowie meinen eigenen Text. Alles andere kannst du mit `/sheet edit` eintippen.
sheet-file-empty = Diese Datei enthält keine Würfe.
sheet-file-too-large = Diese Datei ist größer als { $limit } MiB. Bitte speichere den Charakter ohne Bild.
sheet-file-not-text = Diese Datei ist kein UTF-8-Text. Bitte lade sie so hoch, wie dein Generator sie gespeichert hat, oder speichere sie als UTF-8.
sheet-file-pdf = Das ist ein PDF. Bitte lade die Datei hoch, die dein Generator speichert oder exportiert.
sheet-file-archive = Das ist ein Zip-Archiv, etwa eine `.hld`-Gruppe oder ein Office-Dokument. Exportiere in der Helden-Software einen einzelnen Helden als XML.
sheet-file-picture = Das ist ein Bild. Bitte lade die Datei hoch, die dein Generator speichert oder exportiert.
sheet-file-house-rules = Das ist die Regel- oder Hausregeldatei von Sephrasto. Bitte lade die Datei des Charakters hoch.
sheet-file-other-program = Das scheint aus { $program } zu stammen. Solche Dateien kann ich nicht lesen.
sheet-file-wrapped = Das scheint JSON oder XML zu sein, vor dem noch anderer Text steht. Bitte entferne ihn, oder lade die Datei so hoch, wie dein Generator sie gespeichert hat.
sheet-file-unknown = Das Programm, das diese Datei geschrieben hat, kenne ich nicht.
sheet-file-damaged = Diese Datei ist in Zeile { $line } beschädigt oder abgeschnitten. Bitte speichere oder exportiere sie neu.
sheet-file-too-complex = Diese Datei hat weit mehr Teile als ein Charakter oder ist tiefer als { $depth } Ebenen verschachtelt. Bitte speichere oder exportiere sie neu.
sheet-file-entities = Diese Datei deklariert XML-Entitäten, die kein Generator schreibt. Bitte speichere oder exportiere sie neu.
sheet-file-several = Diese Datei enthält mehrere Helden. Bitte exportiere sie einzeln.
sheet-file-missing = In dieser Datei fehlt { $what }, und raten will ich nicht. Bitte speichere oder exportiere sie neu.
sheet-file-bad-value = In dieser Datei hat { $what } einen Wert, der keinen Sinn ergibt. Bitte speichere oder exportiere sie neu.

## Würfeln

sheet-no-such-roll = { $character } hat keinen Wurf namens { $name }. `/sheet zeigen` listet alle auf, und `/sheet bearbeiten` ergänzt einen.
sheet-is-no-roll = { $name } ist auf dem Bogen ein Wert und kein Wurf. Gib stattdessen die Würfel an.
sheet-unread-rest = { $name } kenne ich, aber nicht, was daneben steht. Mach einen Wurf nach dem anderen, etwa `klettern+2 gegen 16 # an der Mauer`.
sheet-which = Welchen Wurf meinst du mit { $name }?{ $more ->
    [0] {""}
   *[other] {" "}Es passen noch { $more } weitere. Fehlt deiner, tippe etwas mehr.
}
sheet-several = { $name } passt auf { $names }. Bitte tippe etwas mehr.
sheet-takes-no-modifier = Zu { $name } ({ $dice }) kann ich keinen Modifikator addieren.
sheet-takes-no-difficulty = { $name } ist { $dice } und wird nicht gegen eine Schwierigkeit gewürfelt. Erschwere eine Probe mit einem Modifikator.
sheet-takes-no-boost = „{ $boost }“ passt nicht zu { $name }, denn das ist { $dice }. Schicksalspunkte gibt es für Ilaris-Proben, Vorteil in D&D und Edge in Shadowrun.
sheet-no-dice-left = Damit bleibt für { $name } kein Würfel übrig.
sheet-no-chance-left = Damit sinkt { $name } unter 1, und so erlaubt DSA 5 keine Probe.
sheet-wounds = Wundabzug

sheet-damage = Schaden
sheet-critical-damage = Kritischer Schaden
sheet-critical = kritischer Treffer
sheet-fate-point = Schicksalspunkt
sheet-repeated = mit Schicksalspunkt und Eigenheit wiederholt
sheet-second-chance = Zweite Chance
sheet-second-chance-glitch = Zweite Chance, der Patzer bleibt
sheet-resist = Widerstehen: { $attribute }
sheet-not-yours = Diesen Knopf darf nur drücken, wer gewürfelt hat: { $roller }.
sheet-used-up = Dieser Knopf wurde schon benutzt oder ist älter als einen Tag.
sheet-legend = von Hand gesetzt. Nur solche Zeilen überdauern den nächsten Import aus einem Generator.
sheet-removed = Entfernt: { $names }.
sheet-outdated = { $name } hat sich geändert, seit dieses Formular geöffnet wurde. Schickst du es noch einmal ab, überschreibt es diese Änderung.
sheet-would-remove = Es würde { $names } entfernen.
sheet-text-too-long = Das ist keine Datei eines Generators, und ein Charakter als Text hat höchstens { $limit } KiB.
sheet-no-stat = Ich kenne dein { $stat } nicht. Ergänze mit `/sheet bearbeiten` eine Zeile wie `{ $stat } 3`.
sheet-resisting = Widerstandswurf
sheet-hero-point = Heldenpunkt
name-sheet-track = buchführen
    .value = wert
    .hero = held
command-sheet-track = Einen Zähler oder Zustand ändern: Wunden, Punkte, Zauberplätze
    .name = Ein Zähler, ein Zustand oder ein eigener wie Segen +1W4 Angriffe Rettungswürfe
    .value = Eine Änderung (-8, +3, -2W6) oder der neue Wert (12). 0 beendet einen Zustand.
    .hero = Ein anderer deiner Charaktere oder ein Held in einem Kampf, den du leitest
sheet-more = Mehr
sheet-with-boosts = Die grünen Knöpfe würfeln mit: { $boosts }
sheet-rival-boosts = Ein Wurf verträgt „{ $one }“ oder „{ $other }“, aber nicht beides.
sheet-fails = { $name } misslingt ohne Wurf: { $cause }.
sheet-no-such-roll-in-file = Der Charakter hat keinen Wurf namens „{ $name }“. `tablekeep sheet` zeigt seine Würfe.
sheet-line-unknown-rest = In den Klammern steht die Rast, die den Zähler auffüllt: { $rests }.
sheet-line-above-maximum = Der aktuelle Wert steht vorn und ist höchstens das Maximum, etwa `Ki: 3/5`.
sheet-line-too-many-counters = Ein Charakter kann { $limit } eigene Zähler haben.
sheet-fixed = { $name } ist { $value } und wird nicht gewürfelt. Im Kampf richtest du es mit **Angriff** auf ein Ziel.
sheet-block-too-long = Ein Wertekasten darf { $limit } KiB groß sein. Bitte bringe die Kreaturen einzeln.
sheet-as-read = So habe ich es gelesen
sheet-further-unread = Auch diese Zeilen habe ich ausgelassen: { $numbers }
sheet-line-no-check = Auf diese Zahl würfelt niemand, deshalb merke ich sie mir nicht.
sheet-line-no-proficiency = Diese Liste ist für D&D und nennt Fertigkeiten und Rettungswürfe: `geübt: Heimlichkeit, GES`.
sheet-line-form-is-full = Mit einem Wert je Zeile ist das zu lang für das Formular. Importiere es als Textdatei.
sheet-armour = Die Abzüge durch deine Rüstung ({ $name }) sind nicht eingerechnet. Gib sie als Modifikator an, oder korrigiere die Würfe mit **Bearbeiten**.
sheet-option-advantage = Vorteil
sheet-option-disadvantage = Nachteil
