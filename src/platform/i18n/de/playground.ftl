# Why the playground's stand-in for Discord's client does not send a line.
client-no-command = /{ $name } gibt es nicht
client-needs-subcommand = Nach /{ $name } muss eines davon stehen: { $known }
client-wrong-type =
    { $name } erwartet { $wanted ->
        [integer] eine ganze Zahl
        [boolean] true oder false
        [user] eine Person, als @Name
       *[role] eine Rolle, als @Name
    }
client-no-option = Für „{ $text }“ ist keine Option übrig
client-name-the-option = Nenne die Option, zu der „{ $text }“ gehört: { $known }
client-given-twice = { $name } ist doppelt angegeben
client-needs-value = { $name } braucht einen Wert: Schreib „{ $name }:“ davor
client-no-choice = { $name } erwartet eines davon: { $known }
client-out-of-range = { $name } erwartet eine Zahl von { $least } bis { $most }
client-too-long = { $name } fasst höchstens { $most } Zeichen
client-not-here = /{ $name } gibt es hier nicht
client-not-permitted = /{ $name } gibt es nur für Leute mit mehr Rechten
client-archived = Dieser Thread ist archiviert: Schreib eine Nachricht, um ihn wieder zu öffnen
