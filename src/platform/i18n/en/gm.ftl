command-gm = Run a table as its game master
command-gm-register = Become this channel's GM, and make it your active table
command-gm-activate = Make this your active table, which is told when you roll in secret
command-gm-deactivate = Have no active table, so that nobody is told of your rolls
command-gm-show = See who this channel's GM is, and whether the table is sealed
command-gm-release = Free this table, and delete its fudges, karma and log
command-gm-handover = Offer this table to another GM
    .user = Who is to run it
command-gm-whispers = Choose where I tell you of secret rolls, fudges and karma
    .to = dm: your DMs · here: this channel · off: only the log
command-gm-log = Read your table's recent whispers and blind rolls

gm-guide =
    {""}**Your table**
    `/gm register` makes you this channel's GM, threads included. `/gm handover` and `/gm release` end that.

    {""}**Secret rolls**
    Roll with `visibility: private`, in our DM or in any other channel, and your table only reads that you rolled. `/gm deactivate` stops those notices.
    Players can roll with `visibility: gm` (they and you see it) or `blind` (only you). I whisper those to you: `/gm whispers` says where, and `/gm log` keeps them for 30 days.

    {""}**Dice that your table can trust**
    `/gm seal` switches fudge and karma off and numbers every public roll. `/gm unseal` posts a proof that anyone can check.
    `/recap` looks back on the evening. For it, public rolls at a table are kept for 30 days.

## Tables

gm-registered = 🎭 { $gm } is the GM of this table.
gm-active-now = -# It is now { $gm }'s active table.
gm-active-moved = -# It is now { $gm }'s active table, in place of { $former }.
gm-active-none-now = -# { $gm } has no active table now.
gm-rolls-are-kept = -# Public rolls here are kept for 30 days, for `/recap`.
gm-see-help = -# `/help topic:gm` shows what a GM can do.
gm-take-over-question = ⚠️ **Take { $table } over from { $gm }?**
gm-release-question = ⚠️ **Free { $table }, which { $gm } runs?**
gm-release = Free the table
gm-release-done = { $table } is free.
gm-closing-deletes = That deletes their log with its blind rolls, their unrevealed rolls, and any fudges and karma. It can't be undone, and the table is told.
gm-take-over = Take over
gm-take-over-done = You are now the GM of { $table }, and it is your active table.
gm-nothing-changed = Nothing has changed.
gm-changed-hands = This table has changed hands since. `/gm show` says who runs it.
gm-took-over = 🎭 { $gm } takes over { $table } from { $former }.
gm-released = 🎭 { $gm } is no longer the GM of { $table }. The table is free.
gm-released-by = 🎭 { $manager } has freed { $table }. { $gm } is no longer its GM.
gm-activated = { $table } is now your active table. It is told when you roll in secret.
gm-activated-instead = { $table } is now your active table, in place of { $former }. It is told when you roll in secret.
gm-rolled-at-inactive = 🎭 You rolled at { $table }, but your active table is { $active }, which is told of such rolls as secret ones. Are you playing at { $table } now?
gm-activate = Activate
gm-deactivated = { $table } is no longer your active table, and isn't told of your rolls. You are still its GM.
gm-none-active = You have no active table.
gm-shown = 🎭 { $gm } is the GM of { $table }.
gm-shown-no-fudge = Fudge is switched off in this server.
gm-shown-no-karma = Karma is switched off in this server.
gm-shown-active = It is your active table.
gm-shown-inactive = It isn't your active table. `/gm activate` changes that.
gm-no-table = This channel has no GM. `/gm register` makes you one.
gm-no-own-table = Only a GM can do that. Type it at your own table, or make that table active with `/gm activate` to reach it from elsewhere in its server or our DM. No table yet? `/gm register` opens one.
gm-not-your-table = You aren't the GM of that table, or it has changed hands since.
gm-only = Only this table's GM can do that, and that is { $gm }.
gm-may-not-release = Only { $gm }, or someone who may manage channels, can free this table.
gm-lacks-role = In this server a GM needs the role { $role }. Ask an admin for it.
gm-taken = { $gm } is the GM here. Ask them for `/gm handover`, or someone who may manage channels for `/gm release`.
gm-part-of-parent = This thread is part of { $gm }'s table. Only they, or someone who may manage channels, can make it a table of its own.
gm-just-taken = Someone else took this table just now. `/gm show` says who.

