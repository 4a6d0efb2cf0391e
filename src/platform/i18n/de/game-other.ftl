other-fight-name = höchster Wert zuerst
other-name = Anderes Spiel
other-sheet-example =
    Klettern 1W20+7
    Schwert Angriff 1W20+5
    Schwert Schaden 1W8+3
    Initiative 1W20+2
    HP 12
other-attributes = Attribute
other-health = Lebenspunkte (HP)
other-foe-example = `/init gegner Ork initiative:+1 leben:15 anzahl:3 angriff:5 verteidigung:13 schaden:1w12+3`
name-choice-other = andere
