# The panel in which a lobby's settings are changed.

battle-settings = Settings
battle-ask-setting = Change something else
battle-setting-outfit = 🛠️ At the start: ❤️ { $hearts } · ⚡ { $ap } AP · range { $range }
battle-setting-bots = 🤖 { $count ->
        [0] No computer tanks
        [one] 1 computer tank
       *[other] { $count } computer tanks
    }
battle-name-preset = Preset
battle-name-bots = Computer tanks
battle-name-interval = Time between payments
battle-name-daily-at = A payment each day at
battle-name-quiet-hours = Quiet hours
battle-name-timezone = Time zone
battle-name-ends-after = Length of play
battle-name-size = Board
battle-name-hearts = Hearts at the start
battle-name-ap = AP at the start
battle-name-range = Range at the start
battle-name-loot = Loot
battle-name-jury = Jury
battle-name-heart-drops = Dropped hearts
battle-name-crates = Crates
battle-name-shrink-after = Payments until the board shrinks
battle-name-teams = Teams
battle-value-teams = { $count } teams
battle-name-action-limit = Actions between payments
battle-name-idle-after = Payments until the absent are asleep
battle-value-any-size = to suit the players
battle-value-on = on
battle-value-off = off
