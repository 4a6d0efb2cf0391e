topic-fight = Fights
    .summary = ⚔️ **Fights:** `/init start` keeps the order of turns and the wounds, and `/clock` a progress clock.

command-init = Run a fight: turns, wounds and hit points
command-init-start = Start a fight in this channel
    .system = The rules. By default, those of the characters used here.
command-init-add = Add foes to the fight that you lead
    .name = One of your foes or encounters, or a new name
    .together = One initiative roll for all of them
    .initiative = The result (12), a bonus (+2) or a roll (2d6+8)
    .health = Hit points, or WS* in Ilaris
    .count = How many. They are numbered.
    .hidden = Players see nothing of them until you reveal them
    .attack = The value (12) or a roll
    .defence = The value, an armour class or a roll
    .damage = Such as 2d6+3
    .ws = Ilaris: WS without armour, for SP
    .armour = RS in The Dark Eye, the armour class in D&D and Pathfinder, Armor in Shadowrun
    .sheet = More lines, such as: Bow attack +4 (ranged); Bow damage: 1d6+2; Dexterity save +2
command-init-hit = Deal damage, or heal
    .target = Who takes it
    .amount = A number or a roll
    .kind = Damage by default. sp ignores armour; wounds and exhaustion: Ilaris; stun: Shadowrun
command-init-set = Correct or delay someone, or note a condition
    .target = Who
    .initiative = A number, a change (-4) or a roll
    .note = Such as prone. -prone removes it, and - removes all.
    .rounds = How many rounds the note lasts
    .until = Or: the note ends as their next turn starts, or as it ends
    .health = Hit points when unhurt, or WS* in Ilaris. To heal, use /init hit.
    .hidden = Hide or reveal a foe
    .attack = { command-init-add.attack }
    .defence = { command-init-add.defence }
    .damage = { command-init-add.damage }
    .ws = { command-init-add.ws }
    .armour = { command-init-add.armour }
    .sheet = { command-init-add.sheet }
command-init-remove = Take someone out of the fight
    .target = Who
command-init-show = See the list privately, with the foes' numbers if you lead
command-init-end = End the fight

init-guide =
    {""}**Initiative**
    `/init start` posts the list, and everyone taps **Join**. The GM adds foes:
    `/init add Orc initiative:4 health:7 count:6 attack:10 defence:8 damage:2d6+2`
    From then on, nobody types: **Attack** asks for a target and settles the attack in one message. A hero who is attacked taps **Defend**, and **Next** moves on. With **Undo**, the GM takes back anyone's slip.
    `/init set` delays someone or notes a condition. Players see a foe's health only as a word, and `hidden` foes not at all.

## The list

init-gathering = ⚔️ **A fight** ({ $game }). Tap **Join**. { $leader } begins it with **Next**.
init-turn = ⚔️ { $round }: **{ $name }** · { $player }
init-round = Round { $round }
init-round-and-pass = Round { $round }, pass { $pass }
init-closed = { $rounds ->
    [0] ⚔️ The fight was called off.
   *[other] ⚔️ The fight ended in round { $rounds }.
}
init-armour = armour { $armour }
init-note-until = { $note } (until round { $round })
init-next = Next
init-attack = Attack
init-hit = Hit / heal
init-join = Join
init-rolls = Rolls
init-undo = Undo

## Leading

init-pick-system = Which rules does this fight follow?
init-started = The fight is open. Add foes like this, with as many of the options as you like:
    { $example }
init-ended = ⚔️ The fight is over.
    -# The heroes keep their wounds. **Rest** in `/sheet show` heals them.
