// The page's own words. What the app says comes with its messages.

const en = {
  standIn: "A local stand-in for Discord. Nothing leaves this computer.",
  people: "You are",
  roles: { admin: "admin", moderator: "moderator", player: "player" },
  channels: "Channels",
  unread: "New messages",
  clock: "Clock",
  anHour: "+1 hour",
  aDay: "+1 day",
  language: "Language",
  prompt: (/** @type {string} */ name) => `Type / for commands, as ${name}`,
  send: "Send",
  attach: "Import a character file",
  close: "Close",
  used: (/** @type {string} */ name) => `${name} used`,
  pinned: "Pinned",
  pinNotice: "Tablekeep pinned a message to this channel.",
  deleted: "Original message was deleted",
  onlyYou: "Only you can see this",
  thinking: "Tablekeep is thinking…",
  unknown: "unknown",
  breach: "Discord would have refused this:",
  gone: "The playground does not answer. Is it still running?",
  restarted: "The playground was started again, so this chat is gone.",
  reload: "Reload",

  welcome: "Welcome",
  headline: "Pull up a chair",
  introduction:
    "This is the real Tablekeep, talking to a stand-in for Discord. You play everyone at the " +
    "table, and you can move the clock. It all starts afresh with the next run.",
  toGm: "Take Greta's chair",
  toPlayer: "Back to Alice",
  tourStopped: "The tour could not go on.",
  dice: {
    title: "Roll some dice",
    summary: "An attack, an Ilaris check, and the odds of making it.",
    channel: "dice",
    label: "attack",
    hint: "3i is the middle one of three d20, as in Ilaris. Your turn: type /roll 4d6kh3, or / for every command.",
  },
  character: {
    title: "Play a character",
    summary: "Import a ready Ilaris hero, and roll with one tap.",
    channel: "character",
    hint: "Tap Säbel AT: her wounds count. Track and Rest change them. The paper clip imports a file of your own.",
  },
  fight: {
    title: "Fight two orcs",
    summary: "Turns, attacks and wounds, and nobody types.",
    channel: "fight",
    foe: "Orc",
    player:
      "You are Alice. Tap Attack, pick a manoeuvre if you like, and tap an orc. Next ends your turn.",
    gm: "You are Greta. On an orc's turn, Attack strikes, and Alice defends.",
  },
  foe: {
    title: "Paste a foe",
    summary: "Greta pastes a stat block once, and adds it to any fight with a tap.",
    channel: "foe",
    block:
      "Marsh wolf\nWundschwelle: 5/6\nMagieresistenz: 4\nInitiative: 5\nBiss RW 0 VT 6 AT 11 TP 2W6+1",
    hint: "You are Greta, and have pasted a stat block. This is what was read.",
    start: "Start a fight",
    inFight: "Tap Add foes, and pick the wolf.",
  },
  party: {
    title: "Lead a party",
    summary: "One message shows the heroes, asks for rolls and rests everyone.",
    channel: "party",
    gm: "You are Greta. Tap Ask and pick Klettern, or tap Rest.",
    player: "You are Alice. Roll answers what Greta has asked, and Rolls opens your hero.",
  },
  fudge: {
    title: "Fudge a player's roll",
    summary: "Greta, the GM, makes sure that Alice hits. Watch it from both chairs.",
    channel: "fudge",
    player: "You are Alice, and that looks like plain luck.",
    gm: "You are Greta. Only you got this whisper about what really happened.",
    /** Only the whisper about a changed roll has this word. */
    sign: "Rejected",
    none: "No roll was fudged.",
  },
  seal: {
    title: "Prove that the dice were fair",
    summary: "Greta seals her table, and afterwards anyone can check each roll.",
    channel: "seal",
    hint: "Each 🔒 roll follows from a secret that Greta has committed to. Roll some more.",
    unseal: "Have Greta unseal",
    proof: "Save proof.json, and run: tablekeep verify proof.json",
  },
  battle: {
    title: "Battle three computer tanks",
    summary: "A hunter, a hoarder and a healer, and you have action points to spend.",
    channel: "battle",
    hint: "Take one action, add an hour to the clock for their moves, and press 🔄.",
  },
};

/** @typedef {typeof en} Words */

