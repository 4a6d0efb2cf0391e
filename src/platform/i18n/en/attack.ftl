attack-verdict = { $verdict ->
    [miss] 🛡️ Miss
    [critical] 🌟 Critical hit
    [open] ⚖️ The table decides whether that hits.
   *[hit] 💥 Hit
}
attack-save = { $verdict ->
    [miss] 🛡️ { $name } saves
    [half] 🛡️ { $name } saves for half
    [critical] 🌟 { $name } fails critically
    [open] ⚖️ The table decides for { $name }.
   *[hit] 💥 { $name } fails
}
attack-call = { $has_passed ->
    [true] ✅ { $call }
   *[false] ❌ { $call }
}
attack-takes = { $name } takes { $amount }
attack-added = Added
attack-corrected = ✏️ Corrected to { $amount }
attack-taken-back = ↩️ Taken back
attack-no-damage = The sheets don't say enough to work out the harm. Correct sets the amount.
attack-unknown-health = The wound threshold of { $name } is not known, so nothing was marked.
attack-no-defence-left = No defence is left to roll.
attack-earlier-defences = earlier defences
attack-target-is = target { $condition }
attack-cover = Cover
attack-harder = { $by } harder
attack-easier = { $by } easier
attack-unknown-option = This attack has no option “{ $id }”. It has: { $known }
attack-bad-level = { $count ->
    [0] { $option } has no levels.
   *[other] { $option } has these levels: { $levels }
}

