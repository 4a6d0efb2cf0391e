command-settings = Die Einstellungen dieses Servers anzeigen oder ändern
    .fudge = Ob Spielleitungen in Würfe eingreifen dürfen
    .karma = Ob Spielleitungen Karma nutzen dürfen
    .gm_role = Die Rolle, die man zum Leiten braucht; @everyone erlaubt es allen
    .language = Die Sprache öffentlicher Nachrichten; automatisch folgt der Person, die würfelt, oder der Community
    .battle_hosts = Ob nur die Moderation Panzerschlachten startet und pausiert oder auch, wer eine eröffnet

settings-shown =
    {""}**Einstellungen dieses Servers**
    Eingriffe: { $fudge }
    Karma: { $karma }
    Wer leiten darf: { $role }
    Wer eine Panzerschlacht leitet: { $hosts }
    Öffentliche Nachrichten: { $language }
settings-on = an
settings-off = aus
settings-anyone = alle
settings-moderators = die Moderation
settings-openers = die Moderation und wer die Partie eröffnet
settings-server-language = in der Sprache der Person, die würfelt oder ein Spiel eröffnet, auf Community-Servern in deren Sprache
settings-needs-permission = Dafür brauchst du die Berechtigung „Server verwalten“. Frag einen Admin.
