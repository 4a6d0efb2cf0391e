// The page's own manners: what it remembers, what it keeps in view, and how it takes keys.

import assert from "node:assert/strict";
import test from "node:test";

import { DESKTOP, PHONE, visit } from "./visitor.js";

test("a reload keeps the chair, and a restart asks for a reload", async (context) => {
  const visitor = await visit(context, PHONE);
  const { page } = visitor;
  await visitor.become("Bob");
  await visitor.click("# arena");
  await visitor.click("Deutsch");
  await page.reload();
  await visitor.settled();
  const chosen = await page.locator("[aria-pressed=true]").allInnerTexts();
  assert.match(chosen.join(), /Bob[^]*# arena,DE/);

  await visitor.restartPlayground();
  await visitor.type("/roll d20");
  assert.match(await page.locator("#notice").innerText(), /neu gestartet/);
  await page.getByRole("button", { name: "Seite neu laden" }).click();
  await page.getByText("Setz dich dazu").waitFor();
});

test("Tab keeps a value that is typed in full", async (context) => {
  const visitor = await visit(context, DESKTOP);
  const { page } = visitor;
  await visitor.click("# table");
  await visitor.type("/macro set sword2 dice:1d6");
  await visitor.type("/macro set sword dice:1d8");
  await page.locator("#line").fill("/macro delete sword");
  await page.locator("#suggestions li", { hasText: "sword2" }).waitFor();
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("#line").inputValue(), "/macro delete sword ");
  await visitor.leave();
});

test("an arrow key picks nothing from a closed menu", async (context) => {
  const visitor = await visit(context, DESKTOP);
  await visitor.click("# table");
  await visitor.type("/gm register");
  await visitor.type("/fudge add player:@Bob formula:>15");
  await visitor.type("/fudge add player:@Alice formula:>15");
  await visitor.type("/fudge panel");
  const menu = visitor.latest.getByRole("combobox");
  const before = await menu.inputValue();
  await menu.press("ArrowDown");
  assert.equal(await menu.inputValue(), before);
  await visitor.leave();
});

test("a new line leaves pressed controls where they are, and a sign leads to it", async (context) => {
  const visitor = await visit(context, PHONE);
  const { page } = visitor;
  await visitor.click("# table");
  for (const line of ["/help", "/gm register", "/karma panel"]) await visitor.type(line);
  const panel = page.locator(`#${await visitor.latest.getAttribute("id")}`);
  const place = async () => (await panel.getByRole("button").last().boundingBox())?.y ?? NaN;
  const before = await place();
  await visitor.click(/simple/i, panel);

  const chair = await page.evaluate(() => JSON.parse(sessionStorage.chair));
  await page.request.post(`${page.url()}playground/type`, { data: { ...chair, line: "hello" } });
  const sign = page.getByRole("button", { name: "↓ New messages" });
  await sign.waitFor();
  assert.ok(Math.abs((await place()) - before) < 2, `from ${before} to ${await place()}`);
  await sign.click();
  await sign.waitFor({ state: "hidden" });
  await visitor.leave();
});

test("a refused line is explained in German too", async (context) => {
  const visitor = await visit(context, PHONE);
  await visitor.click("Deutsch");
  await visitor.click("# table");
  await visitor.type("/rol d20");
  assert.match(await visitor.page.locator("#notice").innerText(), /\/rol gibt es nicht/);
  await visitor.leave();
});
