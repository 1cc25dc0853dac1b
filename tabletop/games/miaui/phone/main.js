/** Miaui on a phone: tap a diver, send it, and watch the dive. */

import { art, el, fill, playSound, toast } from "../../page/parts.js";
import { Baskets } from "./baskets.js";
import { Dive } from "./dive.js";
import { Dock } from "./dock.js";
import { DIVERS, sentences } from "./faces.js";
import { Finale } from "./finale.js";
import { Hand } from "./hand.js";
import { Lagoon } from "./lagoon.js";

/** @import { MenuRow } from "../../page/types.js" */
/** @import { Answer, Moment, Table } from "./types.js" */

const GLIDE = 400;
const POSES = ["ready", "away", "cheer", "ouch", "wait"];
const PROPS = ["splash", "arrow", "equal", "kiti-top", "kiti-bottom"];

/** @param {Table} table */
export function start(table) {
  return new MiauiScene(table);
}

class MiauiScene {
  #table;
  #baskets;
  #lagoon;
  #hand;
  #dock;
  #dive;
  #finale;
  /** How many rounds this phone has shown, or passed over. */
  #watched = 0;
  /** @type {{decision: string | null, diver: number | null, hinted: boolean, sending: boolean}} */
  #turn = { decision: null, diver: null, hinted: false, sending: false };

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#baskets = new Baskets(table);
    this.#lagoon = new Lagoon(table, (seat) => this.#baskets.open(seat));
    this.#hand = new Hand(table, (diver) => this.#choose(diver));
    this.#finale = new Finale(table);
    this.#dive = new Dive(
      table,
      (moment, duration) => this.#showMoment(moment, duration),
      () => this.#showAtRest(GLIDE),
    );
    this.#dock = new Dock(table, {
      send: () => this.#send(),
      hint: () => this.#askHint(),
      skip: () => this.#dive.skip(),
      repeat: () => this.#dive.play(),
    });
    const own = el("div.own-side", this.#baskets.strip, this.#hand.element, this.#dock.element);
    fill(table.root, el("div.miaui", this.#lagoon.element, own, this.#artForLater()));
  }

  /**
   * @param {Answer} answer
   * @param {unknown[] | null} fresh
   */
  show(answer, fresh) {
    const { rounds_done, over, winners } = answer.view;
    this.#followTurn(answer);
    if (!fresh || (over && !winners.length)) {
      this.#dive.stop();
      this.#watched = rounds_done - Number(answer.unwatched);
    }
    if (this.#watched < rounds_done) {
      if (answer.unwatched) return;
      this.#watched = rounds_done;
      this.#dive.play();
    } else if (!this.#dive.running) {
      this.#showAtRest(fresh ? GLIDE : 0);
    }
  }

  /** @returns {MenuRow[]} */
  menu() {
    const { say, answer, seat } = this.#table;
    const whyNot = answer.view.rounds_done ? null : say("no_dive");
    return [
      { icon: "again", label: say("repeat"), whyNot, action: () => this.#dive.play() },
      { icon: "card", label: say("baskets"), action: () => this.#baskets.open(seat) },
    ];
  }

  /**
   * A new decision forgets the choice; a hint, or having one diver left, makes it.
   * @param {Answer} answer
   */
  #followTurn({ decision, moves, hint }) {
    if (decision !== this.#turn.decision) {
      this.#turn = { decision, diver: null, hinted: false, sending: false };
    }
    if (moves.length === 1) this.#turn.diver = moves[0].dive;
    if (hint && !this.#turn.hinted && !this.#turn.sending) {
      Object.assign(this.#turn, { diver: hint.move.dive, hinted: true });
    }
  }

  /** @param {number} duration */
  #showAtRest(duration) {
    const { page, view, waiting_for } = this.#table.answer;
    this.#table.root.classList.remove("diving");
    this.#baskets.refresh();
    this.#showChoice();
    this.#lagoon.show(page.picture, duration, true);
    this.#table.setStatus(page.status, waiting_for.includes(this.#table.seat));
    if (page.ending) this.#finale.begin(page.ending, duration > 0 && view.winners.length > 0);
  }

  #showChoice() {
    const { answer, seat } = this.#table;
    const { page, view, hint } = answer;
    const { diver, sending } = this.#turn;
    const picking = !view.over && !view.seats[seat].ready;
    const line = picking && hint && hint.move.dive === diver ? hint.reason : sentences(page.note);
    this.#hand.show(view.seats[seat], diver, picking);
    this.#dock.offer(diver, sending);
    const offersHint = answer.table.hints && "hint";
    this.#dock.show(line, picking ? [offersHint, "send"] : [view.rounds_done > 0 && "repeat"]);
  }

  /**
   * @param {Moment} moment
   * @param {number} duration
   */
  #showMoment({ picture, line }, duration) {
    const { answer, seat, say } = this.#table;
    this.#table.root.classList.add("diving");
    this.#hand.show(answer.view.seats[seat], null, false);
    this.#dock.show(line, ["skip"]);
    this.#lagoon.show(picture, duration, false);
    this.#table.setStatus(say("round", { round: answer.view.rounds_done, rounds: DIVERS.length }));
  }

  /** @param {number} diver */
  #choose(diver) {
    const { answer, seat, say } = this.#table;
    if (!answer.moves.some((move) => move.dive === diver)) {
      const held = answer.view.seats[seat].hand?.includes(diver);
      if (!answer.over) toast(held ? sentences(answer.page.note) : say("used"));
    } else if (!this.#turn.sending) {
      this.#turn.diver = diver;
      playSound("sounds/card");
      this.#dive.skip();
      this.#showChoice();
    }
  }

  #askHint() {
    const { hint } = this.#table.answer;
    if (hint) this.#choose(hint.move.dive);
    else this.#table.hint();
  }

  async #send() {
    const turn = this.#turn;
    const move = this.#table.answer.moves.find(({ dive }) => dive === turn.diver);
    if (!move || turn.sending) return;
    turn.sending = true;
    this.#showChoice();
    if (await this.#table.move(move)) return;
    turn.sending = false;
    if (!this.#dive.running) this.#showChoice();
  }

  /** Out of sight, so that no moment of a dive waits for a picture. */
  #artForLater() {
    const cats = this.#table.seats.flatMap(({ color }) => [
      ...[...POSES, "swim"].map((pose) => `island/cats/${color}-${pose}`),
      `miaui/cards/diver-${color}`,
    ]);
    const creatures = ["gull-up", "gull-down", "jelly"].map((name) => `miaui/creatures/${name}`);
    const props = [...PROPS.map((name) => `miaui/props/${name}`), "island/props/star"];
    const pictures = [...cats, ...creatures, ...props].map((name) => art(name));
    for (const picture of pictures) picture.fetchPriority = "low";
    return el("div", { hidden: true }, pictures);
  }
}
