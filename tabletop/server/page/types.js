/** What the server sends, and what passes between the shared page and a game's part of it. */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {boolean} named False while `name` is only the animal's.
 * @property {number} color
 * @property {string} avatar The name of its art.
 * @property {"phone" | "computer" | "bot" | "vacant"} holder
 * @property {string | null} bot The computer player's title.
 * @property {boolean} connected
 * @property {boolean} free Whether this phone may ask for it.
 */

/**
 * @typedef {object} Question
 * @property {number} id
 * @property {"undo" | "give_up"} kind
 * @property {string} text
 * @property {number[]} agreed
 * @property {boolean} mine Whether this phone has yet to answer.
 */

/**
 * @typedef {object} Group
 * @property {"idle" | "lobby" | "game"} phase
 * @property {string | null} id New for each game.
 * @property {string | null} title
 * @property {string} name This phone's player.
 * @property {string | null} status Null while the game is running or over.
 * @property {Seat[]} seats
 * @property {boolean} can_add
 * @property {"waiting" | "declined" | null} claim
 * @property {Question | null} question
 * @property {{id: number, text: string}[]} notices
 * @property {{why_not: string | null} | null} undo Null where the table has none.
 * @property {boolean} hints
 */

/**
 * @typedef {object} LogIcon
 * @property {"art" | "card" | "player" | "tile" | "clue" | "symbol"} kind
 * @property {string} name
 * @property {string | null} badge
 * @property {number | null} seat
 */

/**
 * @typedef {object} LogLine
 * @property {string} text
 * @property {string[]} details
 * @property {LogIcon | null} icon
 * @property {number[]} about
 * @property {"plain" | "important" | "bad" | "quiet"} tone
 * @property {boolean} heading
 * @property {number | null} at
 */

/** @typedef {Record<string, any>} Move As in a game file. */

/**
 * The answer to `api/view`.
 * @template [View=any], [Extras=any], [Event=any]
 * @typedef {object} Answer
 * @property {number} revision
 * @property {string | null} game
 * @property {number | null} seat
 * @property {boolean} over
 * @property {number | null} now
 * @property {number} rate
 * @property {number} [turn] Where `now` starts from 0 on each turn, how many moves have been made.
 * @property {"waiting" | "playing" | "paused" | "over"} state
 * @property {number[]} waiting_for
 * @property {Move[]} moves
 * @property {string | null} decision
 * @property {View} view
 * @property {Event[][]} events
 * @property {any} result
 * @property {number} count 3, 2 or 1 before a show goes on; otherwise 0.
 * @property {boolean} unwatched
 * @property {LogLine[]} log
 * @property {Extras} page
 * @property {{move: Move, reason: string} | null} hint
 * @property {Award[]} awards Once the game is over, each seat's.
 * @property {Group} table
 */

/**
 * The answer to `api/earlier`.
 * @template [View=any], [Extras=any], [Event=any]
 * @typedef {object} Earlier
 * @property {number} position
 * @property {number} length
 * @property {View} view
 * @property {Event[][]} events
 * @property {LogLine[]} log
 * @property {Extras} page
 */

/** @typedef {{title: string, reason: string, art: string}} Award */
/** @typedef {{title: string, paragraphs: string[], art: string[]}} RuleSection */
/** @typedef {{icon: string, label: string, action: () => unknown, whyNot?: string | null}} MenuRow */

/**
 * @typedef {object} Finale
 * @property {string} title
 * @property {string | number} [figure] A large number, such as the score.
 * @property {string} [caption] Stands under the figure.
 * @property {string} [text]
 * @property {Node} [content]
 * @property {boolean} [unfinished] The result is still being counted, so the awards wait.
 * @property {{label: string, icon?: string, choice?: unknown}[]} [actions] Ways to play again.
 */

/**
 * What a game's `start` is handed. No promise rejects: a request is repeated while the network
 * fails, and a refusal is shown to the player.
 * @template [View=any], [Extras=any], [Event=any]
 * @typedef {object} Table
 * @property {HTMLElement} root The game's element, which fills the page below the top bar.
 * @property {AbortSignal} signal Aborted when the scene is thrown away.
 * @property {Answer<View, Extras, Event>} answer The latest.
 * @property {number} seat
 * @property {Seat[]} seats
 * @property {(key: string, gaps?: Record<string, string | number>) => string} say
 * @property {(move: Move, how?: {call?: boolean}) => Promise<boolean>} move
 * @property {(aside: Record<string, unknown>) => Promise<boolean>} aside
 * @property {() => Promise<boolean>} hint
 * @property {() => Promise<boolean>} pause
 * @property {(position: number) => Promise<Earlier<View, Extras, Event> | null>} earlier
 * @property {() => number} now The table's clock, in milliseconds.
 * @property {(text: string, mine?: boolean, how?: {quiet?: boolean}) => void} setStatus
 * @property {(art: string, how?: {dim?: number, position?: string}) => void} setBackdrop
 * @property {(finale: Finale) => void} showFinale
 * @property {() => void} openLog
 */

/**
 * What a game's `start` returns.
 * @template [View=any], [Extras=any], [Event=any]
 * @typedef {object} Scene
 * @property {(answer: Answer<View, Extras, Event>, fresh: Event[][] | null) => void} show
 *   `fresh` holds the events of each move since the last call. Null means: draw with no animation.
 * @property {() => MenuRow[]} [menu] More rows for the menu.
 * @property {(line: LogLine) => void} [pickLine] A line of the log was tapped.
 * @property {() => Node | null} [whilePaused] Something to read while the table is covered.
 */

export {};
