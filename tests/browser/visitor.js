// A playground of its own for a test, and someone in front of its page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

/** In a battle, a tap that spends must come this much later than the one before it. */
export const DOUBLE_TAP = 400;
export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 860, height: 1120 };

/**
 * Opens the page. The test fails if the page throws or logs an error, or if the app breaks a rule
 * of Discord's.
 * @param {import("node:test").TestContext} test
 * @param {{ width: number, height: number }} viewport
 */
export async function visit(test, viewport) {
  const { address, stop } = await startPlayground(test);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  test.after(() => browser.close());
  const page = await browser.newPage({ viewport, locale: "en-GB" });
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (entry) => {
    // A refused line is an HTTP 400, which the page shows and the browser logs.
    if (entry.type() === "error" && !entry.text().includes("400")) errors.push(entry.text());
  });
  await page.goto(address);

  const settled = () => page.locator("body[aria-busy=false]").waitFor();
  return {
    page,
    /** The last message in the open channel. */
    latest: page.locator("article").last(),
    /**
     * @param {string | RegExp} name
     * @param {import("playwright-core").Locator} [within]
     */
    async click(name, within = page.locator("body")) {
      await within.getByRole("button", { name }).last().click();
      await settled();
    },
    /** @param {RegExp} label Of an entry in the latest menu that has one. */
    async pick(label) {
      const option = page.locator("option", { hasText: label });
      const menu = page.locator("#messages select", { has: option }).last();
      await menu.selectOption(await menu.locator(option).first().getAttribute("value"));
      await settled();
    },
    /** @param {string} line */
    async type(line) {
      await page.locator("#line").fill(line);
      await page.keyboard.press("Enter");
      await settled();
    },
    /** @param {string} name */
    async become(name) {
      await this.click(name, page.locator(".people"));
    },
    settled,
    async restartPlayground() {
      await stop();
      await startPlayground(test, new URL(address).port);
    },

    /**
     * Whether the browser could decode the image in a message.
     * @param {import("playwright-core").Locator} message
     */
    showsImage: (message) =>
      message.locator(".body > img").evaluate(async (/** @type {HTMLImageElement} */ image) => {
        await image.decode();
        return image.naturalWidth > 0;
      }),
    /** @param {string} name */
    async photograph(name) {
      const folder = process.env.PICTURES;
      await settled();
      if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
    },
    async leave() {
      const breaches = await page.locator(".breach").allInnerTexts();
      const isTooWide = await page.evaluate(() =>
        [document.documentElement, document.getElementById("scroller")].some(
          (box) => box && box.scrollWidth > box.clientWidth,
        ),
      );
      const tooSmall = viewport === PHONE ? await smallControls(page) : [];
      assert.deepEqual(
        { errors, breaches, isTooWide, tooSmall },
        { errors: [], breaches: [], isTooWide: false, tooSmall: [] },
      );
    },
  };
}

/**
 * Those under 44 pixels, apart from commands in a line of text.
 * @param {import("playwright-core").Page} page
 */
function smallControls(page) {
  return page.locator(":is(button, select, #line):not(.mention):visible").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, height } = control.getBoundingClientRect();
      return Math.min(width, height) < 43.9 ? [control.outerHTML] : [];
    }),
  );
}

/**
 * Gives the address that the playground prints.
 * @param {import("node:test").TestContext} test
 */
async function startPlayground(test, port = "0") {
  // Were these settings not ignored, it would fail to start.
  const settings = { DATABASE_URL: "not a URL", DISCORD_API_URL: "not a URL", HOST: "not a host" };
  const data = await mkdtemp(join(tmpdir(), "tablekeep-"));
  const child = spawn(process.env.TABLEKEEP ?? "tablekeep", ["playground"], {
    env: { ...process.env, ...settings, PORT: port, RUST_LOG: "warn", DATA_DIR: data },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill();
    await exited;
    await rm(data, { recursive: true, force: true });
  };
  test.after(stop);
  for await (const line of createInterface(child.stdout)) {
    const address = line.match(/http:\/\/127\.0\.0\.1:\d+/);
    if (address) return { address: address[0], stop };
  }
  throw new Error("the playground ended without printing its address");
}
