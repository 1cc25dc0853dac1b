/** Skyrockets on a phone. */

import {
  announce,
  art,
  centerOf,
  el,
  fill,
  fly,
  launchFirework,
  playSound,
  stopFireworks,
  vibrate,
  wait,
} from "../../page/parts.js";
import { CallBar } from "./calls.js";
import { cardArt, lookUp } from "./common.js";
import { eventCard, openEventCard } from "./event-card.js";
import { celebrate, showFinale } from "./finale.js";
import { Hand } from "./hand.js";
import { Header } from "./header.js";
import { Players } from "./players.js";
import { Timers } from "./timers.js";

/** @import { Answer, GameEvent, Scene, Table } from "./types.js" */

/** Of the events of one move, the first in this list is heard. */
const SOUNDS = { ran_out: "groan", stepped: "cheer", played: "flip", call: "call" };
const BEFORE_FINALE = 1500;

/**
 * @param {Table} table
 * @returns {Scene}
 */
export function start(table) {
  return new Show(table);
}

class Show {
  #table;
  #header;
  #timers;
  #players;
  #hand;
  #card;
  #prompt = "";
  #count = 0;
  #ended = false;
  #frame = 0;

  /** @param {Table} table */
  constructor(table) {
    const { page } = table.answer;
    this.#table = table;
    this.#header = new Header(table);
    this.#timers = new Timers(table);
    this.#players = new Players(table);
    this.#hand = new Hand(table);
    this.#card = eventCard(page.event, true);
    const parts = [this.#header, this.#timers, this.#players, this.#hand, new CallBar(table)];
    fill(
      table.root,
      el(
        "div.show",
        parts.map((part) => part.element),
      ),
    );
    table.setBackdrop(page.backdrop, { dim: 0.2 });
    table.signal.addEventListener("abort", stopFireworks);
  }

  /**
   * @param {Answer} answer
   * @param {GameEvent[][] | null} fresh
   */
  show(answer, fresh) {
    const events = fresh?.flat() ?? [];
    for (const event of events) this.#actOut(event);
    const passed = events.some(({ kind }) => kind === "hands_passed");
    const neighbour = (this.#table.seat || this.#table.seats.length) - 1;
    const source = passed ? this.#players.placeOf(neighbour) : this.#players.deck;
    const dealt = events.some(({ kind }) => kind === "played");
    this.#hand.show(dealt ? source : null);
    this.#header.show(events.some(({ kind }) => kind === "stepped"));
    this.#players.show();
    const heard = Object.entries(SOUNDS).find(([kind]) => events.some((e) => e.kind === kind));
    if (heard) playSound(`skyrockets/sounds/${heard[1]}`, 0.7);
    if (events.length) announce(answer.page.news.join(" "));
    this.#countIn(answer);
    this.#prompt = "";
    this.#advance();
    if (answer.over && !this.#ended) this.#finish(fresh !== null);
  }

  menu() {
    const action = () => openEventCard(this.#table.answer.page.event);
    return [{ icon: "rocket", label: this.#table.say("event"), action }];
  }

  whilePaused() {
    return this.#card;
  }

  /** Brings all that follows the clock up to date, in every frame while the sand runs. */
  #advance() {
    const { answer, seat, signal } = this.#table;
    const now = this.#table.now();
    const { text, wait: waiting } = lookUp(answer.page.prompts, now);
    if (text !== this.#prompt) {
      const { to_move } = answer.view;
      this.#table.setStatus(text, to_move.includes(seat), { quiet: to_move.length > 1 });
      this.#prompt = text;
    }
    this.#hand.advance(now, waiting);
    this.#timers.advance(now, this.#hand.pointed);
    this.#header.advance(now);
    this.#players.advance(now);
    cancelAnimationFrame(this.#frame);
    if (answer.state === "playing" && !signal.aborted) {
      this.#frame = requestAnimationFrame(() => this.#advance());
    }
  }

  /**
   * Called while the table still looks as it did before the event.
   * @param {GameEvent} event
   */
  #actOut(event) {
    const [players, timers, header] = [this.#players, this.#timers, this.#header];
    if (event.kind === "played") {
      const owner = event.serial === null ? players.deck : players.placeOf(event.seat);
      fly(cardArt(event.card), this.#hand.placeOf(event.serial) ?? centerOf(owner), players.last, {
        duration: 320,
      });
      if (event.serial === null) playSound("sounds/fuse");
    } else if (event.kind === "flipped") {
      timers.turnOver(event.color);
    } else if (event.kind === "stepped") {
      const from = timers.placeOf(event.color);
      const to = { x: centerOf(timers.element).x, y: centerOf(header.element).y + 20 };
      launchFirework(event.color, { from, to, size: timers.element.clientWidth * 0.7 });
      header.react("cheer");
    } else if (event.kind === "ran_out") {
      const token = header.tokens[this.#table.answer.view.stars];
      fly(art("skyrockets/tokens/star"), token, timers.placeOf(event.color), { duration: 700 });
      header.react("groan");
      vibrate(250);
    } else if (event.kind === "quickened") {
      timers.gust();
      playSound("skyrockets/sounds/gust");
    }
  }

  /** @param {Answer} answer */
  #countIn({ count, state }) {
    if (count !== this.#count && (count || state === "playing")) {
      playSound(`skyrockets/sounds/${count ? "count" : "go"}`, 0.7);
    }
    this.#count = count;
  }

  /** @param {boolean} justNow */
  async #finish(justNow) {
    const { finale } = this.#table.answer.page;
    this.#ended = true;
    if (finale?.stars) celebrate(this.#table, finale.stars);
    if (justNow) await wait(BEFORE_FINALE);
    if (finale && !this.#table.signal.aborted) showFinale(this.#table, finale);
  }
}
