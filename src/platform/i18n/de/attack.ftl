attack-verdict = { $verdict ->
    [miss] 🛡️ Kein Treffer
    [critical] 🌟 Kritischer Treffer
    [open] ⚖️ Ob das trifft, entscheidet die Runde.
   *[hit] 💥 Treffer
}
attack-save = { $verdict ->
    [miss] 🛡️ { $name } widersteht
    [half] 🛡️ { $name } widersteht und erleidet die Hälfte
    [critical] 🌟 { $name } scheitert kritisch
    [open] ⚖️ Für { $name } entscheidet die Runde.
   *[hit] 💥 { $name } scheitert
}
attack-call = { $has_passed ->
    [true] ✅ { $call }
   *[false] ❌ { $call }
}
attack-takes = { $name } erleidet { $amount } Schaden
attack-added = Dazu
attack-corrected = ✏️ Korrigiert auf { $amount }
attack-taken-back = ↩️ Zurückgenommen
attack-no-damage = Auf den Bögen steht zu wenig, um den Schaden zu bestimmen. Mit Korrigieren legt ihr ihn fest.
attack-unknown-health = Nichts eingetragen, denn bei { $name } fehlt die Wundschwelle. Trag sie mit /sheet bearbeiten oder /init ändern ein und tipp dann auf Korrigieren.
attack-no-defence-left = Es bleibt keine Verteidigung zum Würfeln.
attack-earlier-defences = frühere Verteidigungen
attack-target-is = Ziel { $condition }
attack-cover = Deckung
attack-harder = um { $by } erschwert
attack-easier = um { $by } erleichtert
attack-unknown-option = Dieser Angriff hat keine Option „{ $id }“. Er hat: { $known }
attack-bad-level = { $count ->
    [0] { $option } hat keine Stufen.
   *[other] { $option } hat diese Stufen: { $levels }
}

name-call-staying-up = Zähigkeit
name-call-bleeding = Blutung
name-call-self-control = Selbstbeherrschung
name-call-concentration = Konzentration
name-condition-bleeding = blutend
name-condition-composed = beherrscht
name-call-death-save = Todesrettungswurf
name-call-recovery = Genesungswurf
attack-takes-wounds = { $name } erleidet { $amount } Schaden ({ $wounds ->
    [0] keine Wunde
    [one] +1 Wunde
   *[other] +{ $wounds } Wunden
})
attack-points-returned = Was gegen den Schaden ausgegeben wurde, ist zurück: { $points }
attack-cannot-act = ⚠️ { $condition }: Nach den Regeln ist jetzt keine Aktion möglich.
