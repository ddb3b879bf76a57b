// A tournament as one page knows it: kept fresh, and changed by its owner.

/** @import { Directions } from "../api-club.js" */
/** @import { Tournament } from "../api-types.js" */
import { direct, getTournament, pairRound } from "../api-club.js";
import { serverInfo } from "../sharing.js";

export class Desk {
  isOwners = serverInfo().owner;
  onChange = () => {};
  /** @type {Promise<unknown>} */
  #lastChange = Promise.resolve();

  /**
   * @param {Tournament} tournament
   * @param {AbortSignal} signal
   */
  constructor(tournament, signal) {
    this.tournament = tournament;
    this.signal = signal;
  }

  async renew() {
    this.#take(await getTournament(this.tournament.id, this.signal, this.tournament));
  }

  /**
   * @template {keyof Directions} Route
   * @param {Route} route
   * @param {Directions[Route]} body
   */
  direct(route, body) {
    return this.#inTurn(async () => this.#take(await direct(this.tournament.id, route, body)));
  }

  /**
   * @param {number} round
   * @param {boolean} postpone
   */
  pair(round, postpone) {
    return this.#inTurn(() => pairRound(this.tournament.id, { round, postpone }).then(() => this.renew()));
  }

  /**
   * Changes go one by one, so that a correction cannot overtake what it corrects.
   * @param {() => Promise<void>} change
   */
  #inTurn(change) {
    const done = this.#lastChange.then(change);
    this.#lastChange = done.catch(() => {});
    return done;
  }

  /** @param {Tournament} tournament */
  #take(tournament) {
    if (tournament.revision <= this.tournament.revision) return;
    this.tournament = tournament;
    this.onChange();
  }
}
