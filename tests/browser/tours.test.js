// Each tour, played as a visitor on a phone would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

import { DOUBLE_TAP, PHONE, visit } from "./visitor.js";

test("the dice tour explains 3i and leaves the command box ready", async (context) => {
  const visitor = await visit(context, PHONE);
  await visitor.photograph("welcome");
  await visitor.click("Roll some dice");
  assert.ok(await visitor.showsImage(visitor.latest), "the odds come with a chart");
  assert.match(await visitor.page.locator("#notice").innerText(), /3i is the middle one/);
  assert.ok(await visitor.page.locator("#line:focus").count());
  await visitor.leave();
});

test("a character rolls with one tap, and its damage with another", async (context) => {
  const visitor = await visit(context, PHONE);
  await visitor.click("Play a character");
  await visitor.click("Säbel AT", visitor.latest);
  assert.match(await visitor.latest.innerText(), /Säbel AT · wounds -2[^]*\+ 11/);
  await visitor.photograph("character");
  // A fumble has no damage.
  while (!(await visitor.latest.getByRole("button", { name: "Damage" }).count())) {
    await visitor.click("Roll again", visitor.latest);
  }
  await visitor.click("Damage", visitor.latest);
  assert.match(await visitor.latest.innerText(), /2d6 \+ 3/);
  const messages = visitor.page.locator("#messages");
  await visitor.click("Rest", messages);
  await visitor.click("Night", messages);
  await messages.getByText(/Wounds 3 → 2/).waitFor();
  await visitor.photograph("rest");
  await visitor.leave();
});

test("a fight goes round by taps", async (context) => {
  const visitor = await visit(context, PHONE);
  const messages = visitor.page.locator("#messages");
  await visitor.click("Fight two orcs");
  assert.match(await visitor.latest.innerText(), /Round 1: Alrika[^]*Orc 1[^]*Orc 2/);
  await visitor.click("Attack", visitor.latest);
  await visitor.pick(/Wuchtschlag/);
  await visitor.photograph("aiming");
  await visitor.click("Orc 1", visitor.latest);
  assert.match(await visitor.latest.innerText(), /→ Orc 1[^]*Wuchtschlag[^]*(Hit|Miss)/);
  await visitor.photograph("fight");
  await visitor.click("Next", messages);
  await messages.getByText(/Round 1: Orc/).waitFor();
  await visitor.click("Take Greta's chair");
  await visitor.click("Attack", visitor.latest);
  await visitor.click("Alrika Eichenfeld", visitor.latest);
  assert.match(await visitor.latest.innerText(), /Orc[^]*\+ 10/);
  await visitor.leave();
});

test("a pasted foe joins a fight", async (context) => {
  const visitor = await visit(context, PHONE);
  const messages = visitor.page.locator("#messages");
  await visitor.click("Paste a foe");
  assert.match(await visitor.latest.innerText(), /Marsh wolf[^]*Biss AT/);
  await visitor.photograph("foe");
  await visitor.click("Start a fight");
  await visitor.click("Add foes", messages);
  await visitor.pick(/^Marsh wolf$/);
  await visitor.click(/^1$/, messages);
  await messages
    .locator("article:not(.private)")
    .getByText(/Marsh wolf/)
    .last()
    .waitFor();
  await visitor.leave();
});

test("the party is asked for a roll, and rests", async (context) => {
  const visitor = await visit(context, PHONE);
  const messages = visitor.page.locator("#messages");
  await visitor.click("Lead a party");
  assert.match(await visitor.latest.innerText(), /Alrika[^]*Wounds 3[^]*Boronian[^]*Wounds 1/);
  await visitor.photograph("party");
  await visitor.click("Ask", messages);
  await visitor.pick(/Klettern/);
  await visitor.pick(/Boronian/);
  await messages.getByText(/rolled by Greta/).waitFor();
  await visitor.click("Rest", messages);
  await visitor.click("Night", messages);
  await messages.getByText(/Wounds 3 → 2/).waitFor();
  await visitor.leave();
});

