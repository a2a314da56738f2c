// What the program asks of the browser: see src/web/host.rs.

/** @type {AudioContext | undefined} */
let audio;

// A browser lets sound start only in answer to the player.
for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
  addEventListener(gesture, () => void (audio ??= new AudioContext()).resume(), { capture: true });
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} pan
 */
export function play(samples, sampleRate, pan) {
  if (!audio || samples.length === 0) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
  source.start();
}

/** @param {boolean} wanted */
export function setFullScreen(wanted) {
  if (document.fullscreenEnabled && wanted !== Boolean(document.fullscreenElement)) {
    void (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  }
}

export const filePicker = Object.assign(document.createElement("input"), { type: "file", multiple: true });

export function pickFiles() {
  filePicker.value = "";
  filePicker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @returns {string} */
export function address() {
  return location.href.split("#")[0];
}
