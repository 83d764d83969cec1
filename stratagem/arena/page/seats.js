// The seats that this browser holds, and the invitations that it has made. Both are secrets, by seat.

import { Refusal, call } from "./api.js";

export class SeatError extends Refusal {
  constructor(detail) {
    super(403, detail);
  }
}

const stored = (key) => JSON.parse(localStorage.getItem(key) ?? "{}");
const store = (key, seat, secret) => localStorage.setItem(key, JSON.stringify({ ...stored(key), [seat]: secret }));

export const secretsOf = (gameId) => stored(`seats ${gameId}`);
export const invitationsOf = (gameId) => stored(`invitations ${gameId}`);
export const keepSecret = (gameId, seat, secret) => store(`seats ${gameId}`, seat, secret);
export const keepInvitation = (gameId, seat, secret) => store(`invitations ${gameId}`, seat, secret);
export const forgetSeat = (gameId, seat) => keepSecret(gameId, seat, undefined);
export const forgetGame = (gameId) =>
  ["seats", "invitations"].forEach((kind) => localStorage.removeItem(`${kind} ${gameId}`));

export const seatsOf = (gameId) => Object.keys(secretsOf(gameId)).map(Number);

export const myGames = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith("seats "))
    .map((key) => key.split(" ")[1])
    .filter((gameId) => seatsOf(gameId).length);

export const seatLink = (gameId, seat, secret) => new URL(`#/games/${gameId}/${seat}/${secret}`, location.href).href;

// A link works once: taking the seat changes its secret.
export async function takeSeat(gameId, seat, secret) {
  const path = `games/${gameId}/seats/${seat}`;
  const held = secretsOf(gameId);
  if (seat in held && (await call(path, { secret: held[seat] }).catch(() => null))) return;
  if (Object.keys(held).some((other) => other !== seat)) {
    throw new SeatError("This browser has another seat in that game. Send the link to its player, to open in theirs.");
  }
  try {
    keepSecret(gameId, seat, (await call(`${path}/take`, { body: {}, secret })).secret);
  } catch (error) {
    if (![403, 422].includes(error.status)) throw error;
    throw new SeatError("This link does not open that seat. It has been used already, or it was not copied whole.");
  }
}