## Handing over

gm-offered = 🎭 { $heir }, { $gm } offers you { $table }. You would start with an empty screen.
    -# The offer stands for 7 days.
gm-accept = Accept
gm-decline = Cancel
gm-offer-declined = 🎭 The offer is off. The table keeps its GM.
gm-offer-gone = That offer no longer stands. The GM can make a new one with `/gm handover`.
gm-offer-not-yours = That offer is for { $heir }.
gm-handover-needs-another = Pick another person, not yourself or a bot.

## Secret rolls

gm-notice = The GM is rolling dice in secret
gm-notice-failed = ⚠️ I couldn't tell your table that you rolled in secret: { $reason }.
gm-reveal = Reveal
gm-reveal-done = Revealed
gm-revealed = -# { $gm } reveals a secret roll
gm-reveal-gone = That roll has been revealed already, or is more than 30 days old.

## Whispers and the log

gm-whispers-dm = Whispers for { $table } now go to your DMs. A test is on its way; if it doesn't arrive, `/gm log` says why.
gm-whispers-here = Whispers for { $table } now go to this channel, where **everyone who can read it will see them**. A test is on its way; if it doesn't arrive, `/gm log` says why.
gm-whispers-off = Whispers for { $table } now go only to `/gm log`.
gm-whispers-not-at-table = Your players could read whispers in { $table } and its threads. Type this in a channel that only you can see, or choose `dm`.
gm-whispers-stray-thread = I can't tell whether this thread is part of your table. Type this in a channel that only you can see, or choose `dm`.
gm-whispers-test = 🎭 This is a test. Your table's whispers will arrive like this one.
gm-whispers-moved = ⚠️ { $channel } is a table now, where players could read your whispers. They come to your DMs instead; `/gm whispers` picks another way.
gm-route-dm = -# Whispers go to your DMs.
gm-route-channel = -# Whispers go to { $channel }.
gm-route-off = -# Whispers go only to `/gm log`.
gm-whispers-failing = ⚠️ Whispers aren't reaching you: { $reason }. They are all in `/gm log`; `/gm whispers` picks another way.
gm-reason-channel-gone = the channel is gone
gm-reason-no-access = I may not post in the channel (in a private thread, mention me to let me in)
gm-reason-thread-locked = the thread is locked
gm-reason-dms-closed = your DMs are closed to me
gm-reason-other = Discord didn't take the message
gm-log-heading = **Log** of { $table }
gm-log-empty = Nothing here. Whispers and blind rolls are kept for 30 days.
gm-log-failed = ⚠️ not delivered: { $reason }
gm-log-refresh = Refresh
gm-log-newest = Newest
gm-log-older = Older

## Settings
gm-too-many-tables = One person can run { $limit } tables. Free one with `/gm release` in its channel.
## Co-GMs

command-gm-co = Name a co-GM for this table, or remove someone who is one
    .user = Who helps you to run it
gm-co-named = 🎭 { $gm } has made { $name } a co-GM, who can now do and see all that the GM can at this table. Prepared foes stay each one's own.
gm-co-removed = { $name } is no longer a co-GM of { $gm }'s table.
gm-co-whispers-reset = -# Whispers go to the GM's DMs again.
gm-co-needs-another = Please name another person, who is no bot.
gm-co-full = A table can have { $limit } co-GMs. To remove one, name them with `/gm co` again.
gm-shown-co-gms = Co-GMs: { $names }
