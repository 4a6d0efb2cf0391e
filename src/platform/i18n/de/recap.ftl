name-recap = rückblick
    .hours = stunden
command-recap = Auf die offenen Würfe dieses Tischs zurückblicken: wer was gewürfelt hat, mit wie viel Glück
    .hours = Wie viele Stunden zurück (Standard: 6, höchstens 30 Tage)
    .public = Allen zeigen

recap-no-table = Würfe bewahre ich nur am Tisch einer Spielleitung auf, und dieser Kanal hat keine. `/gm übernehmen` eröffnet einen.
recap-none = An diesem Tisch hat in { $hours ->
        [one] der letzten Stunde
       *[other] den letzten { $hours } Stunden
    } niemand offen gewürfelt. Du kannst bis zu 720 Stunden zurückblicken.
recap-heading = 📜 **Rückblick** auf { $table }: { $rolls ->
        [one] ein offener Wurf
       *[other] { $rolls } offene Würfe
    } in { $hours ->
        [one] der letzten Stunde
       *[other] den letzten { $hours } Stunden
    }
recap-cut = -# Es waren noch mehr. Dies sind die neuesten.
recap-rolls = { $name } · { $rolls ->
        [one] ein Wurf
       *[other] { $rolls } Würfe
    }
recap-checks = { $passed } von { $checks ->
        [one] 1 Probe
       *[other] { $checks } Proben
    } bestanden
recap-luck-too-few = Zu wenige Würfe, um von Glück oder Pech zu reden.
recap-luck-unusually-bad = Ungewöhnlich viel Pech: So schlecht fallen faire Würfel höchstens in etwa einem von 40 Fällen.
recap-luck-bad = Etwas Pech, aber im Rahmen des Zufalls.
recap-luck-average = Glück und Pech halten sich die Waage.
recap-luck-good = Etwas Glück, aber im Rahmen des Zufalls.
recap-luck-unusually-good = Ungewöhnlich viel Glück: So gut fallen faire Würfel höchstens in etwa einem von 40 Fällen.
recap-more-players = { $count } weitere in der Datei
recap-file = Alle Würfe des Rückblicks, einer je Zeile
recap-file-heading = Offene Würfe, die ältesten zuerst. Die Zeiten sind in UTC, und Würfel in (Klammern) zählten nicht.

## The verdict of /stats

stats-too-few = Für ein Urteil sind das zu wenige.
stats-normal = ✅ Das liegt im Rahmen des Zufalls.
stats-high = ⚠️ Das ist ungewöhnlich hoch.
stats-low = ⚠️ Das ist ungewöhnlich niedrig.
stats-uneven = ⚠️ Die Augenzahlen sind ungewöhnlich ungleich verteilt.
stats-one-in-twenty = Auch faire Würfel fallen etwa jedes 20. Mal so auf.
recap-last-evening = Der letzte Abend
