topic-characters = Characters
    .summary = 📜 **Characters:** `/sheet import` reads the file from your generator, and `/sheet show` rolls with one tap.

command-sheet = Your characters
command-sheet-import = Import a character from your generator's file
    .file = The generator's XML or JSON file, or text that was exported here
command-sheet-edit = Make a character, add rolls or correct imported ones
    .name = Which character, or a new name. By default the one in use here
command-sheet-use = Choose your character for this channel
    .name = The character
command-sheet-show = Show your rolls and macros as buttons
command-skill = Make one of your character's rolls
    .name = The roll, such as Stealth
    .modifier = A bonus or penalty. In DSA 4.1, a positive one is harder
    .difficulty = The difficulty, DC or threshold to reach
    .boost = A fate point, advantage, disadvantage or Edge
    .visibility = { command-roll.visibility }

sheet-guide =
    {"**"}Bring your character.** `/sheet import` takes the file of Sephrasto (Ilaris), Helden-Software (DSA 4.1), Optolith (DSA 5), Pathbuilder 2e or Wanderer's Guide (Pathfinder), or Chummer (Shadowrun). Import it again after levelling up.
    For any other game, `/sheet edit` takes a line for each roll: `Stealth +7`, `Prowl 2`, `Longsword attack +5`, `Longsword damage: 1d8+3`.

    {"**"}Roll.** `/sheet show` has your most used rolls as buttons. `/skill` completes names as you type. `/r` and `/odds` take a name too, or its first letters: `/r stealth+2 vs 15`.
    {"**"}Roll again** under someone else's roll makes your own roll of that name.

sheet-none = You have no character yet. Bring one with `/sheet import`, or type one in with `/sheet edit`.
sheet-gone = That character has been deleted, or is not yours to use here. `/sheet show` has your current one.
sheet-unknown = Which character do you mean by { $name }? You have { $known }.
sheet-chosen = You now play { $name } in this channel and its threads.
sheet-too-many = You can have { $limit } characters. Make room with **Delete** in `/sheet show`.
sheet-and-more = { $names } and { $more } more
sheet-exported = Here is { $name } as text. You can change or add lines, and bring them back with `/sheet import`.
sheet-delete-question = Delete { $name }, with all lines set by hand? This can't be undone.
sheet-delete-for-good = Delete for good
sheet-deleted = { $name } has been deleted.

## The panel

sheet-more-rolls = More rolls …
sheet-all-groups = ← All groups
sheet-group-combat = Combat
sheet-group-talents = Talents
sheet-group-skills = Skills
sheet-group-supernatural = Magic and miracles
sheet-group-other = Other rolls
sheet-group-macros = Macros
sheet-modifier = Modifier
sheet-no-modifier = No modifier
sheet-harder = { $modifier } (harder)
sheet-easier = { $modifier } (easier)
sheet-edit = Edit
sheet-export = Export
sheet-delete = Delete
sheet-new = New

## The form

sheet-form-new = New character
sheet-form-edit = Edit character
sheet-form-name = Name
sheet-form-system = Game
sheet-form-lines = Your own rolls
sheet-form-lines-about = One to a line: a name, then a number or dice. They override imported rolls.
sheet-saved = ✅ Saved.
sheet-saved-new = ✅ Saved { $name } as a new character, which you now play here.
sheet-renamed = ✅ Saved. { $old } is now called { $new }.
sheet-game-is-imported = This character was imported for { $game }, so its game can't change. With a new name as well, it becomes another character.
sheet-needs-name = The character needs a name.
sheet-name-taken = You already have a character called { $name }. Please choose another name.
sheet-draft-kept = -# Nothing has changed yet. The last form with a mistake is kept for a day.
sheet-correct = Correct it
sheet-no-draft = That draft has been saved or has expired. `/sheet edit` opens the form.

sheet-line =
    I can't read line { $number }: { $line }
    { $cause }
sheet-answer =
    I can't read { $line }.
    { $cause }
