// Keeps up with a game. The arena plays as fast as it can, and the page shows the others' steps at the viewer's pace.

import { Refusal, explained } from "./api.js";
import { field, notice, select } from "./dom.js";
import { GAMES } from "./screen.js";

const RETRY_MS = 1500;
const PACES = [
  [2000, "Slow"],
  [900, "Normal"],
  [300, "Fast"],
  [0, "At once"],
];
const MOST_STEPS_SHOWN = 100;
const NOTHING_ASKED = { moves: [], question: null, undo: [], may_end_turn: false, waiting_for: null, result: null };

const pace = () => Number(localStorage.getItem("pace") ?? PACES[1][0]);

export const paceField = () =>
  field(
    "Others' pace",
    select(PACES, pace(), { onchange: (event) => localStorage.setItem("pace", event.target.value) }),
  );

// The moves at which somebody else begins a step that is worth a look of its own.
export const stepsOf = (game, own) =>
  game.log
    .filter((line, place) => line.move !== game.log[place - 1]?.move && line.seat !== null && line.seat !== own)
    .filter((line) => !GAMES[game.game].minorMoves.includes(line.type))
    .map((line) => line.move);

export class Follower {
  constructor(ask, seat, show, signal) {
    Object.assign(this, { ask, seat, show, signal, stepTime: 0, isSkipping: false });
  }

  async run(first) {
    let game = first;
    this.show(game);
    while (!game.result) {
      try {
        const next = await this.ask(this.isCutOff ? "" : `?after=${game.revision}`);
        if (this.isCutOff) notice(null);
        else if (next.revision === game.revision) continue;
        else await this.catchUp(game.move_count, next);
        this.isCutOff = false;
        this.isSkipping &&= next.waiting_for === null;
        this.show((game = next));
      } catch (error) {
        if (this.signal.aborted || (error instanceof Refusal && error.status < 500)) throw error;
        this.isCutOff = true;
        notice(`${explained(error)} Trying again.`);
        await this.sleep(RETRY_MS);
      }
    }
  }

  // Shows the table as it stood before each step, and waits there.
  async catchUp(shown, game) {
    const steps = stepsOf(game, this.seat).filter((move) => move > shown);
    if (steps.length > MOST_STEPS_SHOWN || game.seats[this.seat]?.removed) return;
    for (const move of steps) {
      if (this.isSkipping || document.hidden || !pace()) return;
      if (move - 1 > shown) {
        const moment = await this.ask(`/states/${move - 1}`).catch(() => null); // it may have been taken back
        if (!moment) return;
        const log = game.log.filter((line) => line.move < move);
        this.show({ ...game, ...NOTHING_ASKED, ...moment, log, mover: moment.state.decision.seat });
      }
      await this.sleep(this.stepTime + pace() - performance.now());
      this.stepTime = performance.now();
    }
  }

  // Goes on without waiting, until a person is asked.
  skip() {
    this.isSkipping = true;
    this.wake?.();
  }

  async sleep(milliseconds) {
    await new Promise((resolve) => setTimeout((this.wake = resolve), milliseconds));
    this.signal.throwIfAborted();
  }
}
