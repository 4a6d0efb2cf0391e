# What a battle's channel sees: the lobby, the lines of the log, the board and the standings.

## The lobby

battle-lobby-title = Tank battle
battle-thread-name = Tank battle { $number } · { $name }
battle-lobby-players = Players ({ $count } of { $room }):
battle-lobby-empty = Nobody yet. Tap **Join**.
battle-lobby-to-be-dealt = Dealt a team at the start: { $names }
battle-lobby-rules = Rules
battle-lobby-settings = This game
battle-lobby-footer = A moderator starts the battle once two have joined.
battle-lobby-footer-opener = Whoever opened the lobby starts the battle, or a moderator.
battle-lobby-footer-alone = Its opener can start alone against computer tanks. With other people it takes a moderator.
battle-lobby-started = The battle has begun.
battle-lobby-cancelled = { $name } cancelled the battle. `/new` opens another.
battle-lobby-closed = Nobody has joined or left the lobby for 14 days, so it has closed. `/new` opens another.
battle-lobby-kicked = 🚪 { $moderator } removed { $target } from the lobby.
battle-lobby-left = 🚪 { $name } left the lobby.
battle-lobby-changed = ⚙️ { $name } changed the settings:
battle-lobby-rematch = { $name } wants a rematch. Who is in?
battle-lobby-in-thread = { $name } is opening a tank battle. Join it in the thread of this message.
battle-lobby-no-thread = I could not start a thread, so the battle is here.
battle-lobby-no-place = I could not start a thread, and this channel has a battle already. Try `/new` in another.
battle-show-lobby = Show the lobby
battle-join = Join
battle-leave = Leave
battle-start = Start
battle-cancel = Cancel
battle-ask-cancel = { $name }, cancel this battle for everyone?
battle-keep-lobby = Keep the lobby open
battle-rules =
    You start with { $hearts ->
        [one] 1 heart
       *[other] { $hearts } hearts
    }, { $ap ->
        [one] 1 action point
       *[other] { $ap } action points
    } (AP) and a range of { $range }, and act whenever you like. { $teams ->
        [0] Only you see your AP. The last one alive wins.
       *[other] Only your team sees your AP. The last team standing wins, its dead included.
    }
    - **1 AP:** move one square, shoot someone in range (−1 heart) or push them one square
    - **3 AP:** heal (+1 heart) or upgrade (+1 range)
    - **Gift** a heart or AP to anyone in range.
battle-rules-revival = A heart revives the dead.
battle-rules-loot = A kill takes the victim's AP.

battle-setting-interval = ⚡ Time between payments of 1 AP: { $length }
battle-setting-daily = ⚡ 1 AP every day at { $time } ({ $zone })
battle-setting-size = 🗺️ A board of { $size } × { $size }
battle-setting-growing-size = 🗺️ A board of { $size } × { $size }, which grows as players join
battle-setting-jury-bonus = ⚖️ The dead vote: every 3 votes earn a player 1 more AP (from 5 tanks).
battle-setting-jury-haunt = 👻 The dead vote: the player with most votes gets no AP.
battle-setting-jury-off = ⚖️ No jury
battle-setting-quiet-hours = 🌙 Quiet hours: a ceasefire from { $from } to { $until } ({ $zone })
battle-setting-heart-drops = 💝 A heart drops onto the board whenever AP is paid.
battle-setting-crates = 📦 A crate drops whenever AP is paid: gold holds 3 AP, blue +1 range.
battle-setting-shrink = 🔥 { $payments ->
        [one] Every payment
       *[other] Every { $payments } payments
    }, the outer ring is marked, down to 5 × 5. From the next payment on, it costs a heart at each.
battle-setting-teams = 🤝 { $count } teams: pick one, or be dealt one. Friends cannot be shot.
battle-setting-ends-after = ⏳ Length of play: { $length }. Then the living share the win.
battle-setting-loot-all = 💰 A kill takes all of the victim's AP.
battle-setting-loot-half = 💰 A kill takes half of the victim's AP, rounded down.
battle-setting-loot-none = 💰 No loot: a victim's AP is lost.
battle-setting-action-limit = ✋ At most { $limit ->
        [one] 1 action
       *[other] { $limit } actions
    } between two payments. Gifts of AP do not count.