/** @type {Words} */
const de = {
  standIn: "Ein lokaler Ersatz für Discord. Nichts verlässt diesen Rechner.",
  people: "Du bist",
  roles: { admin: "Admin", moderator: "Moderation", player: "spielt mit" },
  channels: "Kanäle",
  unread: "Neue Nachrichten",
  clock: "Uhr",
  anHour: "+1 Std.",
  aDay: "+1 Tag",
  language: "Sprache",
  prompt: (name) => `Tippe / für Befehle, als ${name}`,
  send: "Senden",
  attach: "Charakterdatei importieren",
  close: "Schließen",
  used: (name) => `${name} verwendet`,
  pinned: "Angeheftet",
  pinNotice: "Tablekeep hat eine Nachricht in diesem Kanal angeheftet.",
  deleted: "Ursprüngliche Nachricht wurde gelöscht",
  onlyYou: "Nur du kannst das sehen",
  thinking: "Tablekeep denkt nach …",
  unknown: "unbekannt",
  breach: "Das hätte Discord abgelehnt:",
  gone: "Der Playground antwortet nicht. Läuft er noch?",
  restarted: "Der Playground wurde neu gestartet, also gibt es diesen Chat nicht mehr.",
  reload: "Seite neu laden",

  welcome: "Start",
  headline: "Setz dich dazu",
  introduction:
    "Das ist das echte Tablekeep, verbunden mit einem Ersatz für Discord. Du spielst alle am " +
    "Tisch und kannst die Uhr vorstellen. Beim nächsten Start beginnt alles von vorn.",
  toGm: "Auf Gretas Platz",
  toPlayer: "Zurück zu Alice",
  tourStopped: "Die Tour kommt nicht weiter.",
  dice: {
    title: "Würfle ein bisschen",
    summary: "Ein Angriff, eine Ilaris-Probe und die Chance, sie zu schaffen.",
    channel: "würfel",
    label: "Angriff",
    hint: "3i ist der mittlere von drei W20, wie in Ilaris. Jetzt du: Tippe /r 4w6kh3, oder / für alle Befehle.",
  },
  character: {
    title: "Spiel einen Charakter",
    summary: "Importiere eine fertige Ilaris-Heldin und würfle per Knopfdruck.",
    channel: "charakter",
    hint: "Tippe auf Säbel AT: Ihre Wunden zählen. Buchführen und Rasten ändern sie. Die Büroklammer importiert deine eigene Datei.",
  },
  fight: {
    title: "Kämpf gegen zwei Orks",
    summary: "Reihenfolge, Angriffe und Wunden, und niemand muss etwas eingeben.",
    channel: "kampf",
    foe: "Ork",
    player:
      "Du bist Alice. Tippe auf „Angriff“, wähle vielleicht ein Manöver, und tippe auf einen Ork. „Weiter“ beendet deinen Zug.",
    gm: "Du bist Greta. Im Zug eines Orks schlägt „Angriff“ zu, und Alice verteidigt.",
  },
  foe: {
    title: "Füg einen Gegner ein",
    summary: "Greta fügt einen Wertekasten einmal ein und holt ihn per Knopfdruck in jeden Kampf.",
    channel: "gegner",
    block:
      "Moorwolf\nWundschwelle: 5/6\nMagieresistenz: 4\nInitiative: 5\nBiss RW 0 VT 6 AT 11 TP 2W6+1",
    hint: "Du bist Greta und hast einen Wertekasten eingefügt. Das wurde daraus gelesen.",
    start: "Kampf beginnen",
    inFight: "Hol den Wolf mit dem Knopf für Gegner in den Kampf.",
  },
  party: {
    title: "Leite eine Gruppe",
    summary: "Eine Nachricht zeigt die Gruppe, verlangt Proben und lässt alle rasten.",
    channel: "gruppe",
    gm: "Du bist Greta. Verlange eine Probe auf Klettern, oder lass alle rasten.",
    player: "Du bist Alice. Würfle, was Greta verlangt hat, oder öffne die Würfe deiner Heldin.",
  },
  fudge: {
    title: "Hilf einem Wurf nach",
    summary:
      "Greta leitet das Spiel und sorgt dafür, dass Alice trifft. Sieh es von beiden Seiten.",
    channel: "eingriff",
    player: "Du bist Alice, und das sieht nach reinem Glück aus.",
    gm: "Du bist Greta. Nur dir wurde zugeflüstert, was wirklich geschah.",
    sign: "Verworfen",
    none: "In keinen Wurf wurde eingegriffen.",
  },
  seal: {
    title: "Beweise, dass die Würfel fair waren",
    summary: "Greta versiegelt ihren Tisch, und danach können alle jeden Wurf nachrechnen.",
    channel: "siegel",
    hint: "Jeder Wurf mit 🔒 folgt aus einem Geheimnis, auf das Greta sich festgelegt hat. Würfle ruhig weiter.",
    unseal: "Siegel brechen lassen",
    proof: "Speichere proof.json und führe aus: tablekeep verify proof.json",
  },
  battle: {
    title: "Spiel gegen drei Computerpanzer",
    summary: "Einer jagt, einer hortet, einer heilt, und du hast Aktionspunkte übrig.",
    channel: "panzer",
    hint: "Mach eine Aktion, stell die Uhr für ihre Züge eine Stunde vor, und drück 🔄.",
  },
};

export const WORDS = { en, de };
