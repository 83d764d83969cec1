// What a live game and a replay share: the table on one side, and a panel with the log on the other.

import { catan } from "./catan/game.js";
import { card, fill, html, refill, scrolling } from "./dom.js";
import { logItems } from "./log.js";
import { wingspan } from "./wingspan/game.js";

export const GAMES = { catan, wingspan };

export class Screen {
  // A spectator's seat is null.
  constructor(page, seat) {
    this.seat = seat;
    this.board = html("div", { class: "board" });
    this.panel = html("section", { class: "card panel", "aria-label": "The turn" });
    this.extras = html("div", { class: "fields" });
    this.entries = html("ol");
    this.look = {}; // how the table is being looked at, such as its zoom
    const log = scrolling("The log", "log", this.entries);
    const side = html(
      "div",
      { class: "side" },
      this.panel,
      card("What has happened", { class: "history" }, log, this.extras),
    );
    fill(page, html("div", { class: "game" }, side, this.board));
  }

  draw(game, choices) {
    const lookAt = (changes) => {
      Object.assign(this.look, changes);
      this.draw(game, choices);
    };
    refill(this.board, GAMES[game.game].table({ ...game, seat: this.seat, choices, look: this.look, lookAt }));
    if (game.log !== this.shownLog) fill(this.entries, logItems(game.log, game.names, this.seat));
    this.shownLog = game.log;
  }
}

export const removals = ({ seats, names }, own) =>
  seats.map(
    ({ removed }, seat) =>
      removed && html("p", { class: "warning" }, `${seat === own ? "You are" : `${names[seat]} is`} out: ${removed}.`),
  );
