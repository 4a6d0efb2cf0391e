command-ping = Check that Tablekeep is answering
command-help = Learn how Tablekeep works
    .topic = What you want to know about
command-forget = Delete everything that Tablekeep has stored about you

ping-pong = pong

help-start = Overview
help-back = Back
help-more = More
help-all-commands = List the commands

topic-dice = Dice
    .summary = 🎲 **Dice:** `/roll 1d20+5`, `/roll 2d6+3` or `/roll 4d6kh3`. `/odds` tells you your chances.
topic-gm = Game master
    .summary = 🎭 **Game master:** `/gm register` opens a table. `/party` gathers its heroes, and `/gm ask` has them all roll. A GM can influence the rolls at their own table, unless the server has switched that off.
topic-battle = Tank battle
    .summary = 💥 **Tank battle:** `/new` opens a slow game of tanks and betrayal for up to 25 friends, or for you against the computer.

forget-question =
    🗑️ **Delete everything I have stored about you, in every server?**
    That is your rolls, your blind rolls in a GM's log, your macros and characters, any fudges on you, your karma history, your clocks, your part in any fight and the tables you run. A battle you are in goes on without you. Messages that are already in Discord stay there.
    This can't be undone.
forget-confirm = Delete my data
forget-cancel = Keep it
forget-cancelled = Nothing was deleted.
forget-done = Done. I no longer store anything about you.
first-question = **What do you play?** Pick your game below, and three steps get you to the table.
first-pick = What do you play?
first-steps =
    ### { $game }
    {""}**1. Make a character.** A few lines are enough to start with:
    { $example }
    { $has_files ->
        [true] If you have a file from a generator, send it with `/sheet import` instead.
       *[false] You can add more at any time.
    }
    {""}**2. Roll.** Your character's rolls are one tap each, and `/roll` takes any other dice.
    {""}**3. If you are the GM, open a table** in the channel where you play. `/party` then gathers the heroes.
first-character = 1. Make a character
first-roll = 2. Roll
first-table = 3. Open a table
first-dice = Dice of this game
