state-status = { $status ->
    [unhurt] unverletzt
    [hurt] verletzt
    [badly-hurt] schwer verletzt
    [staggering] wankt
    [down] kampfunfähig
    [dying] im Sterben
   *[dead] tot
}
state-wounds = { $count ->
    [one] 1 Wunde
   *[other] { $count } Wunden
}
state-lost = { $points } Schaden
state-begun = jetzt { $condition }
state-ended = nicht mehr { $condition }
state-disadvantage = Nachteil ({ $cause })
state-too-few-points = zu wenige Punkte dafür
state-pay = Kosten zahlen
state-other-cost = Andere Kosten
state-undo = Rückgängig

rest-short = Kurze Rast
rest-long = Lange Rast
rest-hour = Stunde
rest-night = Nacht

## In English, these go by the names that sheets use.

name-condition-offensive = offensiv
name-condition-defensive = defensiv
name-condition-prone = liegend
name-condition-fear = Furcht
name-condition-stunned = betäubt
name-condition-surprised = überrascht
name-condition-down = kampfunfähig
name-condition-poisoned = vergiftet
name-condition-ill = krank
name-condition-pain = Schmerz
name-condition-stupor = Betäubung
name-condition-confusion = Verwirrung
name-condition-encumbered = Belastung
name-condition-frightened = verängstigt
name-condition-blinded = blind
name-condition-restrained = festgesetzt
name-condition-paralyzed = gelähmt
name-condition-concentrating = konzentriert
name-condition-stable = stabil
name-condition-off-guard = auf dem falschen Fuß
name-condition-grabbed = gegriffen
name-condition-sickened = kränkelnd
name-condition-fatigued = erschöpft
name-condition-unconscious = bewusstlos
name-condition-full-defense = volle Abwehr
name-condition-unaware = ahnungslos
name-condition-nauseous = Übelkeit

name-counter-wounds = Wunden
name-counter-exhaustion = Erschöpfung
name-counter-temp-hp = Temporäre HP
name-counter-death-failures = Todes-Fehlschläge
name-counter-death-successes = Todes-Erfolge
name-counter-hit-dice = Trefferwürfel
name-counter-pact-slots = Paktplätze
name-counter-dying = Sterbend
name-counter-wounded = Verwundet
name-counter-hero-points = Heldenpunkte
name-counter-focus-points = Fokuspunkte
name-counter-boxes = Körperlich
name-counter-stun = Geistig
name-counter-overflow = Überzählig
name-counter-lesser-harm = Leichter Schaden
name-counter-moderate-harm = Mittlerer Schaden
name-counter-severe-harm = Schwerer Schaden
name-counter-healing = Heilung
name-counter-slots-1 = Plätze 1
name-counter-slots-2 = Plätze 2
name-counter-slots-3 = Plätze 3
name-counter-slots-4 = Plätze 4
name-counter-slots-5 = Plätze 5
name-counter-slots-6 = Plätze 6
name-counter-slots-7 = Plätze 7
name-counter-slots-8 = Plätze 8
name-counter-slots-9 = Plätze 9
name-counter-slots-10 = Plätze 10

name-scope-attacks = Angriffe
name-scope-defences = Verteidigungen
name-scope-saves = Rettungswürfe
name-scope-skills = Fertigkeiten
name-scope-checks = Proben
name-scope-damage = Schaden
## Tracking and resting

state-track = Buchführen
state-rest = Rasten
state-back = ← Würfe
state-pick = Ein Zähler oder ein Zustand
state-amount = Betrag …
state-own-condition = Eigener Zustand
state-fresh-start = Neuanfang
state-unchanged = { $name }: Nichts hat sich geändert.
state-field-value = Änderung (-8, +2W6) oder neuer Wert (12)
state-field-condition = Name, Bonus und die betroffenen Würfe
state-condition-example = Segen +1W4 Angriffe Rettungswürfe
state-field-cost = Was kostet es, wenn es gelingt?
state-field-cost-about = Nach einem Fehlschlag ziehe ich nur den Teil ab, den die Regeln verlangen.
state-field-counter = Bezahlt mit
state-field-how-often = Diese Kosten gelten
state-how-often = { $how ->
    [once] nur dieses Mal
   *[always] ab jetzt
}

## Refusals

state-cannot-pay = { $name } hat keine { $counter } mehr. Wenn das nicht stimmt, füge einen Punkt hinzu und versuche es noch einmal.
state-none-left = Es sind keine { $counter } mehr übrig.
state-unknown = { $name } hat keinen Zähler oder Zustand namens { $typed }. Eine Zeile wie `Ki: 3/5` in `/sheet bearbeiten` legt einen Zähler an, und ein Name ohne Wert eine Notiz.
state-unknown-hero = { $typed } ist weder einer deiner Charaktere noch ein Held in einem Kampf, den du hier leitest. Wähle einen der Vorschläge.
state-out-of-range = Das ist mehr als das Maximum: { $counter }. Mit `/sheet bearbeiten` erhöhst du es.
state-bad-value = { $value } kann ich nicht lesen. Schreibe eine Änderung wie `-8`, `+3` oder `-2W6` oder den neuen Wert, bis { $most }.
state-bad-cost = Kosten sind eine ganze Zahl von 0 bis { $most }.
state-bad-level = Dieser Zustand hat eine Stufe von 0 bis { $most }.
state-condition-too-long = Ein Zustand hat 1 bis { $limit } Zeichen.
state-too-many-conditions = Man kann { $limit } Zustände zugleich haben. Beende zuerst einen.
state-rest-needs = Für diese Rast brauche ich `{ $name }`, und das steht nicht auf dem Bogen. Ergänze die Zeile mit `/sheet bearbeiten`.
state-no-such-rest = Eine solche Rast gibt es im Spiel dieses Charakters nicht. `/sheet zeigen` hat die aktuellen.
state-advantage = Vorteil ({ $cause })
rest-session = Neue Sitzung
name-counter-health = Gesundheit
