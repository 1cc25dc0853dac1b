import { reasonOf, send } from "../network/commands.js";
import { insist } from "../network/requests.js";
import { button } from "../parts/buttons.js";
import { el, fill } from "../parts/elements.js";
import { notices, toast } from "../parts/notices.js";
import { closeSheets } from "../parts/sheet.js";
import { clearBackdrop, setBackdrop } from "../screens/backdrop.js";
import { recall, remember } from "../storage.js";
import { say } from "../words.js";
import { Cover } from "./cover.js";
import { FinalePanel } from "./finale.js";
import { applyStyle, loadGame } from "./loading.js";
import { openMenu } from "./menu.js";
import { MoveSender } from "./moves.js";
import { QuestionPanel } from "./question.js";
import { LogSheet } from "./reading.js";
import { TopBar } from "./top-bar.js";

/** @import { Clock } from "../network/clock.js" */
/** @import { Answer, Scene, Table } from "../types.js" */

const BETWEEN_RELOADS = 30_000;

/** All that surrounds one game's scene. It loads the scene, and hands it each answer. */
export class GameFrame {
  #answer;
  #bar;
  #root;
  #stopped = new AbortController();
  #cover = new Cover();
  #question = new QuestionPanel();
  #log = new LogSheet();
  #finale = new FinalePanel((choice) =>
    send("again", { choice }, { signal: this.#stopped.signal }),
  );
  /** @type {{scene: Scene, table: Table} | null} */
  #game = null;

  /**
   * @param {Answer} answer
   * @param {Clock} clock
   */
  constructor(answer, clock) {
    this.#answer = answer;
    this.#bar = new TopBar(answer.table.seats[answer.seat ?? 0]);
    this.#root = el("div.table-root", { class: answer.game });
    const stage = el("div.stage", this.#root, this.#finale.element, this.#cover.element);
    this.element = el("div.game-frame", this.#bar.element, stage);
    notices.append(this.#question.element);
    clearBackdrop();
    this.#load(answer.game ?? "", clock);
  }

  /**
   * @param {Answer} answer
   * @param {boolean} interrupted Whether the player may have missed some moves.
   */
  show(answer, interrupted) {
    const seen = this.#answer.events.length;
    const fresh = interrupted || answer.events.length < seen ? null : answer.events.slice(seen);
    this.#answer = answer;
    if (!this.#game) return;
    const { scene, table } = this.#game;
    // Whoever is reading would miss the start of a show.
    if (answer.count === 1) closeSheets();
    Object.assign(table, { answer, seats: answer.table.seats });
    if (!answer.over) this.#finale.hide();
    this.#bar.show(answer);
    this.#question.show(answer.table);
    this.#log.show(answer);
    this.element.dataset.state = answer.state;
    try {
      scene.show(answer, fresh);
    } finally {
      this.#cover.show(answer, () => scene.whilePaused?.());
      this.#root.inert = !this.#cover.element.hidden;
      this.#bar.draw();
    }
    Object.assign(document.body.dataset, { state: answer.state, revision: answer.revision });
  }

  stop() {
    this.#stopped.abort();
    this.#question.element.remove();
  }

  /**
   * @param {string} name
   * @param {Clock} clock
   */
  async #load(name, clock) {
    const { signal } = this.#stopped;
    const [game, styled] = await Promise.all([loadGame(name), applyStyle(name, signal)]);
    if (signal.aborted) return;
    if (!game.start || !styled) return this.#showFailure();
    const table = this.#makeTable(game.words, clock);
    const scene = game.start(table);
    this.#game = { scene, table };
    /** @type {(word: string, icon: string, action: () => unknown) => HTMLElement} */
    const tool = (word, icon, action) => button({ label: say(word), icon, iconOnly: true, action });
    const pause = tool("pause", "pause", table.pause);
    pause.classList.add("pause-tool");
    fill(
      this.#bar.tools,
      this.#answer.now === null ? tool("log", "clock", table.openLog) : pause,
      tool("menu", "menu", () => openMenu(table, game.rules, scene.menu?.() ?? [])),
    );
    this.show(this.#answer, true);
  }

  /** A browser never asks twice for a module that failed to load, so only a reload helps. */
  async #showFailure() {
    const action = () => location.reload();
    const retry = button({ label: say("retry"), icon: "again", kind: "primary", action });
    fill(this.#root, el("div.cover", el("h2", { role: "alert" }, say("not_loaded")), retry));
    await insist("words", { patience: Infinity }); // Reloading while offline would lose the page.
    if (Date.now() - Number(recall("reloaded")) < BETWEEN_RELOADS) return;
    remember("reloaded", `${Date.now()}`);
    location.reload();
  }

  /**
   * @param {Record<string, string>} words
   * @param {Clock} clock
   * @returns {Table}
   */
  #makeTable(words, clock) {
    const { signal } = this.#stopped;
    const moves = new MoveSender(clock, signal);
    /** @type {(route: string, body?: object) => Promise<boolean>} */
    const post = (route, body) => send(route, body, { signal });
    return {
      root: this.#root,
      signal,
      answer: this.#answer,
      seat: this.#answer.seat ?? 0,
      seats: this.#answer.table.seats,
      say: (key, gaps) => say(key, gaps, words),
      move: (move, how) => moves.send(this.#answer, move, how?.call ?? false),
      aside: (aside) => send("aside", { aside }, { signal, patience: Infinity }),
      hint: () => post("hint", { decision: this.#answer.decision }),
      pause: () => post("pause"),
      async earlier(position) {
        const reply = await insist(`earlier?position=${position}`, { signal });
        if (reply.status !== 200 && !signal.aborted) toast(reasonOf(reply));
        return reply.status === 200 ? reply.data : null;
      },
      now: () => clock.now(),
      setStatus: (text, mine = false, how = {}) => {
        if (!signal.aborted) this.#bar.setTurn(text, mine, how.quiet ?? false);
      },
      setBackdrop: (name, how) => {
        if (!signal.aborted) setBackdrop(name, how);
      },
      showFinale: (finale) => {
        if (this.#answer.over) this.#finale.show(finale, this.#answer);
      },
      openLog: () => {
        const scene = this.#game?.scene;
        this.#log.open(this.#answer, scene?.pickLine?.bind(scene));
      },
    };
  }
}