sheet-line-no-value = A line needs a name and then a number or dice: { $example }
sheet-line-too-long = It is too long. A name can have { $limit } characters.
sheet-line-unknown-system = The system is one of { $games } and { $last }.
sheet-line-not-a-number = This value must be a whole number.
sheet-line-no-game = A bare number needs a game. Choose one (in a file: `system: dnd5e`), or write the dice, as in `1d20+7`.
sheet-line-damage-needs-dice = Damage needs dice, such as `1d8+3`.
sheet-line-needs-attributes = A skill needs its three attributes and its value, as in `Climbing 12/13/14 7`. For one d20, write `1d20 <= 7`.
sheet-line-score = Write the modifier with its sign, and not the score: `STR +3`.
sheet-line-dash = The dash could be a minus. Write `Stealth: 7` or `Stealth: -7`.
sheet-line-several = Put each roll on a line of its own.
sheet-line-not-one-value = I can't tell which of these is its value. If a name has a number in it, put a colon after the name. These lines work: { $example }
sheet-line-doubtful = Do you mean { $meant }? Then please write that. Otherwise spell the dice out, as in `1d20 + 4` or `3d6 + 0`.
sheet-line-twice = An earlier line has the same name.
sheet-line-too-many = A character can have { $limit } rolls.

## Importing

sheet-imported = ✅ Imported { $name } with { $rolls ->
    [one] one roll
   *[other] { $rolls } rolls
}. You now play this character here.
sheet-updated = ✅ Updated { $name } with { $rolls ->
    [one] one roll
   *[other] { $rolls } rolls
}. You now play this character here.
sheet-kept = Your own lines are kept.
sheet-kept-overriding = Your own lines are kept, and override the file for { $names }.
sheet-kept-unlisted = What the file doesn't list is kept: { $names }.
sheet-rolls-gone = No longer in the file, and so removed: { $names }.
sheet-other-game = You already have a character called { $name }, for { $game }. If this is another, rename one of them. If it is the same, a text file needs the line `system: { $system }`.
sheet-skipped = I couldn't work out { $names }. **Edit** adds what you need.
sheet-skipped-spells = Spells or liturgies that are not in my list: { $count }. Compare with your sheet, and add them with `/sheet edit`, as in `Ignifaxius 12/13/14 7`.
sheet-house-rules = This character uses house rules or plugins ({ $names }) that are not in the file. I went by the standard rules, so please check the values.
sheet-script = { $name } has a script of its own, which I don't run. Please check the values that it changes.
sheet-newer-format = This file is from a newer Sephrasto than I know. Please check the values.
sheet-rolls-cut = A character can have { $limit } rolls, so the last ones are left out.

sheet-file-formats = I read the XML of Sephrasto and Helden-Software, the JSON of Optolith 1, Pathbuilder 2e, Wanderer's Guide and Chummer, and my own text. For anything else, type your rolls into `/sheet edit`.
sheet-file-empty = This file has no rolls in it.
sheet-file-too-large = This file is larger than { $limit } MiB. Please save the character without its portrait.
sheet-file-not-text = This file is not UTF-8 text. Please upload it as your generator saved it, or save it as UTF-8.
sheet-file-pdf = This is a PDF. Please upload the file that your generator saves or exports.
sheet-file-archive = This is a zip archive, such as a `.hld` group or an office document. In Helden-Software, export one hero as XML.
sheet-file-picture = This is a picture. Please upload the file that your generator saves or exports.
sheet-file-house-rules = This is Sephrasto's file of rules or house rules. Please upload the character's own file.
sheet-file-other-program = This seems to be from { $program }, whose files I can't read.
sheet-file-wrapped = This seems to be JSON or XML with other text before it. Please remove that, or upload the file as your generator saved it.
sheet-file-unknown = I don't know the program that wrote this file.
sheet-file-damaged = This file is damaged or cut off at line { $line }. Please save or export it again.
sheet-file-too-complex = This file has far more parts than a character, or nests them more than { $depth } deep. Please save or export it again.
sheet-file-entities = This file declares XML entities that no generator writes. Please save or export it again.
sheet-file-several = This file holds several heroes. Please export one at a time.
sheet-file-missing = This file lacks { $what }, and I won't guess it. Please save or export it again.
sheet-file-bad-value = In this file, { $what } has a value that makes no sense. Please save or export it again.

