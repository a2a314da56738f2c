import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Tab, carom, scratch } from "./support.js";

const phone = { hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } };

/**
 * The state at the end of the one replay that has been stored, which the desktop must agree with.
 * @param {Tab} tab
 * @returns {Promise<any>}
 */
async function replayed(tab) {
  await tab.leave();
  const [replay] = await tab.stored(/replays/);
  writeFileSync(join(scratch, "browser.replay"), replay);
  assert.ok(JSON.parse(carom("replay", "browser.replay", "--verify", "--json")).ticks > 30);
  return replay.trim().split("\n").map(JSON.parse).findLast((line) => line.state).state.state;
}

/**
 * @param {Tab} tab
 * @param {RegExp} pattern
 * @returns {Promise<any>}
 */
async function saved(tab, pattern) {
  await tab.leave();
  return JSON.parse((await tab.stored(pattern))[0]).data;
}

test("pong by keys, with sound from the first of them", async (context) => {
  const before = () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0).slice(0, 2000));
      window.audioState = this.context.state;
      start.call(this);
    };
  };
  const tab = await Tab.open(context, "", { before });
  assert.equal(await tab.page.evaluate("window.loudest"), undefined);
  await tab.press("Enter", "Enter");
  await tab.hold("w", 2.5);
  assert.ok((await replayed(tab)).paddles[0] > 1);
  assert.deepEqual(await tab.page.evaluate("[loudest > 0.01, audioState]"), [true, "running"]);

  // It was paused by being hidden.
  const paused = await tab.stored(/replays/);
  await tab.play(0.5);
  await tab.leave();
  assert.deepEqual(await tab.stored(/replays/), paused);
});

test("pong by two fingers", async (context) => {
  const tab = await Tab.open(context, "#pong", phone);
  await tab.press("ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp", "Enter");
  await tab.play(1.7);
  await tab.touch(...Array.from({ length: 20 }, (_, step) => [[150, 195 - 6 * step], [700, 195 + 6 * step]]));
  const { paddles } = await replayed(tab);
  assert.ok(paddles[0] > 1 && paddles[1] < -1, JSON.stringify(paddles));
});

test("pong by gamepad", async (context) => {
  const before = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
    window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  };
  const tab = await Tab.open(context, "#pong", { before });
  await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  for (const value of [0, 1, 0]) {
    await tab.page.evaluate((value) => Object.assign(window.pad.buttons[0], { pressed: value > 0, value }), value);
    await tab.play(0.2);
  }
  await tab.page.evaluate(() => (window.pad.axes[1] = -1));
  await tab.play(2);
  assert.ok((await replayed(tab)).paddles[0] > 1);
});

test("brick breaker by touch", async (context) => {
  const tab = await Tab.open(context, "#bricks/1", phone);
  await tab.play(1.7);
  await tab.touch(...Array.from({ length: 10 }, (_, step) => [[420 + 8 * step, 250]]));
  await tab.touch([[490, 250]]);
  await tab.play(2.5);
  const state = await replayed(tab);
  assert.ok(state.score > 0 && state.paddle > 1, JSON.stringify([state.score, state.paddle]));
});

test("sokoban by keys and swipes, across a reload", async (context) => {
  const tab = await Tab.open(context, "#sokoban/1", phone);
  await tab.press("ArrowRight", "ArrowRight");
  await tab.reload();
  await tab.touch([[300, 150]], [[330, 150]], [[360, 150]]);
  await tab.play(0.5);
  assert.equal((await saved(tab, /solved/)).by_moves, "rRR");
});

test("the town by keys, across a reload", async (context) => {
  const tab = await Tab.open(context, "#town");
  const walk = async (key, hasOpening = false) => {
    await tab.press("Enter");
    await tab.play(0.5);
    if (hasOpening) await tab.press(...Array(16).fill("Enter"));
    await tab.hold(key, 0.5);
    await tab.play(0.5);
    return (await saved(tab, /town/)).cell;
  };
  const first = await walk("ArrowUp", true);
  await tab.reload();
  assert.deepEqual(await walk("Shift"), first);
  await tab.reload();
  assert.ok((await walk("ArrowDown")).y > first.y);
});

test("desktop replays verify bit for bit", async (context) => {
  const tab = await Tab.open(context);
  const verify = (text) =>
    tab.page.evaluate(async (text) => {
      const { verifyReplay } = await import("./carom.js");
      return verifyReplay(new TextEncoder().encode(text));
    }, text);
  const games = ["classic", "arcade", "spin"].map((rules) => ["pong", "--rules", rules, "--matches", "3"]);
  for (const game of [...games, ["bricks"]]) {
    carom("sim", ...game, "--record", "desktop.replay");
    const replay = readFileSync(join(scratch, "desktop.replay"), "utf8");
    assert.equal(await verify(replay), JSON.parse(carom("replay", "desktop.replay", "--verify", "--json")).ticks);
    const last = replay.lastIndexOf('"score":');
    const forged = replay.slice(0, last) + replay.slice(last).replace(/\d/, (digit) => (digit === "1" ? "2" : "1"));
    await assert.rejects(verify(forged), /diverges/);
  }
});

test("sokoban by taps on an upright phone with a dense screen", async (context) => {
  const upright = { ...phone, viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
  const tab = await Tab.open(context, "#sokoban/1", upright);
  await tab.press("d", "d");
  await tab.touch([[50, 815]]);
  await tab.press("w");
  assert.equal((await saved(tab, /positions/)).history, "ru");
});
