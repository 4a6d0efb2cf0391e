dark-eye-help =
    The Dark Eye
    Name the edition, the three attributes and your skill.
    ### Edition 4.1
    `dsa4 12/13/14 7` shows the points left.
    `dsa4 12/13/14 7 +3` is harder by 3.
    `z` is a hit zone.
    ### Edition 5
    `dsa5 12/13/14 7` shows the points left and the quality level.
    `dsa5 12/13/14 7 -2` is harder by 2.
    ### Both
    `1d20 <= 14` is an attack, a parry or an attribute, and `1d6+4` is damage.
    `/macro set climb dice:dsa5 12/13/14 7` saves a check, and `/roll $climb -2` makes it harder. In 4.1 it takes a plus to do that.
    `/odds dsa5 12/13/14 7` works out your chances.
dark-eye-sheet-example =
    Climbing 12/13/14 7
    Sword AT 12
    Sword damage: 1d6+4
    RS 3
dark-eye-attributes = Attributes
dark-eye-health = Life points
dark-eye-foe-example = `/init add Orc initiative:+10 health:30 count:3 attack:12 defence:8 damage:1d6+4 armour:2`
dark-eye-bad-attributes = `attributes` takes three numbers up to { $most }, such as `12/13/14`.
dark-eye-confirming = Confirming
dark-eye-fumble = ☠️ Fumble. What follows is for the table to roll.
dark-eye-halved = halved
