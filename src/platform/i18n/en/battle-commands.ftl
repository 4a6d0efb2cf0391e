# The battle's commands as Discord lists them, and its page of /help.

command-new = Open the lobby of a tank battle
    .preset = A set of rules: classic (default), evening for 3 to 6, or fortnight for a crowd
    .bots = Computer tanks to play against, from 1 to 24
    .interval = How often everyone gets an action point, such as 90m or 12h (default: 24h)
    .size = The side of the board, from 5 to 20 (default: to suit the players)
    .thread = Play in a new thread
    .daily_at = Pay action points at a time of day instead, such as 18:00 (needs timezone)
    .timezone = The zone of daily_at and quiet_hours: type a city
    .quiet_hours = A nightly ceasefire, such as 23:00-07:00 (needs timezone)
    .jury = What the votes of the dead do (default: bonus)
    .heart_drops = Drop a heart onto the board whenever action points are paid
    .ends_after = A length of play, such as 14d, after which the living share the win
    .loot = How much of a victim's action points the killer takes (default: all)
    .hearts = The hearts that everyone starts with (default: 3)
    .ap = The action points that everyone starts with (default: 1)
    .range = The range that everyone starts with (default: 2)
    .action_limit = The most public actions of a player between two payments (0: no limit)
    .idle_after = Payments after which an absent player is asleep and shares no win (0: never)
    .crates = Drop a crate of 3 action points or +1 range whenever action points are paid
    .shrink_after = Payments after which the next outer ring is marked, and then burns (0: never)
    .teams = Play in 2 to 4 teams
command-c = Open the controls of your tank
command-vote = Cast your secret vote in the tank battle; it counts while you are dead
    .player = The living player you vote for
command-ap = See how many action points your tank has
command-nextap = See when your tank's next action point comes
command-list = List the tanks with their squares, hearts and range
command-board = Look at the tank battle's board
command-sendboard = Show the tank battle's board to the channel
command-showrange = Show your tank's surroundings and range to the channel
command-finish = End the tank battle as a tie among the living (admins, or its opener if allowed)
command-battle = Truce, pings, log, replay and moderation of a tank battle
command-battle-truce = Offer a truce, or withdraw your offer
command-battle-notify = Turn the ping for new action points on or off
command-battle-forfeit = Leave the battle for good
command-battle-log = Read what has happened so far
command-battle-replay = Post an animation of the battle so far
command-battle-record = See this server's games, wins and kills by player
command-battle-pause = Stop the tank battle and its clock (moderators, or its opener if allowed)
command-battle-resume = Go on with the tank battle after a pause (moderators, or its opener if allowed)
command-battle-distribute = Hand out an extra round of action points now (moderators)
command-battle-kick = Remove a player from the lobby or the battle (moderators)
command-battle-replace = Give a tank to a late-comer (moderators)
    .player = Who is to get a tank

battle-guide =
    A slow game of tanks and betrayal for 1 to 25 players. `/new` opens a lobby, everyone taps **Join**, and a moderator taps **Start** (alone against computer tanks, you do). Then `/c` opens your controls.

    { $rules }

    Everyone alive gets 1 AP a day, or as `/new` says. Diagonals count as one square, and nothing blocks a shot. The dead stay as wrecks and form the jury: from 5 tanks, every 3 of their votes earn a player 1 more AP. `/vote` works in advance.

    🕹️ **Some games to try**
    `/new preset:evening bots:3` by yourself, right now
    `/new preset:evening` for one evening with friends
    `/new preset:fortnight daily_at:18:00 timezone:Europe/Berlin quiet_hours:23:00-07:00 thread:True` for a long game with quiet nights
    `/new teams:2 crates:True shrink_after:3` for two teams on a shrinking board
    `/new jury:haunt heart_drops:True ends_after:7d` for a wild week

    `/battle notify` pings you when AP comes, and `/battle truce` offers to share the win.
