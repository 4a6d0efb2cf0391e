topic-fight = Kämpfe
    .summary = ⚔️ **Kämpfe:** `/init start` führt Buch über Reihenfolge und Wunden, `/uhr` über den Fortschritt.

command-init = Leite einen Kampf: Reihenfolge, Wunden und Lebenspunkte
command-init-start = Beginne in diesem Kanal einen Kampf
    .system = Die Regeln. Sonst gelten die der Charaktere in diesem Kanal.
command-init-add = Bring Gegner in den Kampf, den du leitest
    .name = Einer deiner Gegner, eine Begegnung oder ein neuer Name
    .together = Ein Initiativewurf für alle zusammen
    .initiative = Das Ergebnis (12), ein Bonus (+2) oder ein Wurf (2w6+8)
    .health = Lebenspunkte, in Ilaris die WS*
    .count = Wie viele. Sie werden durchnummeriert.
    .hidden = Die Runde sieht nichts von ihnen, bis du sie aufdeckst
    .attack = Der Wert (12) oder ein Wurf
    .defence = Der Wert, eine Rüstungsklasse oder ein Wurf
    .damage = Zum Beispiel 2w6+3
    .ws = Ilaris: WS ohne Rüstung, für SP
    .armour = RS in DSA, die Rüstungsklasse in D&D und Pathfinder, Panzerung in Shadowrun
    .sheet = Weitere Zeilen, etwa: Bogen AT 9 (Fernkampf); Bogen TP: 2W6; KO 12
command-init-hit = Füge Schaden zu oder heile
    .target = Wen es trifft
    .amount = Eine Zahl oder ein Wurf
    .kind = Sonst Schaden. SP gehen an der Rüstung vorbei; Wunden und Erschöpfung gibt es in Ilaris.
command-init-set = Korrigiere etwas, warte ab oder notiere einen Zustand
    .target = Für wen
    .initiative = Eine Zahl, eine Änderung (-4) oder ein Wurf
    .note = Zum Beispiel liegend. -liegend entfernt sie, - entfernt alle.
    .rounds = Wie viele Runden die Notiz gilt
    .until = Oder: Die Notiz endet, wenn der nächste eigene Zug beginnt oder endet
    .health = Die vollen Lebenspunkte, in Ilaris die WS*. Zum Heilen nimm /init treffer.
    .hidden = Verbirg einen Gegner oder deck ihn auf
    .attack = { command-init-add.attack }
    .defence = { command-init-add.defence }
    .damage = { command-init-add.damage }
    .ws = { command-init-add.ws }
    .armour = { command-init-add.armour }
    .sheet = { command-init-add.sheet }
command-init-remove = Nimm jemanden aus dem Kampf
    .target = Wen
command-init-show = Zeig die Liste nur dir, als Kampfleitung mit den Werten der Gegner
command-init-end = Beende den Kampf

name-init-add = gegner
    .health = leben
    .count = anzahl
    .together = gemeinsam
    .hidden = verborgen
    .attack = angriff
    .defence = verteidigung
    .damage = schaden
    .armour = rüstung
    .sheet = bogen
name-init-hit = treffer
    .target = ziel
    .amount = höhe
    .kind-damage = Schaden
    .kind-heal = Heilung
    .kind-sp = SP
    .kind-wounds = Wunden
    .kind-exhaustion = Erschöpfung
    .kind-stun = geistiger Schaden
name-init-set = ändern
    .target = ziel
    .note = notiz
    .rounds = runden
    .until = bis
    .until-start = Beginn des nächsten Zugs
    .until-end = Ende des nächsten Zugs
    .health = leben
    .hidden = verborgen
    .attack = angriff
    .defence = verteidigung
    .damage = schaden
    .armour = rüstung
    .sheet = bogen
name-init-remove = entfernen
    .target = ziel
name-init-show = zeigen
name-init-end = ende

