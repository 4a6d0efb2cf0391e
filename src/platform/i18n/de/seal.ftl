name-gm-seal = versiegeln
name-gm-unseal = entsiegeln
command-gm-seal = Eingriffe und Karma hier abschalten und jeden offenen Wurf nachprüfbar machen
command-gm-unseal = Das Siegel öffnen und den Nachweis seiner Würfe veröffentlichen

seal-begun = 🔒 **{ $gm } hat diesen Tisch versiegelt.** Eingriffe und Karma sind aus, und ein geheimer Startwert bestimmt ab jetzt jeden offenen Wurf.
    Prüfsumme: `{ $commitment }`
    -# `/gm entsiegeln` veröffentlicht den Startwert, mit dem alle jeden nummerierten Wurf nachrechnen können. Ein Siegel hält bis zu { $most } Würfe.
seal-already = Dieser Tisch ist schon versiegelt. `/gm anzeigen` zeigt die Prüfsumme, `/gm entsiegeln` öffnet das Siegel.
seal-none = Dieser Tisch ist nicht versiegelt. Das geht mit `/gm versiegeln`.
seal-in-view = Deine Runde kann diesen Thread nicht sehen. Gib das in { $table } ein.
seal-shown = 🔒 Der Tisch ist versiegelt, bisher { $rolls ->
        [0] ohne Wurf
        [one] mit einem Wurf
       *[other] mit { $rolls } Würfen
    }. Eingriffe und Karma sind aus.
    Prüfsumme: `{ $commitment }`
seal-shown-none = Der Tisch ist nicht versiegelt.
seal-holds-influence = 🔒 { $table } ist versiegelt, also sind Eingriffe und Karma aus. Was vorbereitet ist, wartet bis `/gm entsiegeln`.
seal-unreadable = Ausgeschrieben ist dieser Wurf zu lang für den Nachweis dieses versiegelten Tischs. Teile ihn in zwei auf.
seal-not-this-thread = 🔓 Dieser Thread ist jetzt ein eigener Tisch, für den das Siegel von { $table } nicht mehr gilt.

## The proof

seal-ended = 🔓 **{ $gm } hat das Siegel dieses Tischs geöffnet.**
seal-closed = 🔓 **Das Siegel dieses Tischs ist geöffnet**, weil seine Spielleitung ihn nicht mehr leitet.
seal-full = 🔓 **Das Siegel dieses Tischs ist geöffnet**, weil sein Nachweis voll ist. Mit `/gm versiegeln` beginnt ein neues.
seal-restored = 🔓 **Das Siegel dieses Tischs ist geöffnet**, weil ein Backup eingespielt wurde. Spätere Würfe fehlen in diesem Nachweis. Mit `/gm versiegeln` beginnt ein neues.
seal-lost = 🔓 **Das Siegel deines Tischs ist geöffnet**, weil es seinen Kanal nicht mehr gibt.
seal-ends-too = 🔓 Damit endet das Siegel. Der Nachweis erscheint am Tisch, und auch `/gm anzeigen` hält ihn bereit.
seal-would-end = 🔓 Auch das Siegel endet, und der Nachweis wird veröffentlicht.
seal-proof = { $rolls ->
        [0] Unter dem Siegel wurde nicht gewürfelt.
        [one] Unter dem Siegel fiel ein Wurf.
       *[other] Unter dem Siegel fielen { $rolls } Würfe.
    }
    Startwert: `{ $seed }`
    Prüfsumme: `{ $commitment }`
    -# `tablekeep verify proof.json` rechnet jeden Würfel nach. Würfe ohne 🔒 lassen sich nicht nachprüfen.
seal-proof-file = Startwert, Prüfsumme und alle versiegelten Würfe
seal-get-proof = Nachweis schicken
seal-proof-again = 🔓 **Der Nachweis eines geöffneten Siegels**
seal-proof-gone = Einen Nachweis bewahre ich 30 Tage für den Kanal seines Tischs auf. Diesen habe ich nicht mehr.
seal-latest = 🔓 Das letzte Siegel hier wurde { $when } geöffnet.
seal-server-full = Die Nachweise dieses Servers haben { $limit } MB erreicht, deshalb kann ich keinen Wurf mit so vielen Würfeln versiegeln. Nimm weniger Würfel oder würfle abseits des versiegelten Tisches. Ein Nachweis wird 30 Tage nach dem Ende seines Siegels gelöscht.
seal-nearly-full = Im Siegel ist kein Platz mehr für all diese Würfe. Die Spielleitung kann es mit `/gm unseal` beenden und ein neues beginnen.
