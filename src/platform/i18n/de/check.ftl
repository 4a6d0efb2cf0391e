command-check = Eine Probe nach den Regeln deines Spiels ablegen


check-ilaris = Ilaris · Probe
check-ilaris-combat = Ilaris · Kampf
check-dsa4 = DSA 4.1 · { $attributes }, TaW { $skill }
check-dsa5 = DSA 5 · { $attributes }, FW { $skill }
check-roll-under = DSA · ein W20
check-easier = um { $by } erleichtert
check-harder = um { $by } erschwert
check-attack = Angriff
check-save = Rettungswurf
check-skill = Fertigkeitswurf
check-ability = Attributswurf
check-death-save = Todesrettungswurf

check-dsa4-left = { $count ->
   *[other] TaP*
}
check-dsa4-short = TaP zu wenig
check-dsa5-left = { $count ->
   *[other] FP
}
check-dsa5-short = FP zu wenig
check-quality = QS { $level }
check-hit = ✅ Treffer
check-miss = ❌ Daneben
check-critical-hit = 🌟 Kritischer Treffer
check-critical-success = 🌟 Kritischer Erfolg
check-critical-failure = 💥 Kritischer Fehlschlag
check-double-one = 🌟 Doppel-1
check-triple-one = 🌟 Dreifach-1
check-double-twenty = 💥 Doppel-20
check-triple-twenty = 💥 Dreifach-20
check-natural-twenty = ⬆️ Natürliche 20
check-natural-one = ⬇️ Natürliche 1
check-one-to-confirm = 🌟 Eine 1: Bestätigungswurf
check-twenty-to-confirm = 💥 Eine 20: Bestätigungswurf
check-back-on-their-feet = 🌟 Natürliche 20: 1 Trefferpunkt zurück
check-two-failed-saves = 💥 Natürliche 1: zählt als zwei Fehlschläge