battle-setting-idle = 💤 Stay away for { $payments } payments, and you are asleep: you block no truce and share no win.
battle-preset-classic = Classic
battle-preset-evening = Evening
battle-preset-fortnight = Fortnight
battle-days = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
battle-hours = { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
battle-minutes = { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
battle-seconds = { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }

## Events

battle-line-started = 🚩 { $moderator } started the battle.
battle-line-moved = { $times ->
        [one] 🧭 { $name } moved from { $from } to { $to }.
       *[other] 🧭 { $name } moved from { $from } to { $to } in { $times } steps.
    }
battle-line-shot = { $times ->
        [one] 💥 { $name } shot { $target }.
       *[other] 💥 { $name } shot { $target } { $times } times.
    }
battle-line-pushed = 💨 { $name } pushed { $target } to { $to }.
battle-line-healed = 🔧 { $name } healed.
battle-line-upgraded = 📡 { $name } upgraded to range { $range }.
battle-line-heart-given = 🎁 { $name } gave { $target } a heart.
battle-line-heart-dropped = 💝 A heart dropped onto { $square }.
battle-line-heart-found = 💝 { $name } picked up a heart.
battle-line-crate-dropped = 📦 A crate with { $contents } dropped onto { $square }.
battle-line-crate-found = 📦 { $name } picked up { $contents }.
battle-line-ring-marked = ⚠️ The board shrinks: from the next payment on, only { $from } to { $to } is safe.
battle-line-ring-lit = 🔥 The marked ring is on fire.
battle-line-burned = 🔥 The fire took a heart from { $target }.
battle-line-burned-out = 💀 The fire destroyed { $names }.
battle-line-killed = 💀 { $killer } destroyed { $name }.
battle-line-sacrificed = 💀 That was the last heart: { $name } is dead.
battle-line-revived = ✨ { $name } is back in the battle.
battle-line-paid = { $periods ->
        [one] ⚡ AP has been paid.
       *[other] ⚡ AP has been paid { $periods } times.
    }
battle-line-paid-extra = ⚡ { $moderator } handed out an extra round of AP.
battle-line-kicked = 🚪 { $moderator } removed { $target } from the battle.
battle-line-forfeited = 🏳️ { $name } left the battle.
battle-line-replaced = 🔁 { $moderator } gave { $target } a tank.
battle-line-asleep = 💤 { $name } has fallen asleep.
battle-line-woke = ☀️ { $name } is awake again.
battle-line-truce-offered = 🕊️ { $name } offers a truce.
battle-line-truce-withdrawn = ⚔️ { $name } no longer offers a truce.
battle-line-truce-lapsed = ⚔️ All offers of a truce have lapsed.
battle-line-truce-called = 🕊️ All who are awake agree to a truce. It waits for { $sleepers }.
battle-line-paused = ⏸️ { $moderator } paused the battle.
battle-line-channel-lost = ⏸️ The battle paused itself, because I could not post in its channel.
battle-line-abandoned = ⏸️ The battle paused itself, because nobody has played for a long time.
battle-line-resumed = ▶️ { $moderator } resumed the battle.
battle-line-last-alive = 🏆 One tank is left.
battle-line-last-team = 🏆 One team is left.
battle-line-too-long = 🏆 The battle has filled its log, so it ends here.
battle-line-called-off = 🏳️ { $moderator } called the deserted battle off.
battle-line-truce = 🏆 The living have agreed to a truce.
battle-line-time-up = 🏆 Time is up.
battle-line-no-people = 🏆 Only computer tanks are left.
battle-line-finished = 🏆 { $moderator } ended the battle.

battle-post-started = { $players }: tap **Controls** or type `/c` to play.
battle-post-replaced = It was { $name } until now. `/c` opens its controls.
battle-post-next-ap = Next AP: { $when }.
battle-post-falls-silent = 💤 Nothing has happened for a long time. AP keeps coming, but I will post again only once someone plays. An admin can end the battle with `/finish`.
battle-post-thread-archives = -# If Discord archives this thread meanwhile, write a message in it first. Then commands work again.
battle-post-truce = ({ $agreed } of { $living }; `/battle truce` to agree)
battle-post-truce-called = Whoever is still asleep at the second payment from now is left out. `/c` wakes you, and `/battle truce` agrees.
battle-post-in-ring = { $players }: move inwards!
battle-post-no-winner = Nobody wins.
battle-post-team-wins = Team { $team } wins: { $winners }!
battle-post-winners = { $count ->
        [0] Nobody wins, since all the living are asleep.
        [one] { $winners } wins!
       *[other] { $winners } share the win!
    }
battle-post-replay = 🎬 The battle, move by move:
battle-live-board = 📍 **The live board**
battle-post-ceasefire-over = 🌅 The ceasefire is over.
battle-digest-living = Alive ({ $count }): { $names }
battle-digest-sacrificed = 💀 Gave away a last heart: { $names }.
battle-controls = Controls
battle-rematch = Rematch
battle-standings = Standings
battle-standing = { $place }\. { $name } · { $kills ->
        [one] 1 kill
       *[other] { $kills } kills
    } · { $ap } AP
battle-left = 🏳️ left

## Looking at a game

battle-figures = { $square } · { $hearts } · range { $range }
battle-figures-wreck = { $square } · 💀 wreck
battle-asleep = 💤 asleep
battle-hunter = hunter
battle-hoarder = hoarder
battle-healer = healer
battle-list-living = __Alive ({ $count })__
battle-list-dead = __Dead ({ $count })__
battle-next-ap = Next AP { $when }.
battle-no-more-ap = No more AP comes before the end.
battle-deadline = The battle ends { $when }.
battle-log-title = Battle log, page { $page } of { $pages }
battle-log-moderator = A moderator
battle-record-title = The record of this server
battle-record-line = { $place }\. { $name } · { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } in { $games ->
        [one] 1 game
       *[other] { $games } games
    } · { $kills ->
        [one] 1 kill
       *[other] { $kills } kills
    }
battle-record-footer = From { $games ->
        [one] 1 finished battle
       *[other] { $games } finished battles
    } of the past year
battle-record-empty = No battle of two or more people has been finished in this server yet. `/new` opens one.
