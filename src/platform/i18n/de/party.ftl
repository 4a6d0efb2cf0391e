name-party = gruppe
command-party = Die Gruppe dieses Tischs zeigen, mit Proben, Kampf und Rast für alle
party-guide =
    {""}**Die Gruppe**
    `/gruppe` zeigt eure Charaktere mit ihren Wunden. Die Runde tippt auf **Beitreten**, du auf **Probe**, **Kampf** oder **Rast**. **Verwalten** leiht einen Charakter an jemand anderen aus. `/gm co` ernennt eine Co-Spielleitung.
party-title = Die Gruppe
party-nobody = Noch niemand. **Beitreten** bringt deinen Charakter hinein. Die Spielleitung kann ihn dann sehen und seine Wunden und Punkte ändern.
party-ended = Diese Gruppe wurde aufgelöst.
party-posted = Die Gruppe steht ganz unten in { $table }.
party-cannot-post = Ich führe die Gruppe in einer eigenen Nachricht und brauche dafür hier „Kanal anzeigen“, „Nachrichten senden“ und „Links einbetten“.
party-played-by = { $borrower } für { $owner }
party-rolls = Würfe
party-join = Beitreten
party-leave = Verlassen
party-ask = Probe
party-fight = Kampf
party-rest = Rast
party-manage = Verwalten
party-joined = { $name } ist in der Gruppe. Die Spielleitung dieses Tischs kann nun für diesen Charakter würfeln und seine Wunden und Punkte ändern.
party-left = { $name } hat die Gruppe verlassen.
party-already-in = { $name } ist schon in der Gruppe. Um einen anderen Charakter mitzubringen, wähle ihn zuerst mit `/sheet wählen`.
party-not-in = Du hast keinen Charakter in dieser Gruppe. **Beitreten** bringt deinen hinein.
party-full = Eine Gruppe fasst { $limit } Charaktere. Die Spielleitung kann mit **Verwalten** einen entfernen.
party-too-many-seats = Deine Charaktere können { $limit } Plätze in Gruppen haben. Tippe in einer, in der du nicht mehr spielst, auf **Verlassen**.
party-is-empty = Noch ist niemand in der Gruppe. Zuerst tippen alle auf **Beitreten**.
party-gone = Dieser Charakter oder diese Person ist nicht mehr in der Gruppe.
party-which-hero = Für welchen Charakter?
party-ask-which = Wähle, wenn du magst, eine Schwierigkeit und dann die Probe. Jede andere geht mit `/gm probe`.
party-ask-pick = Probe wählen
party-difficulty = Schwierigkeit { $value }
party-no-difficulty = Ohne Schwierigkeit
party-blind = { $is_blind ->
    [true] Blind: nur die Spielleitung sieht es
   *[false] Blind würfeln lassen
}
party-which-rest = Welche Rast machen alle?
party-no-rests = Für dieses Spiel kenne ich keine Rast. Mit **Verwalten** änderst du einen Charakter von Hand.
party-has-rested = Diese Rast hat die Gruppe schon gemacht. Tippe für eine weitere noch einmal auf **Rast**.
party-other-game = { $name } stammt aus einem Spiel ohne diese Rast.
party-is-fighting = Die Gruppe ist hier im Kampf. Beende ihn zuerst mit `/init end`.
party-undo = Rückgängig
party-rest-undone = ↩️ { $gm } hat die Rast zurückgenommen.
party-nothing-to-undo = Nur die letzte Rast der Gruppe lässt sich zurücknehmen, einmal, und nur wenn sie etwas geändert hat.
party-manage-about = Wähle einen Charakter, um für ihn zu würfeln, seine Wunden und Punkte zu ändern oder ihn auszuleihen.
party-pick-hero = Charakter wählen
party-who-plays = Wer spielt diesen Charakter heute?
party-plays-today = Heute gespielt von { $name }
party-lent = { $player } spielt heute { $hero }.
party-remove = Entfernen
