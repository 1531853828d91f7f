// The responses of the `scrabble` operations.

/** @typedef {{ tile: string, points: number, count: number, unseen: number }} TileKind */
/** @typedef {{ coordinate: string, word: string }} Phony */
/**
 * @typedef {object} Diagram
 * @property {string} position
 * @property {string} rules
 * @property {string} language
 * @property {string[][]} squares
 * @property {string[]} premiums
 * @property {string} start_square
 * @property {string | null} bonus_square
 * @property {number | null} bonus_points
 * @property {string} rack
 * @property {string} opponent_rack
 * @property {[number, number]} scores
 * @property {number} bag
 * @property {TileKind[]} tile_set
 * @property {Phony[]} phonies
 */
/** @typedef {{ kind: string, coordinate: string | null, tiles: string, word: string | null, score: number }} Action */
/** @typedef {Action & { leave: string, equity: number, included?: boolean, win_probability?: number }} Candidate */
/**
 * @typedef {Action & { turn: number, player: string, seat: number, rack: string, recorded_score: number,
 *   recorded_total: number, position: string, note?: string }} Turn
 */
/**
 * @typedef {object} Verdict
 * @property {Candidate} best
 * @property {boolean} is_best
 * @property {number} win_probability
 * @property {number} win_probability_lost
 * @property {number} equity_lost
 * @property {Candidate | null} missed_bingo
 */
/** @typedef {Turn & { phonies?: Phony[], verdict?: Verdict | null }} JudgedTurn */
/**
 * @typedef {{ player: string, judged: number, best_moves: number, equity_lost: number,
 *   missed_bingos: number, phony_plays: number }} Summary
 */
/** @typedef {{ total: number, moves: Candidate[], diagram: Diagram }} Moves */
/** @typedef {{ history: string[], seat: number, over: boolean, turns: Turn[], diagram: Diagram, text: string }} GameView */
/**
 * @typedef {{
 *   'scrabble/position': { diagram: Diagram },
 *   'scrabble/moves': Moves,
 *   'scrabble/best': Moves & { method: string, proved: boolean },
 *   'scrabble/endgame': { spread_change: number, proved: boolean, line: Action[] },
 *   'scrabble/replay': { names: string[], turns: Turn[], totals: number[] },
 *   'scrabble/analyze': { records: { turns: JudgedTurn[], summaries: Summary[] }[] },
 *   'scrabble/game': GameView,
 * }} Operations
 */

export {};
