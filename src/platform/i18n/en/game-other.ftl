other-fight-name = highest first
other-name = Another game
other-sheet-example =
    Stealth 1d20+7
    Sword attack 1d20+5
    Sword damage 1d8+3
    Initiative 1d20+2
    HP 12
other-attributes = Attributes
other-health = Hit points
other-foe-example = `/init add Orc initiative:+1 health:15 count:3 attack:5 defence:13 damage:1d12+3`
