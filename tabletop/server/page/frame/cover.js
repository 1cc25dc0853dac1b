import { send } from "../network/commands.js";
import { avatar, icon, seatName } from "../parts/art.js";
import { button } from "../parts/buttons.js";
import { el, fill, keyed, setText } from "../parts/elements.js";
import { animate } from "../parts/motion.js";
import { say } from "../words.js";

/** @import { Answer, Seat } from "../types.js" */

/** Lies over the table while the game waits or is paused, and counts 3, 2, 1 before a show. */
export class Cover {
  #count = el("p.count.numeral", { role: "timer", "aria-live": "assertive" });
  #reason = el("h2", { role: "status" });
  #people = el("ul.cover-people");
  #extra = el("div.cover-extra.scrolls");
  #actions = el("div.cover-actions");
  element = el(
    "div.cover",
    { hidden: true },
    this.#count,
    this.#reason,
    this.#people,
    this.#extra,
    this.#actions,
  );

  /**
   * @param {Answer} answer
   * @param {() => Node | null | undefined} extra What the game wants read meanwhile.
   */
  show(answer, extra) {
    const { state, count, table } = answer;
    this.element.hidden = state === "playing" || state === "over";
    this.element.classList.toggle("counting", count > 0);
    if (this.#count.textContent !== `${count || ""}`) {
      fill(this.#count, count || null);
      if (count) animate(this.#count, { scale: [2, 1], opacity: [0, 1] });
    }
    if (this.element.hidden) return;
    setText(this.#reason, table.status);
    fill(this.#extra, !count && extra());
    keyed(this.#people, table.seats, (seat) => JSON.stringify(seat), person);
    const realTime = answer.now !== null && answer.turn === undefined;
    const missing = realTime && table.seats.some(isMissing);
    const canResume = state === "paused" && !count && !missing;
    const words = canResume ? [answer.unwatched ? "watch" : "resume"] : [];
    keyed(this.#actions, words, String, (word) =>
      button({ label: say(word), icon: "play", kind: "primary", action: () => send("resume") }),
    );
  }
}

/** @param {Seat} seat */
function isMissing(seat) {
  return seat.holder === "vacant" || (seat.holder === "phone" && !seat.connected);
}

/** @param {Seat} seat */
function person(seat) {
  const missing = isMissing(seat);
  const mark = missing ? el("span.spinner") : icon(seat.bot ? "computer" : "check");
  const label = { role: "img", "aria-label": say(missing ? "away" : "ready") };
  return el(
    "li",
    { class: missing && "missing" },
    avatar(seat, { shut: missing }),
    seatName(seat),
    el("span.cover-mark", label, mark),
  );
}
