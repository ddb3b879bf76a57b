// The seats that this browser holds. Whoever has a seat's secret is its player.

/** @import { Room, RoomEntry } from "../api-types.js" */
import { ApiError } from "../api.js";
import { persist } from "../connection.js";
import { saveSetting, setting } from "../settings.js";

const KEPT_SEATS = 100;

/** @returns {[string, string][]} The oldest first. */
function allSeats() {
  const entries = setting("seats")?.match(/\S+/g) ?? [];
  return entries.map((entry) => /** @type {[string, string]} */ (entry.split("=")));
}

/** @typedef {{room: string} | {tournament: number}} Place */

/** @param {Place} place */
function keyOf(place) {
  return "room" in place ? `r${place.room}` : `t${place.tournament}`;
}

/** @param {Place} place */
export function seatAt(place) {
  return new Map(allSeats()).get(keyOf(place)) ?? null;
}

/**
 * A tournament's secret is the seat at each of its boards.
 * @param {Room | RoomEntry} room
 */
export function placeOf({ room, fixture }) {
  return fixture ? { tournament: fixture.tournament } : { room };
}

/**
 * @param {Place} place
 * @param {string | null} secret
 */
export function keepSeat(place, secret) {
  const others = allSeats().filter(([key]) => key !== keyOf(place));
  const seats = secret ? [...others, [keyOf(place), secret]] : others;
  const entries = seats.slice(-KEPT_SEATS).map((seat) => seat.join("="));
  saveSetting("seats", entries.join(" "));
}

/**
 * Asks with a secret of its own, which is kept first, so that a lost answer does not lose the seat.
 * @param {Place} place
 * @param {(secret: string) => Promise<unknown>} ask
 * @param {AbortSignal} signal
 */
export async function askForSeat(place, ask, signal) {
  const [held, bytes] = [seatAt(place), [...crypto.getRandomValues(new Uint8Array(16))]];
  const secret = held ?? bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  keepSeat(place, secret);
  try {
    await persist(() => ask(secret), signal);
  } catch (error) {
    if (error instanceof ApiError) keepSeat(place, held);
    throw error;
  }
}
