# What one person sees of a battle: the controls, confirmations and refusals.

## The controls

battle-panel-figures =
    { $name } · ⚡ **{ $ap } AP**
    { $figures }
battle-panel-dead = You are dead. A gifted heart brings you back.
battle-panel-marked = ⚠️ Your square burns next.
battle-panel-burning = 🔥 Your square is on fire.
battle-friends = 🤝 Your team: { $friends }
battle-actions-left = { $count ->
        [one] 1 action left
       *[other] { $count } actions left
    }
battle-threats-now = 🎯 Can hit you: { $names }
battle-threats-soon = 👣 One step away: { $names }
battle-threats-none = 🛡️ Nobody can hit you.
battle-cost = { $ap } AP
battle-shoot = Shoot
battle-shoot-again = Shoot again
battle-other-target = Other target
battle-push = Push
battle-gift = Gift
battle-heal = Heal · { $ap } AP
battle-upgrade = Upgrade · { $ap } AP
battle-upgrade-needless = Upgrade: all in range
battle-upgrade-anyway = Upgrade anyway
battle-vote = Vote
battle-refresh = Refresh
battle-back = Back
battle-confirm = Confirm
battle-keep-playing = Keep playing
battle-give-heart = 1 heart
battle-give-all = All { $ap } AP
battle-keep-heart = Keep my last heart
battle-ask-shoot = Shoot whom, for { $ap } AP?
battle-ask-push = Push whom, for { $ap } AP?
battle-ask-receiver = A gift for whom?
battle-ask-direction = Which way do you push { $name }?
battle-ask-gift = What do you give { $name }? Everyone sees a heart change hands. { $teams ->
        [0] AP stays between you two.
       *[other] AP shows only to the teams of you two.
    }
battle-ask-upgrade = From here your range covers the whole board already. Spend { $ap } AP on more?
battle-last-heart = ⚠️ This is your last heart. If you give it to { $name }, you die, and your AP stays on your wreck.
battle-stale = You had acted or been pushed since that button was shown, so it spent nothing.
battle-double-tap = That was a double tap, so it spent nothing more.

battle-done-move = You moved to { $square }.
battle-done-shoot = You hit { $name }, who has { $hearts } left.
battle-done-kill = You destroyed { $name }.
battle-done-push = You pushed { $name }.
battle-done-heal = You gained a heart.
battle-done-upgrade = Your range is now { $range }.
battle-done-ap = You secretly gave { $name } { $ap } AP.
battle-done-heart = You gave { $name } a heart.

battle-news = Since you last looked:
battle-news-more = Older news ({ $count }) follows after your next action.
battle-news-more-falls = 💀 Earlier deaths: { $count }. `/battle log` has them.
battle-news-living = Still alive: { $count }.
battle-news-crate-ap = 📦 You picked up { $amount } AP.
battle-news-crate-range = 📦 You picked up +{ $amount } range.
battle-news-burned = { $amount ->
        [one] 🔥 The fire cost you a heart.
       *[other] 🔥 The fire cost you { $amount } hearts.
    }
battle-news-burned-out = 💀 The fire destroyed you. Your AP stays on your wreck.
battle-news-shot = { $amount ->
        [one] 💥 { $name } shot you.
       *[other] 💥 { $name } shot you { $amount } times.
    }
battle-news-pushed = { $amount ->
        [one] 💨 { $name } pushed you.
       *[other] 💨 { $name } pushed you { $amount } times.
    }
battle-news-killed = 💀 { $name } destroyed you, and your AP is gone.
battle-news-hearts = { $amount ->
        [one] 🎁 { $name } gave you a heart.
       *[other] 🎁 { $name } gave you { $amount } hearts.
    }
battle-news-ap = 🤫 { $name } secretly gave you { $amount } AP.
battle-news-loot = 💰 You took { $amount } AP from { $name }.
battle-news-found = { $amount ->
        [one] 💝 You picked up a heart.
       *[other] 💝 You picked up { $amount } hearts.
    }
battle-news-revived = ✨ You came back to life.
battle-news-income = ⚡ You were paid { $amount } AP.
battle-news-bonus = ⚖️ The jury added { $amount } AP.
battle-news-haunted = 👻 The jury haunted you, which cost you { $amount } AP.

## The jury

