// Loads the program, and passes on what happens to the page.

import load, { Page, maxFileBytes } from "./carom.js";
import { filePicker } from "./host.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const notice = /** @type {HTMLElement} */ (document.querySelector("#notice"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** @param {string} message */
function fail(message) {
  status.textContent = message;
  [notice.hidden, bar.hidden] = [false, true];
}

/**
 * Compiles it as it arrives. Its size comes from the build, since a host that compresses it reports another.
 * @returns {Promise<Response>}
 */
async function fetchProgram() {
  const response = await fetch("carom_bg.wasm");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length / Number(bar.dataset.bytes);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/**
 * @param {Page} page
 * @param {File[]} files
 */
async function open(page, files) {
  canvas.focus();
  try {
    for (const file of files) {
      if (file.size > maxFileBytes()) throw new Error(`${file.name} is over the limit of ${maxFileBytes() >> 20} MB`);
      page.keep(file.name, new Uint8Array(await file.arrayBuffer()));
    }
    page.open(files.map((file) => file.name));
  } catch (error) {
    page.warn(`That cannot be opened: ${/** @type {Error} */ (error).message}`);
  }
}

/** @param {Page} page */
function listen(page) {
  filePicker.addEventListener("change", () => open(page, [...(filePicker.files ?? [])]));
  addEventListener("drop", (event) => open(page, [...(event.dataTransfer?.files ?? [])]), { capture: true });
  addEventListener("hashchange", () => page.follow(location.hash));
  addEventListener("pagehide", () => page.hide());
  document.addEventListener("visibilitychange", () => document.hidden && page.hide());
  document.addEventListener("fullscreenchange", () => document.fullscreenElement ?? page.leftFullScreen());
  addEventListener("gamepadconnected", () => setInterval(() => page.pollGamepads(), 4), { once: true });
  // In a frame, these would scroll the page around it.
  const scrolling = ["PageUp", "PageDown", "Home", "End"];
  addEventListener("keydown", (event) => scrolling.includes(event.key) && event.preventDefault(), { capture: true });
  addEventListener("error", () => fail("Carom has stopped. Reload the page to go on from your last save."));
  canvas.addEventListener("webglcontextlost", () => {
    page.hide();
    fail("The browser has taken away Carom's graphics. Your game is saved: reload the page.");
  });
}

// When Chromium emulates a phone, it reports the canvas in the desktop's pixels, and every touch would land wide.
// Without that report, eframe works the size out from the pixel ratio.
new ResizeObserver(([{ devicePixelContentBoxSize: pixels, contentRect }]) => {
  if (pixels && Math.abs(pixels[0].inlineSize - contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}).observe(canvas);

const probe = document.createElement("canvas");
if (!(probe.getContext("webgl2") ?? probe.getContext("webgl"))) {
  fail("Carom needs WebGL, which this browser lacks or has turned off.");
} else {
  try {
    await load({ module_or_path: fetchProgram() });
    const page = await Page.start(canvas);
    listen(page);
    page.follow(location.hash);
    notice.hidden = true;
    canvas.focus();
  } catch (error) {
    fail(`Carom could not start: ${error}`);
  }
}
