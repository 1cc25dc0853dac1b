import { avatar, el, fill, keyed, seatColor, seatName, setText, symbol } from "../../page/parts.js";
import { cardArt, update } from "./common.js";

/** @import { Seat } from "../../page/types.js" */
/** @import { Table } from "./types.js" */

/** One player's plate. */
class Plate {
  name = el("span.who");
  cards = el("span.small-hand", { "aria-hidden": true });
  note = el("span.spoken");
  bubble = el("span.bubble", { hidden: true, "aria-hidden": true });
  fuse = el("span.fuse", { hidden: true });
  element = el("li.plate.panel", this.name, this.cards, this.note, this.bubble, this.fuse);

  /** @param {Seat} seat */
  showSeat(seat) {
    this.element.style.setProperty("--seat", seatColor(seat));
    keyed(this.name, [seat], (each) => JSON.stringify(each), this.#label);
  }

  /** @param {Seat} seat */
  #label(seat) {
    return el("span", avatar(seat), seatName(seat));
  }
}

/** The deck, the players in their order, and the card that was played last. */
export class Players {
  #table;
  #count = el("b.pill");
  #row = el("ol.plates");
  #plates;
  deck = el("div.deck", { role: "img" }, cardArt(null), this.#count);
  last = el("div.last-card", { role: "img" });

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#plates = table.seats.map(() => new Plate());
    fill(
      this.#row,
      this.#plates.map((plate) => plate.element),
    );
    this.element = el("div.players", this.deck, this.#row, this.last);
  }

  /** @param {number} seat */
  placeOf(seat) {
    return this.#plates[seat].name;
  }

  show() {
    const { view, page } = this.#table.answer;
    setText(this.#count, `${view.deck}`);
    update(this.deck, { "aria-label": page.deck });
    update(this.last, { "aria-label": page.last_card, "aria-hidden": `${!view.last_card}` });
    keyed(this.last, view.last_card ? [view.last_card] : [], String, cardArt);
    update(this.#row, { "data-direction": page.in_order ? `${view.direction}` : null });
    this.#plates.forEach((plate, seat) => {
      plate.showSeat(this.#table.seats[seat]);
      plate.element.classList.toggle("glow", view.to_move.includes(seat));
      setText(plate.note, page.notes[seat] ?? "");
      const held = view.hands.length > 1 ? view.hands[seat].flat() : [];
      const cards = held.map(({ card }) => (seat === this.#table.seat ? null : card));
      keyed(plate.cards, cards, (card, slot) => `${slot} ${card}`, cardArt);
      const speech = page.bubbles[seat];
      if (speech) fill(plate.bubble, speech.color && symbol(speech.color), speech.text);
    });
  }

  /** @param {number} now */
  advance(now) {
    const { view, page } = this.#table.answer;
    this.#plates.forEach(({ bubble, fuse }, seat) => {
      update(bubble, { hidden: now < page.bubbles[seat]?.until ? null : "" });
      const burnsOut = seat === view.turn ? view.deck_plays_at : null;
      update(fuse, { hidden: burnsOut === null ? "" : null });
      if (burnsOut !== null)
        fuse.style.width = `${(100 * Math.max(0, burnsOut - now)) / page.fuse}%`;
    });
  }
}
