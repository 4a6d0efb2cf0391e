command-clock = Zeig eine Fortschrittsuhr oder einen Zähler, oder liste die dieses Kanals auf
    .name = Ein neuer Name legt eine Uhr an, ein bekannter zeigt sie erneut
    .size = 2 bis 12 Segmente, sonst 4. Größere erscheinen als Zahl.
    .hidden = Nur du siehst sie. False deckt sie auf.
    .value = Wie voll sie ist
name-clock = uhr
    .size = größe
    .hidden = verborgen
    .value = stand

clock-guide =
    {""}**Uhren**
    `/uhr name:Alarm größe:6` zeigt `Alarm ○○○○○○`; du und die Spielleitung könnt sie weiterdrehen. `/uhr name:AsP größe:35 stand:35` zählt Astralpunkte. `/uhr` listet die Uhren dieses Kanals auf.

clock-delete = Löschen
clock-deleted = -# Gelöscht: { $clock }
clock-list = Uhren in diesem Kanal
clock-post = Eine erneut zeigen …
clock-none = In diesem Kanal gibt es keine Uhren. `/uhr name:Alarm größe:6` legt eine an.
clock-gone = Diese Uhr wurde gelöscht. `/uhr` zeigt die übrigen.
clock-not-yours = Diese Uhr können nur { $maker } und die Spielleitung dieses Tischs ändern.
clock-bad-name = Eine Uhr braucht einen Namen mit höchstens { $limit } Zeichen, etwa `/uhr name:Alarm größe:6`.
clock-overfull = Diese Uhr geht nur bis { $size }. Wähle einen kleineren `stand` oder eine andere `größe`.
clock-too-many = Ein Kanal fasst { $limit } Uhren. `/uhr` listet sie auf, damit du eine löschen kannst.
clock-name-is-open = Es gibt schon eine offene Uhr mit diesem Namen. Lösche sie erst, oder wähle einen anderen Namen.
clock-too-many-of-yours = Eine Person kann { $limit } Uhren führen. `/uhr` listet die eines Kanals auf, und **Löschen** unter einer schafft Platz.