init-due = 🙈 Due now: **{ $names }**
init-due-whisper = 🙈 Due now: **{ $names }**. **Rolls** on the list has the buttons.
init-pick-foe = Roll for…
init-move = { $part ->
    [attack] Attack
    [defence] Defence
   *[damage] Damage
}
init-reveal = Reveal
init-own-rolls = My rolls
init-set = Changed: { $line }
init-removed = { $name } has left the fight.
init-undone = { $change ->
    [enter] Taken back: the last arrival{ $names }.
    [remove] Taken back: the last removal{ $names }.
    [attack] Taken back: the last attack{ $names }.
    [hit] Taken back: the last hit or change of health{ $names }.
    [set] Taken back: the last correction{ $names }.
   *[next] Taken back: the last change of turn.
}

## Joining and rolling

init-joined = { $name } joins the fight with initiative { $initiative }.
init-no-armour = -# No armour comes off their hits yet. `/init set` sets it, and a line such as `RS 3` in `/sheet edit` keeps it.
init-initiative-of = Initiative: { $name }
init-field-name = Name
init-field-initiative = { $is_rolled ->
    [true] Initiative bonus or base (I roll the die)
   *[false] Initiative
}
init-field-armour = Armour (RS)
init-field-value-or-roll = The value, such as 12, or a roll
init-field-armour-class = The armour class, such as 15
init-field-target = Who takes it?
init-field-amount = How much? A number or a roll
init-field-kind = Kind
init-arm = Rolls of { $name }
init-defend = Defend
init-kind = { $kind ->
    [heal] Healing
    [sp] SP (ignores armour)
    [wounds] Wounds
    [exhaustion] Exhaustion
    [stun] Stun damage
   *[damage] Damage
}
init-landed = { $kind ->
    [heal] 💚 **{ $name }** is healed by { $amount }: { $health }
    [sp] 💥 **{ $name }** takes { $amount } SP: { $health }
    [wounds] 💥 **{ $name }**, wounds +{ $amount }: { $health }
    [exhaustion] 💤 **{ $name }**, exhaustion +{ $amount }: { $health }
    [stun] 💫 **{ $name }** takes { $amount } stun damage: { $health }
   *[damage] 💥 **{ $name }** takes { $amount } damage: { $health }
}

## Refusals

init-no-fight = There is no fight in this channel. `/init start` opens one.
init-over = That fight is over. `/init start` opens a new one.
init-running = This channel has a fight already, led by { $leader }. `/init show` shows it, and `/init end` ends it.
init-cannot-post = I can't post the list here. I need to see this channel, and the rights to send messages and embed links.
init-leader-only = Only whoever leads this fight can do that.
init-not-yours = You can change your own hero, deal damage to foes, heal any hero, and give anyone a `note`.
init-not-your-turn = It isn't your turn. Only whoever's turn it is, or the leader, can do that.
init-not-your-hero = Only { $player } rolls for { $name }.
init-not-begun = The fight hasn't begun. The leader begins it with **Next**.
init-turn-is-over = -# That turn is over, so nothing happened. This is the present one.
init-join-first = You aren't in this fight. Tap **Join** first.
init-nobody = Nobody is in the fight who could act. Tap **Join**, or add foes with `/init add`.
init-no-such-target = Nobody in this fight has that name. Pick one of the suggestions.
init-not-in-the-fight = They are no longer in this fight.
init-several-targets = That could be { $names }. Pick one of the suggestions.
init-full = A fight holds { $limit } combatants. `/init remove` makes room.
init-already-in = { $name } is in the fight already. `/init set` changes the initiative.
init-game-has-no-wounds = Wounds, exhaustion and `ws` exist only in Ilaris.
init-game-has-no-armour = In Ilaris, armour is part of `WS*`. Give that as `health`.
init-no-threshold = I don't know the wound threshold of { $name }. Set it with `/init set` and `health`, or deal `wounds` directly.
init-no-such-note = There is no such note to remove.
init-rounds-need-note = `rounds` and `until` say how long a `note` lasts, so give one too.
init-nothing-to-set = Say what to change, such as `initiative`, `note` or `health`.
init-heroes-cannot-hide = Only foes can be hidden.
init-nothing-to-undo = There is nothing left to undo.
init-just-undone = That looked like a double tap, so I took back only one change. Tap again for the next.
init-bad-name = A name has 1 to { $limit } characters.
init-bad-amount = An amount is from 0 to { $most }.
init-signed-amount = Write the number without a sign. To heal, choose the kind `heal`.
init-signed-value = { $is_damage ->
    [false] Write the armour class without a sign, such as `15`, or give a roll.
   *[true] Write the damage with its dice, such as `1d8+3`, or a fixed number without a sign.
}
init-bad-points = Health and armour are whole numbers, here from { $least } to { $most }.
init-bad-initiative = An initiative lies between −{ $most } and { $most }.
init-not-one-roll = { $typed } isn't a number or a single roll that adds up to one, as `2d6+3` does.
init-long-roll = A roll in a fight has at most { $dice } dice and { $characters } characters.
init-too-many-fights = One person can have { $limit } fights open. `/init end` in its channel ends one.
init-note-until-turn = { $note } ({ $edge ->
    [start] until their turn starts
   *[end] until their turn ends
})
init-rounds-or-until = A `note` lasts for `rounds` or `until` a turn, so give only one of them.
init-game-has-no-stun = This game has no stun damage.
## Attacks

