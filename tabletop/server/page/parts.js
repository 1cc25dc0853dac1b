/** All that a game's page imports. */

export * from "./parts/art.js";
export * from "./parts/buttons.js";
export * from "./parts/elements.js";
export * from "./parts/firework-cards.js";
export * from "./parts/fireworks.js";
export * from "./parts/log.js";
export * from "./parts/motion.js";
export { announce, toast } from "./parts/notices.js";
export { openSheet } from "./parts/sheet.js";
export { playSound, vibrate } from "./parts/sound.js";
export { recall, remember } from "./storage.js";
