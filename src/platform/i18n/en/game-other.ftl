other-fight-name = highest first
other-name = Another game
other-sheet-example =
    Stealth +7
    Longsword attack +5
    Longsword damage: 1d8+3
    Initiative +2
other-attributes = Attributes
other-health = Hit points
other-foe-example = `/init add Orc initiative:+1 health:15 count:3 attack:5 defence:13 damage:1d12+3`
