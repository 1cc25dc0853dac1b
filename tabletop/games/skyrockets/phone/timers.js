import { animate, announce, art, chip, el, playSound, setText, vibrate } from "../../page/parts.js";
import { lookUp, update } from "./common.js";
import { Glass } from "./glass.js";

/** @import { Answer, Effect, Table } from "./types.js" */

/**
 * The sand left in a timer, or null if it cannot be seen.
 * @param {Answer} answer
 * @param {string} color
 * @param {number} now
 */
export function sandLeft({ view, state, count }, color, now) {
  const { empties, hidden_from } = view.timers[color];
  const smoky = !view.ending && hidden_from !== null && now >= hidden_from;
  const covered = (state === "paused" || state === "waiting") && !count;
  return empties === null || smoky || covered ? null : Math.max(0, empties - now);
}

/**
 * @param {Effect} effect
 * @param {number} now
 */
export function sandAfter({ kind, sand }, now) {
  return kind === "flip" && sand ? Math.max(0, sand[0] + sand[1] * now) : null;
}

/** One timer's place on the stage. */
class Station {
  caption = el("span.words");
  /** @type {number | null} */
  beat = null;

  /** @param {string} color */
  constructor(color) {
    this.glass = new Glass(color);
    this.element = el(
      "div.station",
      { role: "img", "data-color": color },
      el("span.stand", this.glass.element, el("span.smoke", art("skyrockets/timers/smoke"))),
      el("span.plaque", chip(color), this.caption),
    );
  }
}

/** The six timers on their wooden stage. */
export class Timers {
  #table;
  #stations;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const { view, page } = table.answer;
    const colors = Object.keys(view.timers);
    this.#stations = new Map(colors.map((color) => [color, new Station(color)]));
    const ends = page.tied?.map((color) => colors.indexOf(color));
    const style = ends && { "--from": Math.min(...ends), "--to": Math.max(...ends) };
    const stations = [...this.#stations.values()].map((station) => station.element);
    this.element = el("div.timers", stations, style && el("span.rope", { style }));
  }

  /** @param {string} color */
  placeOf(color) {
    return this.#stations.get(color)?.glass.element ?? this.element;
  }

  /** @param {string} color */
  turnOver(color) {
    const glass = this.#stations.get(color)?.glass;
    if (glass && !glass.element.classList.contains("lying")) glass.turnOver();
  }

  async gust() {
    const streaks = [0, 1, 2].map((row) =>
      el("span.gust", { style: { top: `${10 + 22 * row}%` } }),
    );
    this.element.append(...streaks);
    const blow = { left: ["-30%", "100%"], opacity: [0, 1, 0] };
    await Promise.all(
      streaks.map((streak, row) => animate(streak, blow, { duration: 900, delay: 140 * row })),
    );
    for (const streak of streaks) streak.remove();
  }

  /**
   * @param {number} now
   * @param {Effect[]} pointed What the card under the finger would do.
   */
  advance(now, pointed) {
    const { answer, say } = this.#table;
    let reworded = false;
    for (const [color, station] of this.#stations) {
      const { length, upright } = answer.view.timers[color];
      const left = sandLeft(answer, color, now);
      const caption = lookUp(answer.page.timers[color], now);
      const effect = pointed.find((each) => each.color === color && each.kind !== "nothing");
      const after = effect ? sandAfter(effect, now) : null;
      station.glass.show(left === null ? null : left / length, {
        lying: !upright,
        still: answer.state !== "playing",
        mark: after === null ? null : after / length,
      });
      const seconds = { left: Math.floor((left ?? 0) / 1000), length: Math.round(length / 1000) };
      const spoken = caption.spoken ?? say("sand_left", { color: say(color), ...seconds });
      reworded ||= station.caption.textContent !== caption.text;
      setText(station.caption, caption.text);
      update(station.element, {
        "aria-label": spoken,
        "data-alert": caption.alert ?? (effect ? "pointed" : null),
        "data-countdown": caption.countdown ? "" : null,
        "data-smoke": upright && left === null ? "" : null,
      });
      const alarmed = caption.alert && left !== null && answer.state === "playing";
      this.#tick(station, color, alarmed ? left : null, caption.countdown, spoken);
    }
    if (reworded) this.#fitCaptions();
  }

  /** Words may spread under a silent neighbour. Otherwise they are squeezed into their place. */
  #fitCaptions() {
    const stations = [...this.#stations.values()];
    stations.forEach(({ caption, element }, place) => {
      const free = [place - 1, place + 1].every((at) => stations[at]?.caption.textContent === "");
      const room = element.clientWidth * (free ? 1.9 : 1.02);
      caption.style.scale = `${Math.min(1, room / caption.offsetWidth)} 1`;
    });
  }

  /**
   * Each timer ticks at its own pitch, and twice as often near the end.
   * @param {Station} station
   * @param {string} color
   * @param {number | null} left Null while there is no alarm.
   * @param {boolean} countdown
   * @param {string} spoken
   */
  #tick(station, color, left, countdown, spoken) {
    const beat = left === null ? null : left - (left % (left >= 3000 ? 1000 : 500));
    if (beat !== null && beat !== station.beat) {
      if (station.beat === null) announce(spoken);
      // The big screen ticks for everyone, so a phone does only for a player who can help.
      if (this.#table.answer.view.to_move.includes(this.#table.seat)) {
        playSound(`skyrockets/sounds/${countdown ? "ready" : `tick-${color}`}`, 0.6);
        if (station.beat === null) vibrate(30);
      }
    }
    station.beat = beat;
  }
}
