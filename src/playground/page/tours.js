// The tours. Each sets a scene on a stage of its own, and then seats the visitor in it.

import * as api from "./api.js";

/**
 * @typedef {import("./words.js").Words} Words
 * @typedef {(stage: import("./stage.js").Stage, people: api.Person[], words: Words) => Promise<void>} Play
 */

/** One roll in ten needs no fudge, so this many in a row is one in a million. */
const TRIES_AT_A_FUDGE = 6;

/** @type {Play} */
async function dice(stage, [, alice], { dice }) {
  await stage.type(alice, `/roll 2d20kh1+5 # ${dice.label}`);
  await stage.type(alice, "/roll 3i+8");
  await stage.type(alice, "/odds 3i+8 >= 20");
  await stage.seat(alice, { text: dice.hint, asksToType: true });
}

/** @type {Play} */
async function character(stage, [, alice], { character }) {
  await stage.importCharacter(alice);
  await stage.seat(alice, { text: character.hint });
}

/** @type {Play} */
async function fight(stage, [greta, alice], { fight, toGm, toPlayer }) {
  await stage.type(greta, "/gm register");
  await stage.importCharacter(alice);
  await stage.type(greta, "/init start system:ilaris");
  const values = "initiative:4 health:7 count:2 attack:10 defence:8 damage:2d6+2";
  await stage.type(greta, `/init add ${fight.foe} ${values}`);
  await stage.press(alice, "init-join");
  await stage.press(greta, "init-next");
  await stage.messages(alice, stage.channel);

  /** @type {() => Promise<void>} */
  const asPlayer = () =>
    stage.seat(alice, { text: fight.player, next: { label: toGm, run: asGm } });
  const asGm = () =>
    stage.seat(greta, { text: fight.gm, next: { label: toPlayer, run: asPlayer } });
  await asPlayer();
}

/** @type {Play} */
async function foe(stage, [greta], { foe }) {
  await stage.type(greta, "/gm register");
  await stage.type(greta, "/foes");
  await stage.press(greta, "foes-edit");
  await stage.submit(greta, { text: foe.block });
  const start = async () => {
    await stage.type(greta, "/init start system:ilaris");
    await stage.messages(greta, stage.channel);
    await stage.seat(greta, { text: foe.inFight });
  };
  await stage.seat(greta, { text: foe.hint, next: { label: foe.start, run: start } });
}

/** @type {Play} */
async function party(stage, [greta, alice, bob], { party, toGm, toPlayer }) {
  await stage.type(greta, "/gm register");
  await stage.importCharacter(alice);
  await stage.importCharacter(bob, "Boronian Grau");
  await stage.type(bob, "/sheet track Wounds value:1");
  await stage.type(greta, "/party");
  for (const player of [alice, bob]) await stage.press(player, "party-join");
  await stage.type(greta, "/party");
  await stage.messages(greta, stage.channel);

  /** @type {() => Promise<void>} */
  const asPlayer = () =>
    stage.seat(alice, { text: party.player, next: { label: toGm, run: asGm } });
  const asGm = () =>
    stage.seat(greta, { text: party.gm, next: { label: toPlayer, run: asPlayer } });
  await asGm();
}

/** @type {Play} */
async function fudge(stage, [greta, alice], { fudge, dice, toGm, toPlayer, tourStopped }) {
  const dm = (await api.chat(greta.id)).channels.find(({ kind }) => kind === "dm")?.id ?? "";
  await stage.type(greta, "/settings fudge:true");
  await stage.type(greta, "/gm register");
  const earlier = (await stage.messages(greta, dm)).length;
  const isFudged = async () => {
    const whispers = (await stage.messages(greta, dm)).slice(earlier);
    return whispers.some(({ content }) => content.includes(fudge.sign));
  };
  for (let tries = 0; !(await isFudged()); tries++) {
    if (tries === TRIES_AT_A_FUDGE) throw new Error(`${tourStopped} ${fudge.none}`);
    await stage.type(greta, `/fudge add player:@${alice.name} formula:>= 24`);
    await stage.type(alice, `/roll 1d20+5 # ${dice.label}`);
  }

  /** @type {() => Promise<void>} */
  const asPlayer = () =>
    stage.seat(alice, { text: fudge.player, next: { label: toGm, run: asGm } });
  const asGm = () =>
    stage.seat(greta, { text: fudge.gm, next: { label: toPlayer, run: asPlayer } }, dm);
  await asPlayer();
}

/** @type {Play} */
async function seal(stage, [greta, alice, bob], { seal }) {
  await stage.type(greta, "/gm register");
  await stage.type(greta, "/gm seal");
  await stage.type(bob, "/roll 3i+8");
  await stage.type(alice, "/roll 1d20+5");
  const unseal = async () => {
    await stage.type(greta, "/gm unseal");
    await stage.seat(alice, { text: seal.proof });
  };
  await stage.seat(alice, { text: seal.hint, next: { label: seal.unseal, run: unseal } });
}

/** @type {Play} */
async function battle(stage, [, alice], { battle }) {
  // With these hearts and this limit, the computer tanks cannot end a newcomer's game at once.
  const line = "/new bots:3 interval:1h size:6 hearts:10 ap:4 action_limit:1 crates:true";
  await stage.type(alice, line);
  await stage.press(alice, "battle-join");
  await stage.press(alice, "battle-start");
  await stage.press(alice, "battle-controls");
  await stage.seat(alice, { text: battle.hint });
}

/** Each name is the key of its words. */
export const TOURS = /** @type {const} */ ([
  { name: "dice", icon: "🎲", play: dice },
  { name: "character", icon: "📜", play: character },
  { name: "fight", icon: "⚔️", play: fight },
  { name: "foe", icon: "🐺", play: foe },
  { name: "party", icon: "🏕️", play: party },
  { name: "fudge", icon: "🎭", play: fudge },
  { name: "seal", icon: "🔒", play: seal },
  { name: "battle", icon: "💥", play: battle },
]);
