blades-help =
    Blades in the Dark
    `2b` wirft zwei Würfel, und der höchste zählt: 6 ist ein voller Erfolg, 4 oder 5 ein Teilerfolg, weniger ein Fehlschlag. Zwei Sechsen sind kritisch.
    `(2+1)b` nimmt einen Würfel dazu, etwa für Unterstützung.
    `0b` wirft zwei Würfel und nimmt den niedrigeren.
    `/odds 3b` zeigt, was dir ein weiterer Würfel bringt.
