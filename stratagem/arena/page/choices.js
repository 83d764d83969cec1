// A person's answer to one question, while they work it out.

import { pressable } from "./dom.js";

export class Choices {
  // `send` posts an order for a move, and `redraw` shows a change.
  constructor(moves, send, redraw) {
    Object.assign(this, { moves, send, redraw });
    this.narrowed = null; // the moves that are left, once a kind or a thing is picked
    this.hint = null;
    this.draft = null; // whatever a game's own form has been told so far
  }

  get offered() {
    return this.narrowed ?? this.moves;
  }

  get hinted() {
    return this.moves[this.hint?.move];
  }

  change(changes) {
    Object.assign(this, changes);
    this.redraw();
  }

  play(move) {
    this.send({ move: this.moves.indexOf(move) });
  }

  // Makes a button of a thing on the table, while any move is about it. With `asks`, even a lone move is shown first.
  about(node, test, asks = () => false) {
    const moves = this.offered.filter(test);
    if (!moves.length) return node;
    node.classList.add("choosable");
    node.classList.toggle("hinted", moves.includes(this.hinted));
    const isPlain = moves.length === 1 && (this.narrowed || !asks(moves[0]));
    const choose = () => (isPlain ? this.play(moves[0]) : this.change({ narrowed: moves }));
    return pressable(node, choose, { "aria-label": moves.map((move) => move.label).join(", or ") });
  }
}

export const NO_CHOICES = new Choices([]);
