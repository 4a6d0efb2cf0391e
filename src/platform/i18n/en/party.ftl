command-party = Show this table's party, from which the GM asks for rolls, starts a fight and rests everyone
party-guide =
    {""}**The party**
    `/party` posts your heroes with their wounds. Players tap **Join**, and you tap **Ask**, **Fight** or **Rest**. **Manage** lends an absent player's hero to a friend. `/gm co` names a co-GM.
party-title = The party
party-nobody = Nobody yet. **Join** puts your character in, and lets the GM see it and change its wounds and points.
party-ended = This party has ended.
party-posted = The party is at the bottom of { $table }.
party-cannot-post = I keep the party in a message of my own, so I need View Channel, Send Messages and Embed Links here.
party-played-by = { $borrower } for { $owner }
party-rolls = Rolls
party-join = Join
party-leave = Leave
party-ask = Ask
party-fight = Fight
party-rest = Rest
party-manage = Manage
party-joined = { $name } is in the party. This table's GMs can now roll for that hero, and change its wounds and points.
party-left = { $name } has left the party.
party-already-in = { $name } is in the party already. To bring another character, choose it with `/sheet use` first.
party-not-in = You have no hero in this party. **Join** puts yours in.
party-full = A party holds { $limit } heroes. A GM can remove one with **Manage**.
party-too-many-seats = Your heroes can have { $limit } places in parties. Tap **Leave** in one that you no longer play in.
party-is-empty = Nobody is in the party yet. Each player taps **Join** first.
party-gone = That hero or player is no longer in the party.
party-which-hero = For which hero?
party-ask-which = Set a difficulty if you like, and then pick the roll. `/gm ask` takes any other.
party-ask-pick = Pick the roll
party-difficulty = Difficulty { $value }
party-no-difficulty = No difficulty
party-blind = { $is_blind ->
    [true] Blind: only GMs see the results
   *[false] Make it blind
}
party-which-rest = Which rest does everyone take?
party-no-rests = I know no rests for this game. **Manage** and **Track** change a hero by hand.
party-has-rested = The party has taken that rest. For another, tap **Rest** again.
party-other-game = { $name } is of a game without this rest.
party-is-fighting = The party is in a fight here. End it first, with `/init end`.
party-undo = Undo
party-rest-undone = ↩️ { $gm } has taken the rest back.
party-nothing-to-undo = Only the party's last rest can be undone, once, and only if it changed anything.
party-manage-about = Pick a hero to roll for them, change their wounds and points, or lend them to another player.
party-pick-hero = Pick a hero
party-who-plays = Who plays this hero today?
party-plays-today = Played today by { $name }
party-lent = { $player } plays { $hero } today.
party-remove = Remove
