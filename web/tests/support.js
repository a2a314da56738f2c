// Chromium, pointed at dist/web, which is served from a folder deep in a site.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import { chromium } from "playwright-core";

const root = join(import.meta.dirname, "../..");
export const dist = join(root, "dist/web");
export const scratch = mkdtempSync(join(tmpdir(), "carom-"));
/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript" };

const server = createServer((request, response) => {
  const name = request.url?.match(/^\/games\/carom\/([\w.-]*)$/)?.[1];
  const file = name === "" ? "index.html" : (name ?? "missing");
  try {
    const bytes = readFileSync(join(dist, file));
    response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" }).end(bytes);
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
export const site = `http://127.0.0.1:${server.address().port}/games/carom/`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/**
 * Runs the desktop program.
 * @param {...string} words
 * @returns {string}
 */
export function carom(...words) {
  return execFileSync(process.env.CAROM ?? join(root, "target/debug/carom"), words, { cwd: scratch, encoding: "utf8" });
}

export class Tab {
  /**
   * A tab that must raise no error and fetch nothing from elsewhere.
   * @param {import("node:test").TestContext} test
   * @param {string} fragment
   * @param {import("playwright-core").BrowserContextOptions & {before?: () => void, starts?: boolean}} options
   * @returns {Promise<Tab>}
   */
  static async open(test, fragment = "", { before, starts = true, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
    const tab = new Tab(await context.newPage());
    const faults = [];
    tab.page.on("pageerror", (error) => faults.push(error.message));
    tab.page.on("request", (request) => request.url().includes(new URL(site).host) || faults.push(request.url()));
    test.after(async () => {
      if (process.env.PICTURES) await tab.page.screenshot({ path: join(process.env.PICTURES, `${test.name}.png`) });
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (before) await context.addInitScript(before);
    await tab.page.goto(site + fragment);
    if (starts) await tab.ready();
    return tab;
  }

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  async ready() {
    await this.page.waitForSelector("#notice", { state: "hidden", timeout: 15_000 });
    await this.frames(3);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** @param {number} count */
  async frames(count) {
    await this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /**
   * Waits for play to go on. A slow frame counts for little, as it does in the game.
   * @param {number} seconds
   */
  async play(seconds) {
    await this.page.evaluate(async (left) => {
      for (let last = await new Promise(requestAnimationFrame); left > 0; ) {
        const now = await new Promise(requestAnimationFrame);
        [left, last] = [left - Math.min(now - last, 50) / 1000, now];
      }
    }, seconds);
  }

  /** @param {...string} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  /**
   * @param {string} key
   * @param {number} seconds
   */
  async hold(key, seconds) {
    await this.page.keyboard.down(key);
    await this.play(seconds);
    await this.page.keyboard.up(key);
  }

  /**
   * Puts fingers down on the first points, moves them through the rest, and lifts them.
   * @param {...[number, number][]} stages
   */
  async touch(...stages) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, points] of [...stages, []].entries()) {
      const type = index === 0 ? "touchStart" : points.length ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
      await this.frames(2);
    }
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
    await this.play(0.3);
  }

  /** Goes to another tab and comes back. */
  async leave() {
    await this.page.evaluate(() => {
      for (const value of [true, false]) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }
    });
    await this.frames(3);
  }

  /**
   * The stored files whose names match, as they would be on a desktop.
   * @param {RegExp} pattern
   * @returns {Promise<string[]>}
   */
  async stored(pattern) {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    const wanted = entries.filter(([name]) => pattern.test(name));
    return wanted.map(([, text]) => inflateSync(Buffer.from(text, "base64url")).toString());
  }
}