## Rolling

sheet-no-such-roll = { $character } has no roll called { $name }. `/sheet show` lists all, and `/sheet edit` adds one.
sheet-is-no-roll = On a sheet, { $name } is a value and not a roll. Type its dice instead.
sheet-unread-rest = I know { $name }, but not what stands beside it. Make one roll at a time, as in `stealth+2 vs 15 # past the guard`.
sheet-which = Which roll do you mean by { $name }?{ $more ->
    [0] {""}
   *[other] {" "}{ $more } more fit, so type a little more if yours is missing.
}
sheet-several = { $name } could be { $names }. Please type a little more.
sheet-takes-no-modifier = I can't add a modifier to { $name }, which is { $dice }.
sheet-takes-no-difficulty = { $name } is { $dice }, which is not rolled against a difficulty. Use a modifier to make a check harder.
sheet-takes-no-boost = “{ $boost }” doesn't apply to { $name }, which is { $dice }. Fate points are for Ilaris checks, advantage is for D&D, and Edge for Shadowrun.
sheet-no-dice-left = That leaves no dice for { $name }.
sheet-no-chance-left = That lowers { $name } below 1, where The Dark Eye 5 allows no check.
sheet-wounds = wounds

sheet-damage = Damage
sheet-critical-damage = Critical damage
sheet-critical = critical hit
sheet-fate-point = Fate point
sheet-repeated = repeated for a fate point and a fitting trait
sheet-second-chance = Second Chance
sheet-second-chance-glitch = Second Chance, the glitch stands
sheet-resist = Resist: { $attribute }
sheet-not-yours = This button is for { $roller }, who made the roll.
sheet-used-up = This button has been used already, or is more than a day old.
sheet-legend = set by hand. Only such lines outlast the next import of a generator's file.
sheet-removed = Removed: { $names }.
sheet-outdated = { $name } has changed since this form was opened. Sending it again overwrites that change.
sheet-would-remove = It would remove { $names }.
sheet-text-too-long = This is no generator's file, and a character as text has at most { $limit } KiB.
sheet-no-stat = I don't know your { $stat }. Add a line such as `{ $stat } 3` with `/sheet edit`.
sheet-resisting = resistance roll
sheet-hero-point = Hero point
command-sheet-track = Change a counter or a condition: wounds, points, spell slots
    .name = A counter or a condition, or one of your own, such as Bless +1d4 attacks saves
    .value = A change (-8, +3, -2d6), or the new value (12). 0 ends a condition.
    .hero = Another of your characters, or a hero in a fight that you lead
sheet-more = More
sheet-with-boosts = The green buttons roll with: { $boosts }
sheet-rival-boosts = A roll takes “{ $one }” or “{ $other }”, and not both.
sheet-fails = { $name } fails without a roll: { $cause }.
sheet-no-such-roll-in-file = The character has no roll called “{ $name }”. `tablekeep sheet` lists its rolls.
sheet-line-unknown-rest = The brackets name the rest that fills the counter: { $rests }.
sheet-line-above-maximum = The present value comes first, and is at most the maximum, as in `Ki: 3/5`.
sheet-line-too-many-counters = A character can have { $limit } counters of its own.
sheet-fixed = { $name } is { $value }, and is not rolled. In a fight, **Attack** aims it at someone.
sheet-block-too-long = A stat block can have { $limit } KiB. Please bring one creature at a time.
sheet-as-read = How I read it
sheet-further-unread = I also left out these lines: { $numbers }
sheet-line-no-check = This is a number that nobody rolls, so I don't keep it.
sheet-line-no-proficiency = This list is for D&D, and names skills and saves: `proficient: Stealth, DEX save`.
sheet-line-form-is-full = With one value on each line, this is too long for the form. Import it as a text file.
sheet-armour = The penalties for your armour ({ $name }) are not included. Give them as a modifier, or correct those rolls with **Edit**.
sheet-option-advantage = Advantage
sheet-option-disadvantage = Disadvantage
