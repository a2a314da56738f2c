import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { Tab, carom, dist, scratch } from "./support.js";

const LEVEL = "<img src=x onerror=alert(1)>\n\n#######\n#@ $ .#\n#######\n";

/**
 * @param {Tab} tab
 * @returns {Promise<string[]>}
 */
async function solutions(tab) {
  await tab.play(0.5);
  return (await tab.stored(/solved/)).map((text) => JSON.parse(text).data.by_moves);
}

/**
 * @param {string} text
 * @returns {string}
 */
function fragment(text) {
  writeFileSync(join(scratch, "linked"), text);
  return carom("link", "linked", "--site", "").trim();
}

test("it is at most 2.5 MB compressed", (context) => {
  const bytes = readdirSync(dist).reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 2_500_000);
});

test("a dropped level plays, and is still there after a reload", async (context) => {
  const tab = await Tab.open(context, "#sokoban");
  await tab.drop("mine.sok", LEVEL);
  assert.equal(await tab.page.locator("img").count(), 0);
  await tab.reload();
  await tab.press("Enter", "d", "d", "d");
  assert.deepEqual(await solutions(tab), ["rRR"]);
  assert.match((await tab.stored(/settings/))[0], /mine.sok/);
  await tab.drop("mine.sok", LEVEL + "\n".repeat(1 << 20));
  assert.deepEqual(await tab.stored(/mine.sok/), []);
});

test("a level opens from the picker, and the solver finds its way back from a lost position", async (context) => {
  const tab = await Tab.open(context, "#sokoban");
  await tab.press(...Array(4).fill("ArrowDown"), "Enter", "ArrowLeft");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Enter")]);
  const buffer = Buffer.from("######\n#    #\n#@$ .#\n#    #\n######");
  await chooser.setFiles({ name: "picked.xsb", mimeType: "text/plain", buffer });
  await tab.play(0.3);
  await tab.press("w", "d", "s", "h");
  await tab.play(0.5);
  await tab.press("Enter");
  await tab.play(0.3);
  await tab.press("a", "s", "d", "d");
  assert.deepEqual(await solutions(tab), ["urldRR"]);
});

test("a link carries a level", async (context) => {
  const tab = await Tab.open(context, fragment(LEVEL));
  await tab.press("d", "d", "d");
  assert.deepEqual(await solutions(tab), ["rRR"]);
});

test("a link carries rules", async (context) => {
  const tab = await Tab.open(context, fragment("paddle_length = 3.25"));
  await tab.play(2);
  await tab.leave();
  assert.match((await tab.stored(/replays/))[0], /"paddle_length":3.25/);
});

test("a damaged link leaves the menu working", async (context) => {
  const tab = await Tab.open(context, fragment(LEVEL).slice(0, -5));
  await tab.press("Enter", "Enter");
  await tab.play(2);
  await tab.leave();
  assert.match((await tab.stored(/replays/))[0], /"game":"pong"/);
});

for (const [name, before] of Object.entries({
  full: () => (Storage.prototype.setItem = () => JSON.parse("quota")),
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }),
})) {
  test(`with storage ${name} it plays on, and the saves export`, async (context) => {
    const tab = await Tab.open(context, "#sokoban/1", { before });
    await tab.press("d", "d", "d");
    await tab.play(0.5);
    await tab.page.evaluate(() => (location.hash = "#pong"));
    await exportSaves(tab);
    assert.match(readFileSync(join(scratch, "saves"), "utf8"), /sokoban\/solved/);
    carom("check", "saves");

    const other = await Tab.open(context);
    await other.drop("saves", readFileSync(join(scratch, "saves"), "utf8"));
    await other.press("Enter");
    assert.deepEqual(await solutions(other), ["rRR"]);
  });
}

/** @param {Tab} tab */
async function exportSaves(tab) {
  await tab.play(0.3);
  await tab.press("Escape", "ArrowDown", "Enter", "ArrowUp", "ArrowUp", "ArrowUp");
  const [download] = await Promise.all([tab.page.waitForEvent("download", { timeout: 5000 }), tab.press("Enter")]);
  await download.saveAs(join(scratch, "saves"));
}

test("game keys do not scroll", async (context) => {
  const tab = await Tab.open(context);
  await tab.page.evaluate(() => addEventListener("keydown", (event) => (window.key = event), { capture: true }));
  for (const key of ["ArrowDown", "ArrowLeft", "PageDown", "End", "Space"]) {
    await tab.press(key);
    assert.ok(await tab.page.evaluate("key.defaultPrevented"), key);
  }
});

test("with no WebGL it says so", async (context) => {
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const tab = await Tab.open(context, "", { before, starts: false });
  await tab.page.getByText("Carom needs WebGL").waitFor();
});

test("replays cannot crowd out progress", async (context) => {
  const before = () => localStorage.setItem("carom/replays/old", "x".repeat(4_000_000));
  const tab = await Tab.open(context, fragment("countdown = 0"), { before });
  await tab.play(0.5);
  await tab.page.evaluate(() => (location.hash = "#sokoban/1"));
  await tab.play(0.3);
  await tab.press("d", "d", "d");
  assert.deepEqual([await solutions(tab), await tab.stored(/pong/)], [["rRR"], []]);
});
