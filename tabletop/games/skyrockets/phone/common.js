/** Small helpers for all parts of the scene. */

import { art } from "../../page/parts.js";

/** @import { Timeline } from "./types.js" */

export const STARS = 3;

/**
 * @template Value
 * @param {Timeline<Value>} timeline
 * @param {number} now
 */
export function lookUp(timeline, now) {
  return timeline.reduce((found, entry) => (entry[0] <= now ? entry : found))[1];
}

/** @param {string | null} card Null for its back. */
export function cardArt(card) {
  const picture = art(`skyrockets/cards/${card ?? "back"}`);
  picture.classList.add("rocket-card");
  return picture;
}

/**
 * For what is set in every frame: it touches the page only if something has changed.
 * @param {Element} element
 * @param {Record<string, string | null>} attributes
 */
export function update(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) === value) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