init-aim-hint = { $is_several ->
    [true] Mark the targets, and then roll.
   *[false] Tap a target to roll.
}
init-aim-hidden = A hidden foe has no target, since an attack is public. Reveal it first, or roll in private.
init-aim-target = Target
init-aim-weapon = Another weapon
init-aim-options = Options and modifier
init-aim-nobody = No target
init-aim-go = Roll for { $count }
init-aim-is-old = That choice has been used already. Tap **Attack** for a new one.
init-waits-for-defence = 🛡️ { $player }, the defence is yours.
init-take-it = Take it
init-decide = { $hits ->
    [true] It hits
   *[false] It misses
}
init-correct = Correct
init-attack-again = Attack again
init-correction = { $kind ->
    [add] Add dice or a number
    [halve] Halve
    [set] Set the amount
   *[take-back] Take the attack back
}
init-field-correction = What is to change?
init-field-before-armour = For adding and setting. Armour and resistances still count.
init-field-only-for = Only for this target
init-bad-correction = To add, give a number or dice such as `2d6`. To set, give a number from 0 to { $most }.
init-attack-is-over = That attack was taken back, or is too long ago. **Hit / heal** corrects harm by hand.
init-done-already = That has been done already, so nothing happened.
init-not-your-choice = That is up to whoever plays { $name }, or to the leader.
init-leader = GM
init-foe-rolls = One of its rolls …
init-armour-class = AC { $class }
## Prepared foes

init-add-foes = Add foes
init-which-foes = Who enters the fight?{ $has_more ->
    [true] {" "}`/init add` finds the others by name.
   *[false] {""}
}
init-how-many = How many of { $name }?
init-count-hidden = { $count } hidden
init-nothing-prepared = You have no foes of this game yet. Paste a stat block in `/foes`, or type one with `/init add`.
init-foe-was-deleted = One of that encounter's foes has been deleted. Edit and save the encounter in `/foes`.
init-foe-of-another-game = { $name } is of another game than this fight.
init-needs-initiative = { $name } has no initiative. Give one with `/init add`, or add the line in `/foes`.
init-party-started = ⚔️ The party is in the fight. Add its foes, and then start it from the list.
init-party-left-out = Without an initiative or of another game, and so left to tap **Join**: { $names }
init-no-stats = The sheet of { $name } lacks { $stats }, so I cannot tell what that damage does. Add that with `/init set` and `sheet`, or deal `sp`, which counts as it is.
init-calls-for = That calls for a check: { $checks }. Roll it yourselves, and note what follows.
init-field-healing = In healing, a number counts wounds, and a roll such as 2d6+4 or 9+0 is healing points.
init-number-heals-wounds = -# { init-field-healing }
init-only-a-note = -# I have no rule for that note, so it changes no roll.
