blades-help =
    Blades in the Dark
    `2b` rolls two dice, and the highest counts: 6 is a success, 4 or 5 mixed, and less a failure. Two sixes are a critical.
    `(2+1)b` adds a die for a push or an assist.
    `0b` rolls two dice and takes the lower.
    `/odds 3b` shows what another die would buy you.
blades-push = Push
blades-push-effect = Push for effect
blades-bargain = Devil's bargain
blades-assist = Assist (the helper takes 1 stress)
blades-hurt = Harm applies
blades-less-effect = lesser harm: less effect
blades-position = { $position ->
    [controlled] controlled
    [risky] risky
   *[desperate] desperate
}
blades-effect = { $effect ->
    [zero] no effect
    [limited] limited effect
    [standard] standard effect
   *[great] great effect
}
blades-vice = Indulge your vice
blades-overindulged = That is more than the stress that was marked: you overindulge.
blades-recover = { $dice ->
    [0] Recover untreated
   *[other] Recover, healer with { $dice }d
}
blades-sheet-example =
    Prowl 2
    Skirmish 1
    Sway 1
