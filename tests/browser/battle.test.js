// The battle on a phone: what is in view together, and a game won by taps alone.

import assert from "node:assert/strict";
import test from "node:test";

import { DOUBLE_TAP, visit } from "./visitor.js";

/** @typedef {import("playwright-core").Locator} Locator */

const PHONE = { width: 390, height: 720 };
const LANGUAGES = [
  { name: "English", join: "Join", start: "Start", hour: "+1 hour", board: "The live board" },
  { name: "Deutsch", join: "Mitmachen", start: "Starten", hour: "+1 Std.", board: "immer aktuell" },
];

for (const words of LANGUAGES) {
  test(`among 25 tanks, one's tank, figures and arrows are in view at once (${words.name})`, async (context) => {
    const visitor = await visit(context, PHONE);
    const { page } = visitor;
    const messages = page.locator("#messages");
    await visitor.click(words.name);
    await visitor.click("# arena");
    // The most crowded board there is, on which one period's shots cannot take ten hearts.
    await visitor.type("/new bots:24 size:10 hearts:10 ap:9 action_limit:1 interval:1h");
    await visitor.click(words.join, messages);
    await visitor.click(words.start, messages);
    const board = page.locator("article", { hasText: words.board });
    assert.ok(await visitor.showsImage(board));
    await visitor.click(words.hour);
    await messages.getByText(/\(25\):/).waitFor();

    await visitor.type("/c");
    const panel = page.locator("article.private").last();
    assert.ok(await visitor.showsImage(panel));
    await visitor.photograph(`panel-${words.name}`);
    const scroller = await box(page.locator("#scroller"));
    const parts = {
      picture: panel.locator(".body > img"),
      figures: panel.locator(".embed", { hasText: /10 AP[^]*❤️/ }),
      "top arrows": panel.getByRole("button", { name: "⬆️" }),
      "bottom arrows": panel.getByRole("button", { name: "⬇️" }),
    };
    for (const [name, part] of Object.entries(parts)) {
      const { y, height } = await box(part);
      const isInView = y >= scroller.y - 1 && y + height <= scroller.y + scroller.height + 1;
      assert.ok(isInView, `${name}: ${height} pixels from ${y}, in ${JSON.stringify(scroller)}`);
    }
    await board.evaluate((article) => article.scrollIntoView());
    await visitor.photograph(`board-${words.name}`);
    await visitor.leave();
  });
}

test("one person beats three computer tanks by taps alone", async (context) => {
  const visitor = await visit(context, PHONE);
  const { page } = visitor;
  const messages = page.locator("#messages");
  const panel = page.locator("article.private").last();
  /** @param {string | RegExp} name */
  const offers = async (name) =>
    (await panel.getByRole("button", { name, disabled: false }).count()) > 0;

  await visitor.click("# arena");
  await visitor.become("Alice");
  await visitor.type("/new");
  await visitor.click("Settings", messages);
  for (const [menu, value] of [
    ["Computer tanks", "3"],
    ["Change something else", "interval"],
    ["Time between payments", "1h"],
  ]) {
    await panel.getByRole("combobox", { name: menu }).selectOption(value);
    await visitor.settled();
  }
  await visitor.click("Join", messages);
  // Now and then a computer tank's turn falls into these few seconds. Then there is a rematch.
  for (let game = 0; game < 3 && !/Alice wins!/.test(await messages.innerText()); game++) {
    if (game > 0) await visitor.click("Rematch", messages);
    await visitor.click("Start", messages);
    await visitor.click("+1 day");
    await visitor.click("Controls", messages);
    while (await offers(/^(Shoot|Upgrade)/)) {
      await page.waitForTimeout(DOUBLE_TAP);
      if (await offers("Shoot again")) await visitor.click("Shoot again", panel);
      else if (await offers("Shoot")) {
        await visitor.click("Shoot", panel);
        await page.waitForTimeout(DOUBLE_TAP);
        await visitor.click("🤖", panel);
      } else await visitor.click(/^Upgrade/, panel);
    }
    await page.locator("article:not(.private)", { hasText: "Standings" }).nth(game).waitFor();
  }
  assert.match(await messages.innerText(), /Alice wins![^]*Alice · \d kills?/);
  const replay = page.locator("article", { has: page.getByAltText("An animated replay") }).last();
  await replay.waitFor({ timeout: 120_000 });
  assert.ok(await visitor.showsImage(replay));
  await visitor.leave();
});

/** @param {Locator} part */
async function box(part) {
  const found = await part.boundingBox();
  assert.ok(found, "it is not on the page");
  return found;
}