test("a tour leaves a visitor's own character as it is, and in use", async (context) => {
  const visitor = await visit(context, PHONE);
  await visitor.become("Alice");
  await visitor.click("# table");
  const buffer = Buffer.from("name: Alrika Eichenfeld\nsystem: dnd5e\nStealth +7");
  await visitor.page
    .locator("#file")
    .setInputFiles({ name: "own.txt", mimeType: "text/plain", buffer });
  await visitor.latest.getByText("✅").waitFor();
  await visitor.click("Welcome");
  await visitor.click("Fight two orcs");
  assert.match(await visitor.latest.innerText(), /Round 1: Alrika Eichenfeld 2/);
  await visitor.click("@ Tablekeep");
  await visitor.type("/r stealth");
  assert.match(await visitor.latest.innerText(), /1d20 \+ 7/);
  await visitor.type("/help gm");
  const title = await visitor.latest.locator(".content").boundingBox();
  assert.ok(title && title.y > 0, "a long reply opens at its start");
  await visitor.leave();
});

test("a fudge shows from the GM's chair and from no other, whatever came before", async (context) => {
  const visitor = await visit(context, PHONE);
  const messages = visitor.page.locator("#messages");
  await visitor.click("# table");
  for (const line of [
    "/gm register",
    "/fudge add player:@Alice formula:<7",
    "/fudge pause",
    "/settings fudge:false",
  ]) {
    await visitor.type(line);
  }
  await visitor.click("Welcome");
  await visitor.click("Fudge a player's roll");
  assert.match(await visitor.latest.innerText(), /Alice used \/roll[^]*\b2[45]\b/);
  assert.doesNotMatch(await messages.innerText(), /\/fudge add/);

  await visitor.click("Take Greta's chair");
  assert.match(await visitor.latest.innerText(), /Alice[^]*24[^]*Rejected/);
  await visitor.click("# fudge");
  assert.match(await messages.innerText(), /Greta used \/fudge add[^]*Only you can see this/);

  await visitor.click("@ Tablekeep");
  await visitor.become("Alice");
  assert.equal(await messages.innerText(), "", "Alice's own DM is empty");
  await visitor.leave();
});

test("the seal's proof can be saved and verified", async (context) => {
  const visitor = await visit(context, PHONE);
  await visitor.click("Prove that the dice were fair");
  await visitor.type("/roll d20");
  assert.match(await visitor.latest.innerText(), /🔒\D*3/);
  await visitor.click("Have Greta unseal");
  const saving = visitor.page.waitForEvent("download");
  await visitor.page.getByRole("link", { name: "proof.json" }).click();
  const proof = await (await saving).path();
  const verdict = execFileSync(process.env.TABLEKEEP ?? "tablekeep", ["verify", proof]);
  assert.match(String(verdict), /proof holds[^]*Rolls: 3/);
  await visitor.photograph("seal");
  await visitor.leave();
});

test("the battle tour opens a game of its own each time", async (context) => {
  const visitor = await visit(context, PHONE);
  const panel = visitor.page.locator("article.private").last();
  for (const channel of ["# battle", "# battle-2"]) {
    await visitor.click("Welcome");
    await visitor.click("Battle three computer tanks");
    assert.equal(await visitor.page.locator(".channels [aria-pressed=true]").innerText(), channel);
    assert.ok(await visitor.showsImage(panel), "the controls come with the board");
  }
  await visitor.photograph("battle");
  await visitor.page.waitForTimeout(DOUBLE_TAP);
  await panel
    .getByRole("button", { name: /[↖⬆↗⬅➡↙⬇↘]/, disabled: false })
    .first()
    .click();
  await visitor.settled();
  assert.match(await panel.innerText(), /You moved to [A-F][1-6]/);
  await visitor.leave();
});

test("every tour reaches its scene in German", async (context) => {
  const visitor = await visit(context, PHONE);
  await visitor.click("Deutsch");
  const cards = visitor.page.locator("#welcome button");
  const titles = await cards.locator("b").allInnerTexts();
  assert.equal(titles.length, 8);
  for (const [nth, title] of titles.entries()) {
    await visitor.click(title);
    assert.equal(await visitor.page.locator("#notice:not(.problem) p").count(), 1, title);
    await visitor.photograph(`german-${nth}`);
    await visitor.click("Start", visitor.page.locator(".channels"));
  }
  await visitor.leave();
});
