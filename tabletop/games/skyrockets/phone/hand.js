import { chip, el, fill, glide, icon, keyed, setText, shake, toast } from "../../page/parts.js";
import { cardArt, lookUp, update } from "./common.js";
import { sandAfter } from "./timers.js";

/** @import { Effect, Held, Look, Table } from "./types.js" */

const TALLER = 1.4;
/** The size of a card that waits at the market, beside the one in front. */
const QUEUE = 0.46;
const ICONS = { flip: "again", step: "rocket", nothing: null, unknown: "rocket" };

/** A place in the hand: a card as a button, and at the market the cards that wait behind it. */
class SlotButton {
  #table;
  #slot;
  #front = el("span.front");
  #effects = el("span.effects");
  #sign = el("span.sign");
  #queue = el("span.queue");
  /** @type {Look | null} */
  look = null;

  /**
   * @param {Table} table
   * @param {number} slot
   */
  constructor(table, slot) {
    this.#table = table;
    this.#slot = slot;
    const onclick = () => this.#play();
    this.button = el("button.card", { onclick }, this.#front, this.#effects, this.#sign);
    this.element = el("div.slot", this.button, this.#queue);
  }

  /** @param {Held[]} pile */
  show(pile) {
    /** @param {Held} held */
    const piece = ({ serial, card, down }) =>
      el("span.held", { "data-key": serial }, cardArt(card), down && el("b.numeral", "?"));
    /** @param {Held} held */
    const key = ({ serial, card }) => `${serial} ${card}`;
    keyed(this.#front, pile.slice(0, 1), key, piece);
    keyed(this.#queue, pile.slice(1), key, piece);
    this.button.disabled = !pile.length;
    this.look = null;
  }

  /**
   * @param {number} now
   * @param {boolean} waiting Whether the coach says to wait.
   */
  advance(now, waiting) {
    const { answer, say } = this.#table;
    const slot = answer.page.hand[this.#slot];
    const look = slot && lookUp(slot.looks, now);
    const mark = slot?.why_not ? "barred" : (look?.mark ?? null);
    const effects = slot?.why_not ? [] : (look?.effects ?? []);
    if (look !== this.look || !look) {
      this.look = look;
      keyed(this.#effects, effects, (effect) => `${effect.color} ${effect.kind}`, label);
      const signs = mark ? [{ good: "check", risky: "warning", barred: "close" }[mark]] : [];
      keyed(this.#sign, signs, String, icon);
    }
    const spoken = effects.map((effect, index) => {
      const after = sandAfter(effect, now);
      const amount = after === null ? "" : say("seconds", { seconds: Math.floor(after / 1000) });
      const short = { flip: amount, step: say("step"), nothing: say("nothing"), unknown: "?" };
      const pill = this.#effects.children[index];
      setText(pill.lastElementChild ?? pill, short[effect.kind]);
      update(pill, { "data-kind": effect.risky ? "risky" : effect.kind });
      return say("effect", { color: say(effect.color), effect: amount || say(effect.kind) });
    });
    const advice = slot?.why_not ?? (look?.mark && say(look.mark));
    const playable = this.#move() !== undefined;
    update(this.button, {
      "aria-label": [slot?.names.join("; "), advice, ...spoken].filter(Boolean).join(" · "),
      "aria-hidden": slot ? null : "true",
      "aria-disabled": `${!playable}`,
      "data-mark": mark,
      "data-live": playable && !waiting ? "" : null,
    });
  }

  #move() {
    return this.#table.answer.moves.find((move) => move.slot === this.#slot);
  }

  #play() {
    const { answer, move } = this.#table;
    const legal = this.#move();
    if (legal) return move(legal);
    shake(this.button);
    const prompt = lookUp(answer.page.prompts, this.#table.now());
    toast(answer.page.hand[this.#slot]?.why_not ?? prompt.text);
  }
}

/**
 * @param {Effect} effect
 * @param {number} index The third is a twin, which is not on the card.
 */
function label({ color, kind }, index) {
  const picture = ICONS[kind];
  return el("span.effect", index > 1 && chip(color), picture && icon(picture), el("span"));
}

/** The player's own cards, or the market's, as large as they can be. */
export class Hand {
  #table;
  #slots;
  #cards = el("div.slots");
  /** @type {SlotButton | null} */
  #pointed = null;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#slots = this.#piles().map((_, slot) => new SlotButton(table, slot));
    for (const slot of this.#slots) {
      slot.button.onpointerenter = () => this.#point(slot);
      slot.button.onpointerleave = () => this.#point(null);
    }
    fill(
      this.#cards,
      this.#slots.map((slot) => slot.element),
    );
    this.element = el("div.hand", { role: "group", "aria-label": table.say("hand") }, this.#cards);
    const watcher = new ResizeObserver(([{ contentRect }]) => this.#fit(contentRect));
    watcher.observe(this.element);
    table.signal.addEventListener("abort", () => watcher.disconnect());
  }

  /** What the card under the finger or the pointer would do. */
  get pointed() {
    return this.#pointed?.look?.effects ?? [];
  }

  /** @param {number | null} serial */
  placeOf(serial) {
    return this.element.querySelector(`[data-key="${serial}"]`)?.getBoundingClientRect();
  }

  /** @param {Element | null} source Where new cards come from. Null for no animation. */
  show(source) {
    const draw = () => {
      for (const [slot, pile] of this.#piles().entries()) this.#slots[slot].show(pile);
    };
    if (source) glide(this.#cards, draw, { from: () => source, duration: 280 });
    else draw();
  }

  /**
   * @param {number} now
   * @param {boolean} waiting
   */
  advance(now, waiting) {
    for (const slot of this.#slots) slot.advance(now, waiting);
  }

  /** @param {SlotButton | null} slot */
  #point(slot) {
    this.#pointed = slot;
  }

  #piles() {
    const { hands } = this.#table.answer.view;
    return hands[this.#table.seat % hands.length];
  }

  /**
   * Picks the number of rows that makes the cards largest.
   * @param {DOMRectReadOnly} room
   */
  #fit({ width, height }) {
    const gap = 0.1;
    const slotWidth = this.#table.answer.view.hands.length > 1 ? 1 : 1 + QUEUE;
    const layouts = [1, 2, 3, 4].map((rows) => {
      const across = Math.ceil(this.#slots.length / rows) * (slotWidth + gap);
      return { across, card: Math.min(width / across, height / (rows * (TALLER + gap))) };
    });
    const { across, card } = layouts.reduce((best, each) => (each.card > best.card ? each : best));
    this.#cards.style.width = `${across * card}px`;
    this.#cards.style.setProperty("--card", `${card}px`);
    this.#cards.style.setProperty("--queue", `${(slotWidth - 1) * card}px`);
  }
}
