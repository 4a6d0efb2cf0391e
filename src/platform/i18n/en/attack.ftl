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
attack-takes = { $name } takes { $amount } damage
attack-added = Added
attack-corrected = ✏️ Corrected to { $amount }
attack-taken-back = ↩️ Taken back
attack-no-damage = The sheets don't say enough to work out the harm. Correct sets the amount.
attack-unknown-health = Nothing was marked, since the sheet of { $name } has no threshold for harm. Add it with /sheet edit or /init set, and then tap Correct.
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

attack-takes-wounds = { $name } takes { $amount } damage ({ $wounds ->
    [0] no wound
    [one] +1 wound
   *[other] +{ $wounds } wounds
})
attack-points-returned = What was spent against the harm is back: { $points }
attack-cannot-act = ⚠️ { $condition }: by the rules, they cannot act now.