battle-jury = The jury
battle-ask-vote = Vote for whom?
battle-clear-vote = Clear vote
battle-jury-no-vote = You have not voted.
battle-jury-vote = You vote for { $name }.
battle-jury-dormant = Your vote for { $name } lies dormant while they are dead.
battle-jury-void = { $name } has left the battle, so your vote no longer counts. Pick someone else.
battle-jury-in-advance = Your vote is secret, and counts once you are dead.
battle-jury-too-few = With so few tanks, no vote can change anything.
battle-jury-tally = The votes of the dead:
battle-jury-no-tally = No juror's vote counts yet.
battle-jury-votes = { $name }: { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    }

## Answers

battle-ap = ⚡ You have **{ $ap } AP**.
battle-ap-wreck = ⚡ Your wreck holds **{ $ap } AP**, yours to spend if you are revived.
battle-notify-on = 🔔 I will ping you whenever AP is paid. The same command turns that off.
battle-notify-off = 🔕 I will no longer ping you when AP is paid.
battle-truce-offered = You offer a truce. If all the living do, you share the win. The same command withdraws the offer.
battle-truce-withdrawn = You have withdrawn your offer.
battle-truce-waits = You offer a truce, as do all who are awake. The sleepers have been called, and have until the second payment after that call.
battle-ask-call-off = This channel holds a deserted battle. Anyone may call it off to make room: nobody wins it, and its log stays.
battle-call-off = Call it off
battle-called-off = You have called the battle off. `/new` opens another.
battle-ask-forfeit = Leave the battle for good? Your tank, your AP and your vote will be gone.
battle-ask-withdraw = Leave the lobby?
battle-forfeited = You have left the battle.
battle-withdrawn = You have left the lobby.
battle-ask-finish = End the battle now? The living will share the win, and everyone's AP will be shown.
battle-finished = You have ended the battle.
battle-unchanged = Nothing has changed.
battle-ask-kick = Who is to be removed? It takes effect as you pick, and is announced.
battle-kick-menu = Remove a player
battle-kicked = You have removed { $name }.
battle-ask-replace = Which tank does { $name } get, with its hearts and AP? It takes effect as you pick, and is announced.
battle-replace-menu = Give away a tank
battle-replaced = { $name } has the tank now.
battle-did-pause = The battle is paused until `/battle resume`.
battle-did-resume = The battle goes on.
battle-did-distribute = You have handed out an extra round of AP.

## Refusals

battle-none-here = There is no battle in this channel. `/new` opens one.
battle-elsewhere = There is no battle in this channel. You will find yours in { $channels }.
battle-gone = That battle no longer exists. `/new` opens another.
battle-not-started = The battle has not begun. Tap **Join** in its lobby, and wait for the start.
battle-already-started = That battle has already begun. `/board` shows it.
battle-lobby-already-open = This channel already has a lobby. Join or cancel it.
battle-already-open = This channel already has a battle. An admin can end it with `/finish`.
battle-advice-thread = `/new thread:True` opens another in a thread.
battle-advice-channel = There is room for another in a different channel.
battle-not-deserted = That battle is being played again, so it cannot be called off.
battle-limit-running = You have opened { $limit } battles that are still waiting or running, which is the most for one person. Cancel a lobby or `/finish` a game first. The oldest are in { $channels }.
battle-limit-opener = Whoever opened this battle has { $limit } others waiting or running, which is the most for one person. One of those must end or pause first.
battle-limit-hour = { $limit } of your battles have ended or paused in the last hour, which is the most for one person. Try again in an hour.
battle-limit-handovers = { $limit } players have handed on a tank in this battle, which is the most there can be. End it with `/finish`, and open another.
battle-over = 🏆 This battle is over.
battle-over-and-free = { battle-over } `/new` opens another.
battle-paused = ⏸️ The battle is paused until a moderator (or its opener, if allowed) uses `/battle resume`.
battle-paused-abandoned = ⏸️ The battle paused itself, because nobody had played for a long time. Any player can go on with `/battle resume`.
battle-paused-channel-lost = ⏸️ The battle paused itself, because I could not post in this channel. A moderator can restore my access or unlock the thread, and then use `/battle resume`.
battle-not-paused = The battle is not paused.
battle-ceasefire = 🌙 Ceasefire: no actions until { $time } ({ $when }).
battle-not-playing = You are not in this battle. You can watch it with `/board`.
battle-not-your-controls = Those are another player's controls. `/c` opens yours.
battle-dead = You are dead, and cannot act until a heart revives you.
battle-too-few-ap = That costs { $cost } AP, and you have { $balance }.
battle-action-limit = You have had your { $limit ->
        [one] 1 action
       *[other] { $limit } actions
    } for now. More come with the next payment, and you can still give AP away.
