command-gm = Einen Spieltisch leiten
command-gm-register = Die Spielleitung in diesem Kanal übernehmen und ihn zu deinem aktiven Tisch machen
command-gm-activate = Verdeckte Würfe an diesen Tisch melden
command-gm-deactivate = Verdeckte Würfe nicht mehr melden
command-gm-show = Anzeigen, wer in diesem Kanal leitet und ob der Tisch versiegelt ist
command-gm-release = Diesen Tisch freigeben und seine Eingriffe, sein Karma und sein Protokoll löschen
command-gm-handover = Diesen Tisch einer anderen Spielleitung anbieten
    .user = Wer ihn leiten soll
command-gm-whispers = Wählen, wo ich dir verdeckte Würfe, Eingriffe und Karma zuflüstere
    .to = Per Direktnachricht, in diesem Kanal oder nur ins Protokoll
command-gm-log = Lesen, was dir zuletzt zugeflüstert wurde, auch blinde Würfe

gm-guide =
    {""}**Dein Tisch**
    Mit `/gm übernehmen` leitest du in diesem Kanal und seinen Threads. `/gm übergeben` und `/gm freigeben` beenden das.

    {""}**Verdeckte Würfe**
    Würfle mit `sichtbarkeit:nur ich`, per Direktnachricht an mich oder in einem anderen Kanal, und dein Tisch liest nur, dass du gewürfelt hast. `/gm deaktivieren` stellt diese Hinweise ab.
    Deine Runde kann mit `sichtbarkeit:ich und die Spielleitung` oder `nur die Spielleitung` würfeln. Das flüstere ich dir zu: `/gm flüstern` legt fest, wo, und `/gm protokoll` bewahrt es 30 Tage auf.

    {""}**Würfel, denen dein Tisch trauen kann**
    `/gm versiegeln` schaltet Eingriffe und Karma ab und nummeriert jeden offenen Wurf. `/gm entsiegeln` veröffentlicht einen Nachweis, den alle prüfen können.
    `/rückblick` blickt auf den Abend zurück. Dafür werden offene Würfe an einem Tisch 30 Tage aufbewahrt.

## Tables

gm-registered = 🎭 { $gm } leitet an diesem Tisch.
gm-active-now = -# Das ist jetzt der aktive Tisch von { $gm }.
gm-active-moved = -# Das ist jetzt statt { $former } der aktive Tisch von { $gm }.
gm-active-none-now = -# { $gm } hat jetzt keinen aktiven Tisch mehr.
gm-rolls-are-kept = -# Offene Würfe werden hier 30 Tage für `/rückblick` aufbewahrt.
gm-see-help = -# `/help thema:Spielleitung` zeigt, was eine Spielleitung kann.
gm-take-over-question = ⚠️ **{ $table } von { $gm } übernehmen?**
gm-release-question = ⚠️ **{ $table } freigeben, wo { $gm } leitet?**
gm-release = Freigeben
gm-release-done = { $table } ist frei.
gm-closing-deletes = Das löscht das Protokoll samt blinden Würfen, alle noch verdeckten Würfe und etwaige Eingriffe und Karma. Es lässt sich nicht rückgängig machen, und der Tisch erfährt davon.
gm-take-over = Übernehmen
gm-take-over-done = Du leitest jetzt in { $table }, und es ist dein aktiver Tisch.
gm-nothing-changed = Alles bleibt, wie es war.
gm-changed-hands = Dieser Tisch wurde inzwischen neu vergeben. `/gm anzeigen` sagt, wer leitet.
gm-took-over = 🎭 { $gm } übernimmt { $table } von { $former }.
gm-released = 🎭 { $gm } leitet nicht mehr in { $table }. Der Tisch ist frei.
gm-released-by = 🎭 { $manager } hat { $table } freigegeben. { $gm } leitet dort nicht mehr.
gm-activated = { $table } ist jetzt dein aktiver Tisch. Er erfährt, wenn du verdeckt würfelst.
gm-activated-instead = { $table } ist jetzt statt { $former } dein aktiver Tisch. Er erfährt, wenn du verdeckt würfelst.
gm-rolled-at-inactive = 🎭 Du hast in { $table } gewürfelt, aber dein aktiver Tisch ist { $active }. Dort werden solche Würfe als verdeckte gemeldet. Spielst du gerade in { $table }?
gm-activate = Aktivieren
gm-deactivated = { $table } ist nicht mehr dein aktiver Tisch und erfährt nichts von deinen Würfen. Du leitest dort weiterhin.
gm-none-active = Du hast keinen aktiven Tisch.
gm-shown = 🎭 { $gm } leitet in { $table }.
gm-shown-no-fudge = Eingriffe sind auf diesem Server abgeschaltet.
gm-shown-no-karma = Karma ist auf diesem Server abgeschaltet.
gm-shown-active = Das ist dein aktiver Tisch.
gm-shown-inactive = Das ist nicht dein aktiver Tisch. `/gm aktivieren` ändert das.
gm-no-table = Dieser Kanal hat keine Spielleitung. Mit `/gm übernehmen` übernimmst du sie.
gm-no-own-table = Das kann nur eine Spielleitung. Gib es an deinem Tisch ein. Nach `/gm aktivieren` geht es auch sonst auf dem Server und per Direktnachricht. Noch kein Tisch? `/gm übernehmen` eröffnet einen.
gm-not-your-table = Du leitest diesen Tisch nicht, oder er wurde inzwischen neu vergeben.
gm-only = Das kann nur die Spielleitung dieses Tischs, und das ist { $gm }.
gm-may-not-release = Diesen Tisch kann nur { $gm } freigeben oder jemand, der Kanäle verwalten darf.
gm-lacks-role = Auf diesem Server brauchst du zum Leiten die Rolle { $role }. Bitte einen Admin darum.
gm-taken = Hier leitet { $gm }. Du kannst den Tisch per `/gm übergeben` angeboten bekommen, oder jemand, der Kanäle verwalten darf, gibt ihn mit `/gm freigeben` frei.
gm-part-of-parent = Dieser Thread gehört zum Tisch von { $gm }. Nur diese Spielleitung oder jemand, der Kanäle verwalten darf, kann einen eigenen Tisch daraus machen.
gm-just-taken = Gerade hat jemand anderes diesen Tisch übernommen. `/gm anzeigen` sagt, wer.

