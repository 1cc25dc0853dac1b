/** Plays the last dive moment by moment, at the big screen's pace. */

import { playSound, vibrate } from "../../page/parts.js";

/** @import { Moment, Table } from "./types.js" */

const MOVEMENT = 620;
const VOLUME = 0.6;

export class Dive {
  /** Whether a dive is being fetched or shown. */
  running = false;
  #table;
  #show;
  #ended;
  #timer = 0;
  #run = 0;

  /**
   * @param {Table} table
   * @param {(moment: Moment, duration: number) => void} show
   * @param {() => void} ended
   */
  constructor(table, show, ended) {
    this.#table = table;
    this.#show = show;
    this.#ended = ended;
    table.signal.addEventListener("abort", () => this.stop());
  }

  /** Only the answer to a round's last pick holds its dive. Later it must be asked for. */
  async play() {
    this.stop();
    this.running = true;
    const [run, { dive, dive_at }] = [this.#run, this.#table.answer.page];
    const moments = dive ?? (await this.#table.earlier(dive_at))?.page.dive ?? [];
    if (run === this.#run) this.#step(moments, 0);
  }

  skip() {
    if (!this.running) return;
    this.stop();
    this.#ended();
  }

  stop() {
    clearTimeout(this.#timer);
    this.running = false;
    this.#run++;
  }

  /**
   * @param {Moment[]} moments
   * @param {number} index
   */
  #step(moments, index) {
    const moment = moments[index];
    if (!moment) return this.skip();
    const { seat, answer } = this.#table;
    const { pace } = answer.page;
    this.#show(moment, Math.min(MOVEMENT, moment.milliseconds * 0.85) * pace);
    if (moment.sound) playSound(moment.sound, VOLUME);
    const [before, now] = [moments[index - 1], moment].map(
      (one) => one?.picture.players[seat].mood,
    );
    if (now !== before && now === "cheer") vibrate(40);
    if (now !== before && now === "ouch") vibrate([60, 40, 60]);
    this.#timer = setTimeout(() => this.#step(moments, index + 1), moment.milliseconds * pace);
  }
}