init-guide =
    {""}**Initiative**
    `/init start` zeigt die Liste, und alle tippen auf **Mitkämpfen**. Die Spielleitung bringt die Gegner:
    `/init gegner Ork initiative:4 leben:7 anzahl:6 angriff:10 verteidigung:8 schaden:2w6+2`
    Danach muss niemand mehr etwas eingeben: **Angriff** fragt nach dem Ziel und wickelt alles in einer Nachricht ab. Wer angegriffen wird, tippt auf **Verteidigen**, und **Weiter** beendet den Zug. Mit **Rückgängig** nimmt die Kampfleitung jeden Fehlgriff zurück.
    Mit `/init ändern` wartet jemand ab oder bekommt einen Zustand. Wie es einem Gegner geht, sieht die Runde nur als Wort, und verborgene Gegner sieht sie gar nicht.

## The list

init-gathering = ⚔️ **Ein Kampf** ({ $game }). Tippt auf **Mitkämpfen**. { $leader } beginnt ihn mit **Weiter**.
init-turn = ⚔️ { $round }: **{ $name }** · { $player }
init-round = Runde { $round }
init-round-and-pass = Runde { $round }, Durchgang { $pass }
init-closed = { $rounds ->
    [0] ⚔️ Der Kampf wurde abgebrochen.
   *[other] ⚔️ Der Kampf endete in Runde { $rounds }.
}
init-armour = RS { $armour }
init-note-until = { $note } (bis Runde { $round })
init-next = Weiter
init-attack = Angriff
init-hit = Treffer
init-join = Mitkämpfen
init-rolls = Würfe
init-undo = Rückgängig

## Leading

init-pick-system = Nach welchen Regeln wird gekämpft?
init-started = Der Kampf ist eröffnet. So bringst du Gegner ins Spiel, mit so vielen Optionen, wie du magst:
    { $example }
init-ended = ⚔️ Der Kampf ist vorbei.
    -# Die Helden behalten ihre Wunden. **Rasten** in `/sheet zeigen` heilt sie.
init-due = 🙈 Jetzt dran: **{ $names }**
init-due-whisper = 🙈 Jetzt dran: **{ $names }**. Die Knöpfe dazu findest du in der Liste unter **Würfe**.
init-pick-foe = Würfeln für …
init-move = { $part ->
    [attack] Angriff
    [defence] Verteidigung
   *[damage] Schaden
}
init-reveal = Aufdecken
init-own-rolls = Meine Würfe
init-set = Geändert: { $line }
init-removed = { $name } hat den Kampf verlassen.
init-undone = { $change ->
    [enter] Zurückgenommen: der letzte Auftritt{ $names }.
    [remove] Zurückgenommen: das letzte Entfernen{ $names }.
    [attack] Zurückgenommen: der letzte Angriff{ $names }.
    [hit] Zurückgenommen: die letzte Änderung der Gesundheit{ $names }.
    [set] Zurückgenommen: die letzte Korrektur{ $names }.
   *[next] Zurückgenommen: der letzte Zugwechsel.
}

## Joining and rolling

init-joined = { $name } ist dabei: Initiative { $initiative }.
init-no-armour = -# Von Treffern wird noch kein RS abgezogen. `/init ändern` setzt ihn, und eine Zeile wie `RS 3` unter `/sheet bearbeiten` merkt ihn sich.
init-initiative-of = Initiative: { $name }
init-field-name = Name
init-field-initiative = { $is_rolled ->
    [true] Initiative-Basis oder Bonus (ich würfle)
   *[false] Initiative
}
init-field-armour = Rüstungsschutz (RS)
init-field-value-or-roll = Der Wert, etwa 12, oder ein Wurf
init-field-armour-class = Die Rüstungsklasse, etwa 15
init-field-target = Wen trifft es?
init-field-amount = Wie viel? Eine Zahl oder ein Wurf
init-field-kind = Art
init-arm = Würfe von { $name }
init-defend = Verteidigen
init-kind = { $kind ->
    [heal] Heilung
    [sp] SP (an der Rüstung vorbei)
    [wounds] Wunden
    [exhaustion] Erschöpfung
    [stun] Geistiger Schaden
   *[damage] Schaden
}
init-landed = { $kind ->
    [heal] 💚 **{ $name }** wird um { $amount } geheilt: { $health }
    [sp] 💥 **{ $name }** erleidet { $amount } SP: { $health }
    [wounds] 💥 **{ $name }**, Wunden +{ $amount }: { $health }
    [exhaustion] 💤 **{ $name }**, Erschöpfung +{ $amount }: { $health }
    [stun] 💫 **{ $name }** erleidet { $amount } geistigen Schaden: { $health }
   *[damage] 💥 **{ $name }** erleidet { $amount } Schaden: { $health }
}