## Handing over

gm-offered = 🎭 { $heir }, { $gm } bietet dir { $table } an. Du fängst mit leerem Spielleiterschirm an.
    -# Das Angebot gilt 7 Tage.
gm-accept = Annehmen
gm-decline = Abbrechen
gm-offer-declined = 🎭 Das Angebot gilt nicht mehr. Der Tisch behält seine Spielleitung.
gm-offer-gone = Dieses Angebot gilt nicht mehr. Die Spielleitung kann mit `/gm übergeben` ein neues machen.
gm-offer-not-yours = Dieses Angebot ist für { $heir }.
gm-handover-needs-another = Wähle eine andere Person, nicht dich selbst oder einen Bot.

## Secret rolls

gm-notice = Die Spielleitung würfelt verdeckt
gm-notice-failed = ⚠️ Ich konnte deinem Tisch nicht sagen, dass du verdeckt gewürfelt hast: { $reason }.
gm-reveal = Aufdecken
gm-reveal-done = Aufgedeckt
gm-revealed = -# { $gm } deckt einen Wurf auf
gm-reveal-gone = Dieser Wurf ist schon aufgedeckt oder älter als 30 Tage.

## Whispers and the log

gm-whispers-dm = Für { $table } flüstere ich dir jetzt per Direktnachricht. Ein Test ist unterwegs. Kommt er nicht an, steht der Grund in `/gm protokoll`.
gm-whispers-here = Für { $table } flüstere ich jetzt in diesem Kanal. **Wer ihn sehen kann, liest mit.** Ein Test ist unterwegs. Kommt er nicht an, steht der Grund in `/gm protokoll`.
gm-whispers-off = Geflüstertes für { $table } steht jetzt nur noch in `/gm protokoll`.
gm-whispers-not-at-table = In { $table } und seinen Threads könnte deine Runde mitlesen. Gib das in einem Kanal ein, den nur du siehst, oder wähle „Direktnachricht“.
gm-whispers-stray-thread = Ich kann nicht erkennen, ob dieser Thread zu deinem Tisch gehört. Gib das in einem Kanal ein, den nur du siehst, oder wähle „Direktnachricht“.
gm-whispers-test = 🎭 Das ist ein Test. So kommt an, was ich dir für deinen Tisch zuflüstere.
gm-whispers-moved = ⚠️ { $channel } ist jetzt ein Tisch, an dem eine Runde mitlesen könnte. Ich flüstere dir deshalb per Direktnachricht; mit `/gm flüstern` wählst du einen anderen Weg.
gm-route-dm = -# Ich flüstere dir per Direktnachricht.
gm-route-channel = -# Ich flüstere dir in { $channel }.
gm-route-off = -# Geflüstertes steht nur in `/gm protokoll`.
gm-whispers-failing = ⚠️ Ich kann dir nicht schreiben: { $reason }. Alles steht in `/gm protokoll`; mit `/gm flüstern` wählst du einen anderen Weg.
gm-reason-channel-gone = Den Kanal gibt es nicht mehr
gm-reason-no-access = Ich darf in dem Kanal nicht schreiben (in einem privaten Thread hilft es, mich zu erwähnen)
gm-reason-thread-locked = Der Thread ist gesperrt
gm-reason-dms-closed = Du nimmst keine Direktnachrichten von mir an
gm-reason-other = Discord hat die Nachricht nicht angenommen
gm-log-heading = **Protokoll** von { $table }
gm-log-empty = Hier steht nichts. Geflüstertes und blinde Würfe bleiben 30 Tage erhalten.
gm-log-failed = ⚠️ nicht zugestellt: { $reason }
gm-log-refresh = Aktualisieren
gm-log-newest = Neueste
gm-log-older = Ältere

## Settings
gm-too-many-tables = Eine Person kann { $limit } Tische leiten. Gib einen mit `/gm freigeben` in seinem Kanal frei.
## Co-GMs

command-gm-co = Eine Co-Spielleitung für diesen Tisch ernennen oder wieder entfernen
    .user = Wer mit dir leitet
gm-co-named = 🎭 { $gm } hat { $name } zur Co-Spielleitung ernannt, die an diesem Tisch nun alles kann und sieht, was die Spielleitung kann. Vorbereitete Gegner behält jede Person für sich.
gm-co-removed = { $name } ist am Tisch von { $gm } keine Co-Spielleitung mehr.
gm-co-whispers-reset = -# Geflüstert wird wieder per Direktnachricht an die Spielleitung.
gm-co-needs-another = Bitte nenne eine andere Person, die kein Bot ist.
gm-co-full = Ein Tisch kann { $limit } Co-Spielleitungen haben. Um eine zu entfernen, nenne sie noch einmal mit `/gm co`.
gm-shown-co-gms = Co-Spielleitung: { $names }
