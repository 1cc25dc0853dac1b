/** Keeps the page's view current by long polling, through sleep and lost Wi-Fi. */

import { Clock } from "./clock.js";
import { commands } from "./commands.js";
import { delay, RETRY_DELAY, request, timeoutAfter } from "./requests.js";

/** @import { Answer } from "../types.js" */

/**
 * @typedef {object} Listener
 * @property {(answer: Answer, interrupted: boolean) => void} onAnswer
 *   Called for each new revision. `interrupted` says that the player may have missed some.
 * @property {(online: boolean) => void} onLink
 * @property {(reason: string) => void} onRefused Called for as long as the token is not accepted.
 */

// The server holds a poll for 25 s, and in a game with a clock for 1.5 s.
const LONGEST_POLL = 29_000;
const LONGEST_POLL_WITH_A_CLOCK = 3000;
const REFUSED_DELAY = 800;
const VIEW_IS_DUE = 1200;
const HEARTBEAT = 500;

export class Connection {
  clock = new Clock();
  #listener;
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** @type {AbortController | null} */
  #polling = null;
  /** @type {Answer | null} */
  #answer = null;
  #interrupted = true;
  #answered = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const wake = () => this.#wake(document.hidden);
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("pagehide", () => this.#wake(true));
    addEventListener("online", wake);
    addEventListener("offline", wake);
    commands.addEventListener("accepted", () => this.#expectView());
    // Some phones freeze a page with no event. The wall clock then jumps.
    let beat = Date.now();
    setInterval(() => {
      if (Date.now() - beat > 6 * HEARTBEAT && !document.hidden) wake();
      beat = Date.now();
    }, HEARTBEAT);
  }

  /** Whether the table knows this phone's token. */
  get accepted() {
    return this.#answer !== null;
  }

  /** Call it again whenever the token or the language has changed. */
  start() {
    this.#answer = null;
    this.#interrupted = true;
    this.#poll(document.hidden);
  }

  /** @param {boolean} hidden */
  #wake(hidden) {
    this.#interrupted = true;
    if (this.#polling) this.#poll(hidden);
  }

  /** If a request got through but no view follows, the waiting poll's socket may be dead. */
  async #expectView() {
    const since = performance.now() - VIEW_IS_DUE / 4; // The view often overtakes the reply.
    await delay(VIEW_IS_DUE);
    if (this.#polling && this.#answered < since) this.#poll(document.hidden);
  }

  /** @param {boolean} hidden */
  async #poll(hidden) {
    this.#polling?.abort();
    this.#polling = new AbortController();
    const { signal } = this.#polling;
    let failures = 0;
    /** @type {Answer | null} The first poll waits for no change, so it proves the link at once. */
    let last = null;
    while (!signal.aborted) {
      const query = new URLSearchParams({ page: this.#tab });
      if (last) query.set("after", `${last.revision}`);
      if (hidden) query.set("hidden", "1");
      const held = last?.now === null || last?.over ? LONGEST_POLL : LONGEST_POLL_WITH_A_CLOCK;
      const timeout = last ? held : timeoutAfter(failures);
      const keepalive = hidden && !last;
      const reply = await request(`view?${query}`, { timeout, signal, keepalive });
      if (signal.aborted) return;
      last = reply.status === 200 ? /** @type {Answer} */ (reply.data) : null;
      failures = last || reply.status === 401 ? 0 : failures + 1;
      // One failure is usual after a nap, and no reason to alarm anyone.
      if (failures !== 1) this.#listener.onLink(failures === 0);
      if (last) {
        this.#take(last, reply.received, hidden);
        continue;
      }
      this.#interrupted = true;
      if (reply.status === 401) {
        this.#answer = null;
        this.#listener.onRefused(reply.data.error);
      }
      if (failures !== 1) await delay(reply.status ? REFUSED_DELAY : RETRY_DELAY);
    }
  }

  /**
   * @param {Answer} answer
   * @param {number} received
   * @param {boolean} hidden
   */
  #take(answer, received, hidden) {
    const [before, interrupted] = [this.#answer, this.#interrupted];
    [this.#answer, this.#interrupted, this.#answered] = [answer, false, received];
    this.clock.follow(answer, received, interrupted);
    if (answer.revision === before?.revision) return;
    try {
      this.#listener.onAnswer(answer, interrupted || hidden);
    } catch (error) {
      reportError(error); // A fault in drawing one view must not end the polling.
    }
  }
}
