/** Sound and vibration. Browsers allow neither before the first tap. */

import { fileUrl } from "../network/files.js";
import { recall, remember } from "../storage.js";

/** @type {AudioContext | null} */
let context = null;
let touched = false;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const loaded = new Map();
const CHIME = "sounds/chime";
const TOO_LATE = 700;

for (const gesture of ["click", "touchend", "keydown"]) {
  addEventListener(gesture, unlock, { capture: true, passive: true });
}

/** Safari stops the sound when the screen locks, and only another tap starts it again. */
function unlock() {
  touched = navigator.userActivation?.hasBeenActive ?? true;
  if (!touched || isMuted()) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  load(context, CHIME); // It must never be missed. The others load when they are first played.
}

export function isMuted() {
  return recall("muted") === "yes";
}

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted ? "yes" : "no");
  unlock();
}

/**
 * @param {AudioContext} audio
 * @param {string} name
 */
function load(audio, name) {
  const sound =
    loaded.get(name) ??
    fetch(fileUrl(`resources/${name}.wav`))
      .then((response) => response.arrayBuffer())
      .then((bytes) => audio.decodeAudioData(bytes))
      .catch(() => {
        loaded.delete(name); // The phone is offline. Try again next time.
        return null;
      });
  loaded.set(name, sound);
  return sound;
}

/**
 * @param {string} name Such as "sounds/card".
 * @param {number} [volume]
 */
export async function playSound(name, volume = 1) {
  if (context?.state !== "running" || isMuted()) return;
  const asked = performance.now();
  const buffer = await load(context, name);
  if (!buffer || performance.now() - asked > TOO_LATE) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.start();
}

/** @param {number | number[]} pattern Milliseconds on, off, on and so forth. */
export function vibrate(pattern) {
  if (touched) navigator.vibrate?.(pattern);
}

/** Tells the player that the table is waiting for them. */
export function callPlayer() {
  playSound(CHIME);
  vibrate([70, 60, 140]);
}
