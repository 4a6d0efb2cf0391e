other-fight-name = höchster Wert zuerst
other-name = Anderes Spiel
other-sheet-example =
    Klettern 8 (in DSA: Klettern 12/13/14 7)
    Schwert AT 12
    Schwert TP: 2W6+3
    Initiative 8
other-attributes = Attribute
other-health = Lebenspunkte (HP)
other-foe-example = `/init gegner Ork initiative:+1 leben:15 anzahl:3 angriff:5 verteidigung:13 schaden:1w12+3`
name-choice-other = andere