## Refusals

init-no-fight = In diesem Kanal wird nicht gekämpft. `/init start` eröffnet einen Kampf.
init-over = Dieser Kampf ist vorbei. `/init start` eröffnet einen neuen.
init-running = In diesem Kanal läuft schon ein Kampf, geleitet von { $leader }. `/init zeigen` zeigt ihn, `/init ende` beendet ihn.
init-cannot-post = Ich kann die Liste hier nicht posten. Dazu muss ich den Kanal sehen, Nachrichten senden und Links einbetten dürfen.
init-leader-only = Das kann nur, wer diesen Kampf leitet.
init-not-yours = Du kannst deinen eigenen Helden ändern, Gegnern Schaden zufügen, jeden Helden heilen und allen eine `notiz` geben.
init-not-your-turn = Du bist nicht dran. Das kann nur, wer am Zug ist oder den Kampf leitet.
init-not-your-hero = Für { $name } würfelt nur { $player }.
init-not-begun = Der Kampf hat noch nicht begonnen. Die Kampfleitung beginnt ihn mit **Weiter**.
init-turn-is-over = -# Dieser Zug war schon vorbei, deshalb ist nichts passiert. Das ist der aktuelle Stand.
init-join-first = Du bist nicht in diesem Kampf. Tippe zuerst auf **Mitkämpfen**.
init-nobody = Im Kampf ist niemand, der handeln könnte. Tippe auf **Mitkämpfen** oder bring mit `/init gegner` Gegner ins Spiel.
init-no-such-target = So heißt niemand in diesem Kampf. Wähle einen der Vorschläge.
init-not-in-the-fight = Diese Figur ist nicht mehr im Kampf.
init-several-targets = Das passt auf { $names }. Wähle einen der Vorschläge.
init-full = Ein Kampf fasst { $limit } Beteiligte. `/init entfernen` schafft Platz.
init-already-in = { $name } kämpft schon mit. `/init ändern` ändert die Initiative.
init-game-has-no-wounds = Wunden, Erschöpfung und `ws` gibt es nur in Ilaris.
init-game-has-no-armour = In Ilaris steckt die Rüstung in der `WS*`. Gib die unter `leben` an.
init-no-threshold = Ich kenne die Wundschwelle von { $name } nicht. Trag sie mit `/init ändern` unter `leben` ein, oder vergib direkt Wunden.
init-no-such-note = So eine Notiz gibt es nicht.
init-rounds-need-note = `runden` und `bis` sagen, wie lange eine `notiz` gilt. Gib also auch eine an.
init-nothing-to-set = Sag, was sich ändern soll, etwa `initiative`, `notiz` oder `leben`.
init-heroes-cannot-hide = Nur Gegner lassen sich verbergen.
init-nothing-to-undo = Es gibt nichts mehr zurückzunehmen.
init-just-undone = Das sah nach einem Doppeltipp aus, deshalb habe ich nur eine Änderung zurückgenommen. Tippe noch einmal für die nächste.
init-bad-name = Ein Name hat 1 bis { $limit } Zeichen.
init-bad-amount = Die Höhe muss zwischen 0 und { $most } liegen.
init-signed-amount = Schreib die Zahl ohne Vorzeichen. Zum Heilen wähle als Art die Heilung.
init-signed-value = { $is_damage ->
    [false] Schreib die Rüstungsklasse ohne Vorzeichen, etwa `15`, oder gib einen Wurf an.
   *[true] Schreib den Schaden mit seinen Würfeln, etwa `1w8+3`, oder als feste Zahl ohne Vorzeichen.
}
init-bad-points = Lebenspunkte und Rüstung sind ganze Zahlen, hier von { $least } bis { $most }.
init-bad-initiative = Eine Initiative liegt zwischen −{ $most } und { $most }.
init-not-one-roll = { $typed } ist weder eine Zahl noch ein einzelner Wurf, der eine ergibt, so wie `2w6+3`.
init-long-roll = Ein Wurf im Kampf hat höchstens { $dice } Würfel und { $characters } Zeichen.
init-too-many-fights = Eine Person kann { $limit } Kämpfe offen haben. `/init ende` beendet den Kampf eines Kanals.
init-note-until-turn = { $note } ({ $edge ->
    [start] bis zum Beginn des eigenen Zugs
   *[end] bis zum Ende des eigenen Zugs
})
init-rounds-or-until = Eine `notiz` gilt für `runden` oder `bis` zu einem Zug. Gib nur eines von beiden an.
init-game-has-no-stun = In diesem Spiel gibt es keinen geistigen Schaden.
## Attacks

