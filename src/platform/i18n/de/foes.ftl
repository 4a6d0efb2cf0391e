name-foes = gegner
    .file = datei

command-foes = Gegner und Begegnungen aus Wertekästen vorbereiten. Nur du siehst sie.
    .file = Ein Wertekasten als Text oder die JSON-Datei einer Kreatur aus Foundry

foes-guide =
    {""}**Gegner**
    `/gegner` merkt sich Wertekästen, die du einfügst, und Begegnungen daraus. Im Kampf holst du sie mit **Gegner dazu**.

foes-heading = { $foes ->
    [0] Du hast noch keine Gegner. Tippe auf **Neu** und füge einen Wertekasten ein.
   *[other] Deine Gegner: { $foes }. Deine Begegnungen: { $encounters }.
}
foes-foe = Gegner
foes-encounter = Begegnung
foes-new-encounter = Neue Begegnung
foes-pick = Einen anzeigen
foes-field-text = Ein Wertekasten oder Zeilen eines Bogens
foes-field-optional = Nur wenn es nicht im Text steht
foes-field-groups = Deine Gegner, eine Art pro Zeile
foes-groups-example =
    4 Goblin
    1W4 Wolf
    Meuchler verborgen
foes-exported = Hier ist { $name } als Text. Mit dieser Datei holt `/gegner` alles zurück.
foes-delete-question = { $name } löschen? Ein laufender Kampf behält seine Kopie.

foes-gone = Das wurde gelöscht. `/gegner` zeigt, was du jetzt hast.
foes-no-draft = Dieser Entwurf wurde gespeichert oder ist abgelaufen. **Neu** in `/gegner` öffnet das Formular.
foes-which-game = Diesen Wertekasten kenne ich nicht. Ich lese die von Ilaris, DSA, D&D und Pathfinder, mit dem Namen in der ersten Zeile. Wähle das Spiel, dann versuche ich es damit oder als Zeilen eines Bogens.
foes-needs-name = Es fehlt ein Name.
foes-name-taken = Du hast schon einen Gegner oder eine Begegnung namens { $name }. Wähle einen anderen Namen, oder bearbeite den vorhandenen Eintrag.
foes-too-many = Du kannst { $foes } Gegner und { $encounters } Begegnungen haben. Mit **Löschen** in `/gegner` schaffst du Platz.
foes-too-large = Die Zeilen eines Gegners dürfen { $limit } Zeichen haben, und hier sind es mehr. Lass Würfe weg, die er nicht braucht.
foes-bad-groups = Eine Begegnung hat 1 bis { $limit } Zeilen wie `4 Goblin`.
foes-unknown-foe = { $line } nennt keinen deiner Gegner. Schreibe den Namen so, wie `/gegner` ihn zeigt.
foes-bad-count = { $line } muss mit einer Zahl von 1 bis { $limit } oder mit Würfeln wie `1W4` beginnen.
foes-mixed-games = Die Gegner einer Begegnung müssen zu einem Spiel gehören.
