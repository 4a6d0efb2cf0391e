# The battle's commands as Discord lists them, and its page of /help.

command-new = Tank battle: open a lobby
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
command-c = Tank battle: open your controls
command-vote = Tank battle: cast your secret vote, which counts while you are dead
    .player = The living player you vote for
command-ap = Tank battle: see your action points
command-nextap = Tank battle: see when your next action point comes
command-list = Tank battle: list the tanks with their squares, hearts and range
command-board = Tank battle: look at the board
command-sendboard = Tank battle: show the board to the channel
command-showrange = Tank battle: show your surroundings and range to the channel
command-finish = Tank battle: end it as a tie among the living (admins, or its opener if allowed)
command-battle = Tank battle: truce, pings, log, replay and moderation
command-battle-truce = Tank battle: offer a truce, or withdraw your offer
command-battle-notify = Tank battle: turn the ping for new action points on or off
command-battle-forfeit = Tank battle: leave it for good
command-battle-log = Tank battle: read what has happened so far
command-battle-replay = Tank battle: post an animation of it so far
command-battle-record = Tank battle: see this server's games, wins and kills by player
command-battle-pause = Tank battle: stop it and its clock (moderators, or its opener if allowed)
command-battle-resume = Tank battle: go on after a pause (moderators, or its opener if allowed)
command-battle-distribute = Tank battle: hand out an extra round of action points now (moderators)
command-battle-kick = Tank battle: remove a player from the lobby or the game (moderators)
command-battle-replace = Tank battle: give a tank to a late-comer (moderators)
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
