command-settings = See or change this server's settings
    .fudge = Whether GMs may fudge rolls
    .karma = Whether GMs may use karma
    .gm_role = The role that it takes to become a GM; @everyone lifts the limit
    .language = The language of public messages; auto follows whoever rolls, or a Community's own
    .battle_hosts = Who may start and pause a tank battle: moderators, or also its opener, who may then finish it

settings-shown =
    {""}**This server's settings**
    Fudge: { $fudge }
    Karma: { $karma }
    Who can become a GM: { $role }
    Who runs a tank battle: { $hosts }
    Public messages: { $language }
settings-on = on
settings-off = off
settings-anyone = anyone
settings-moderators = moderators
settings-openers = moderators, and whoever opens one
settings-server-language = in the language of whoever rolls or opens a game, or in the server's own language if it is a Community server
settings-needs-permission = That needs the Manage Server permission. Ask an admin.