init-aim-hint = { $is_several ->
    [true] Markiere die Ziele und würfle dann.
   *[false] Tippe auf ein Ziel, um zu würfeln.
}
init-aim-hidden = Ein verborgener Gegner hat kein Ziel, denn ein Angriff ist öffentlich. Decke ihn zuerst auf, oder würfle verdeckt.
init-aim-target = Ziel
init-aim-weapon = Andere Waffe
init-aim-options = Manöver und Modifikator
init-aim-nobody = Ohne Ziel
init-aim-go = Für { $count } würfeln
init-aim-is-old = Diese Auswahl wurde schon benutzt. Mit **Angriff** bekommst du eine neue.
init-waits-for-defence = 🛡️ { $player }, du verteidigst.
init-take-it = Hinnehmen
init-decide = { $hits ->
    [true] Trifft
   *[false] Trifft nicht
}
init-correct = Korrigieren
init-attack-again = Noch ein Angriff
init-correction = { $kind ->
    [add] Würfel oder eine Zahl dazu
    [halve] Halbieren
    [set] Höhe festlegen
   *[take-back] Angriff zurücknehmen
}
init-field-correction = Was soll sich ändern?
init-field-before-armour = Zum Addieren und Festlegen. Rüstung und Resistenzen zählen weiter.
init-field-only-for = Nur für dieses Ziel
init-bad-correction = Gib zum Addieren eine Zahl oder Würfel wie `2W6` an, zum Festlegen eine Zahl von 0 bis { $most }.
init-attack-is-over = Dieser Angriff wurde zurückgenommen oder ist zu lange her. Mit `/init treffer` korrigierst du Schaden von Hand.
init-done-already = Das ist schon erledigt, deshalb ist nichts passiert.
init-not-your-choice = Das entscheidet, wer { $name } spielt, oder die Kampfleitung.
init-leader = SL
init-foe-rolls = Einer seiner Würfe …
init-armour-class = RK { $class }
## Prepared foes

init-add-foes = Gegner dazu
init-which-foes = Wer kommt in den Kampf?{ $has_more ->
    [true] {" "}Die übrigen findet `/init gegner` über den Namen.
   *[false] {""}
}
init-how-many = Wie oft { $name }?
init-count-hidden = { $count } verborgen
init-nothing-prepared = Du hast noch keine Gegner für dieses Spiel. Füge in `/gegner` einen Wertekasten ein, oder tippe einen mit `/init gegner`.
init-foe-was-deleted = Ein Gegner dieser Begegnung wurde gelöscht. Bearbeite und speichere die Begegnung in `/gegner`.
init-foe-of-another-game = { $name } gehört zu einem anderen Spiel als dieser Kampf.
init-needs-initiative = { $name } hat keine Initiative. Gib sie bei `/init gegner` an, oder ergänze die Zeile in `/gegner`.
init-party-started = ⚔️ Die Gruppe ist im Kampf. Füge die Gegner hinzu, und beginne ihn dann über die Liste.
init-party-left-out = Ohne Initiative oder aus einem anderen Spiel, und daher noch nicht dabei: { $names }
init-no-stats = Auf dem Bogen von { $name } fehlt { $stats }, also weiß ich nicht, was der Schaden bewirkt. Ergänze das mit `/init set` und `sheet`, oder verteile `sp`, die unverändert zählen.
init-calls-for = Das verlangt eine Probe: { $checks }. Würfelt sie selbst und notiert die Folgen.
init-field-healing = Bei Heilung zählt eine Zahl Wunden, und ein Wurf wie 2W6+4 oder 9+0 Heilpunkte.
init-number-heals-wounds = -# { init-field-healing }
init-only-a-note = -# Für diese Notiz kenne ich keine Regel, sie ändert also keinen Wurf.
