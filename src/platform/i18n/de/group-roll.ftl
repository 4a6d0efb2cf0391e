command-gm-ask = Verlange von der Runde eine Probe und sammle die Ergebnisse in einer Nachricht
    .name = Worauf gewürfelt wird, etwa Sinnenschärfe
    .difficulty = Der Wert, der zu erreichen ist. In DSA der Modifikator.
    .blind = Nur du siehst die Ergebnisse
name-gm-ask = probe

ask-guide =
    {""}**Alle würfeln**
    `/gm probe Sinnenschärfe schwierigkeit:16` sammelt die Würfe der Runde in einer Nachricht, mit je einem Tippen. Mit `blind:true` siehst nur du, wie sie ausgehen.

ask-open = 🎲 Probe für alle: **{ $name }**
ask-against = 🎲 Probe für alle: **{ $name }** ({ $difficulty })
ask-blind = 🙈 Probe für alle: **{ $name }**. Die Ergebnisse sieht nur die Spielleitung.
ask-have-rolled = Gewürfelt haben: { $names }
ask-tally = { $passed } von { $count } gelungen
ask-roll = Würfeln
ask-field = Was würfelst du dafür?
ask-field-other = Oder etwas anderes
ask-field-not-kept = Nur für diesen Wurf. Ein Makro mit diesem Namen würde jedes Mal antworten.
ask-without-difficulty = ohne die Schwierigkeit
ask-one-answer = Bitte tippe noch einmal auf **Würfeln**, und wähle entweder einen Wurf aus oder gib einen ein.
ask-field-kept = Ich merke es mir und frage nur einmal.
ask-field-kept-with = Ich speichere es bei { $name } und frage nur einmal.
ask-once = Dafür hast du schon gewürfelt.
ask-full = Eine Nachricht sammelt { $limit } Würfe. Für die übrigen kann die Spielleitung noch einmal fragen.
ask-gone = Diese Probe ist vorbei: Sie ist älter als 30 Tage, oder der Tisch wurde neu vergeben.
ask-bad-name = Nenne die Probe in Worten, mit höchstens { $limit } Zeichen: `/gm probe Sinnenschärfe`.
ask-too-hard = ⛔ zu schwer für einen Versuch
ask-missing = -# Es fehlen noch: { $names }
ask-roll-for = Für jemanden würfeln
ask-rolled-by = gewürfelt von { $name }
ask-not-your-hero = Für diesen Charakter würfelt nur, wem er gehört oder geliehen ist, und die Spielleitung.
ask-quality = zusammen QS { $sum }
ask-harder = { $is_harder ->
    [true] um { $by } erschwert
   *[false] um { $by } erleichtert
}
ask-nobody-has = Niemand in der Gruppe hat einen Wurf namens { $name }. Ich habe noch nicht gefragt.
ask-as-typed = So fragen