battle-off-board = The board ends there. Pick another direction.
battle-occupied = { $name } is in the way. Pick another direction.
battle-target-self = Pick someone other than yourself.
battle-target-friend = { $name } is on your team. Pick a rival.
battle-target-not-playing = That person is not in this battle. `/list` shows who is.
battle-target-dead = { $name } is dead. Pick a living player.
battle-out-of-range = { $name } is out of your range. Move closer, or upgrade.
battle-no-target = Nobody in your range can be the target of that. Move closer, or upgrade.
battle-range-at-maximum = Your range is { $range } already, which is the most there is.
battle-no-jury = This battle has no jury, so there is nothing to vote on.
battle-already-joined = You have already joined.
battle-not-joined = You are not in this lobby.
battle-lobby-full = The lobby is full: a battle takes { $limit } players.
battle-no-such-team = This battle does not have that team. Tap **Join** to be dealt one, if it has any.
battle-empty-team = Each team needs a tank, and one would be empty. Pick different teams, wait for more players, or change **Settings**: 2 teams and 2 computer tanks, for example.
battle-too-few-players = A battle needs at least two players. Wait for more to join, or add computer tanks under **Settings**.
battle-no-people = Computer tanks do not play alone. Tap **Join** first.
battle-board-too-small = This board has room for { $room } tanks, and that would make { $tanks }. It takes a larger `size`, such as `10`, or fewer tanks. In an open lobby, its opener changes that under **Settings**.
battle-too-many-tanks = A battle takes { $limit } tanks, and that would make { $tanks }. Choose fewer computer tanks, such as 3.
battle-nobody-to-kick = Nobody has joined, so there is nobody to remove.
battle-replace-app = An app cannot drive a tank. Pick a person.
battle-replace-seated = { $name } has or had a tank in this battle. Pick someone who is new to it.
battle-cannot-arrange = Only a moderator or whoever opened the lobby can change or cancel it. To drop out yourself, tap **Leave**.
battle-finish-lobby = The battle has not begun, so there is nothing to finish. **Cancel** on the lobby closes it.
battle-moderators-only = That is for moderators: people with Manage Server, Manage Channels, Manage Messages or Timeout Members.
battle-admins-only = Ending this battle takes Administrator or Manage Server. The living can end it together with `/battle truce`.
battle-opener-too = In this server, whoever opened the battle may do it too.
battle-advice-openers = With `/settings battle_hosts:openers`, an admin lets people start, pause and finish their own battles.
battle-nothing-to-shrink = A board of 5 × 5 does not shrink. Take a larger one, such as `size:9`, or leave `shrink_after` out.
battle-no-thread-here = A thread can only be started in a text or announcement channel. Use `/new` without `thread` to play right here.
battle-missing-permissions = A battle needs permissions that I lack in this channel: { $permissions }. A moderator can grant them in the channel's settings.
battle-permission-view = View Channel
battle-permission-send = Send Messages
battle-permission-send-in-threads = Send Messages in Threads
battle-permission-create-threads = Create Public Threads
battle-permission-history = Read Message History
battle-permission-embed = Embed Links
battle-permission-attach = Attach Files
battle-duration-no-unit = `{ $option }` needs a unit after each number, as in `90m`, `12h` or `1d`.
battle-duration-unreadable = I cannot read `{ $option }`. Write whole numbers with units, as in `90m`, `1h30m` or `2 days`.
battle-interval-out-of-range = `interval` must be from 1 minute to 30 days, such as `12h`.
battle-length-out-of-range = `ends_after` must be from 1 minute to 365 days, such as `14d`.
battle-bad-daily-at = I cannot read `daily_at`. Write a time of day, such as `18:00`.
battle-bad-quiet-hours = I cannot read `quiet_hours`. Write two different times, such as `23:00-07:00`.
battle-unknown-zone = I do not know that `timezone`. Type a city and pick from the list, such as `Europe/Berlin`.
battle-missing-zone = `daily_at` and `quiet_hours` need a `timezone`, such as `Europe/Berlin`.
battle-unused-zone = `timezone` does nothing by itself. Add `daily_at:18:00` or `quiet_hours:23:00-07:00`, or leave it out.
battle-interval-and-daily-at = Choose one: `interval:12h` pays at a steady pace, and `daily_at:18:00` at a time of day.
battle-idle-too-soon = With `idle_after:1`, everyone would fall asleep at each payment. Take 2 or more, such as `idle_after:3`.
