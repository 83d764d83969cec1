// A game as it goes, from a person's seat or as a spectator.

import { call, explained } from "./api.js";
import { Choices } from "./choices.js";
import { fill, html, notice, refill } from "./dom.js";
import { endingParts } from "./ending.js";
import { Follower, paceField } from "./follow.js";
import { logText } from "./log.js";
import { moveFocus } from "./question.js";
import { GAMES, Screen, removals } from "./screen.js";
import { invitations, waysOut } from "./seat_links.js";
import { SeatError, forgetSeat, seatsOf, secretsOf } from "./seats.js";
import { turnParts } from "./turn.js";

const MOST_ANNOUNCED = 20;
const NEAREST = { block: "nearest", inline: "nearest" };

// A screen that is passed round shows no hand until its player asks for it.
export async function showGame(page, gameId, wantedSeat, signal) {
  const held = seatsOf(gameId);
  const seat = wantedSeat ? Number(wantedSeat) : held.length === 1 ? held[0] : null;
  if (seat !== null && !held.includes(seat))
    throw new SeatError("This browser does not hold that seat. Only its link opens it.");
  const secret = secretsOf(gameId)[seat];
  const path = seat === null ? `games/${gameId}` : `games/${gameId}/seats/${seat}`;
  const ask = (tail, body) => call(path + tail, { secret, body, signal });
  try {
    const first = await ask("");
    await new LiveGame(page, seat, held, ask, signal).follower.run(first);
  } catch (error) {
    if (error.status !== 403 || seat === null) throw error;
    forgetSeat(gameId, seat);
    throw new SeatError("This seat has been taken by its link, in another browser.");
  }
}

class LiveGame {
  constructor(page, seat, held, ask, signal) {
    Object.assign(this, { seat, held, ask, screen: new Screen(page, seat) });
    this.follower = new Follower(ask, seat, (game) => this.show(game), signal);
    this.announcer = html("div", { class: "unseen", role: "log", "aria-label": "News" });
    page.append(this.announcer);
    this.screen.panel.addEventListener("keydown", moveFocus);
  }

  show(game) {
    const { screen, seat, game: before } = this;
    if (seat !== null && this.isForNeighbour(game)) return location.replace(`#/games/${game.game_id}`);
    const asked = (each) => each && JSON.stringify([each.move_count, each.moves, each.may_end_turn]);
    const isNew = asked(game) !== asked(before);
    const isAsked = seat !== null && game.waiting_for === seat;
    Object.assign(this, { game, isSending: false });
    if (isNew)
      this.choices = new Choices(
        game.moves,
        (order) => this.move(order),
        () => this.draw(),
      );
    if (isNew && isAsked) screen.look.mat = null;
    document.title = `${isAsked ? "Your move · " : ""}Stratagem`;
    this.draw(isNew);
    if (isNew) screen.board.querySelector(".choosable")?.scrollIntoView(NEAREST);
    if (isNew && game.result) screen.panel.scrollIntoView(NEAREST);
    if (before) this.announce(before.move_count, isNew);
    if (!before || game.result || this.isPlaying(game) !== this.isPlaying(before)) {
      const leaving = this.isPlaying(game) && waysOut(game.game_id, seat, this.acts.resign);
      fill(screen.extras, !game.result && paceField(), leaving);
    }
  }

  isForNeighbour(game) {
    return game.waiting_for !== this.seat && this.held.includes(game.waiting_for);
  }

  isPlaying(game) {
    return this.seat !== null && !game.result && !game.seats[this.seat].removed;
  }

  // Focus that is lost goes to the heading, and never to a move: a key that is pressed twice must not make two.
  draw(isNew = false) {
    const { screen, game, seat } = this;
    if (isNew && screen.panel.contains(document.activeElement)) document.activeElement.blur();
    screen.draw(game, this.choices);
    const view = { ...game, seat, choices: this.choices, isForNeighbour: this.isForNeighbour(game) };
    const parts = game.result ? endingParts(game, seat) : [turnParts(view, this.acts), invitations(game)];
    refill(screen.panel, parts, removals(game, seat));
    screen.panel.classList.toggle("over", Boolean(game.result));
    screen.panel.dataset.revision = game.revision;
    const hasNews = game.waiting_for !== null || game.result;
    if (hasNews && document.activeElement === document.body)
      screen.panel.querySelector("h1").focus({ preventScroll: true });
  }

  announce(shown, isNew) {
    const { game, seat, announcer } = this;
    const news = logText(
      game.log.filter((line) => line.move > shown),
      game.names,
      seat,
    );
    const isUnheard = isNew && game.question && !this.screen.panel.contains(document.activeElement);
    if (news || isUnheard) announcer.append(html("p", {}, news, isUnheard && ` ${game.question.text}`));
    while (announcer.children.length > MOST_ANNOUNCED) announcer.firstChild.remove();
  }

  acts = {
    endTurn: () => this.send("/end-turn", {}),
    takeBack: ({ move_count }) => this.send("/undo", { move_count }),
    resign: () => this.send("/resign", {}),
    hint: () => this.hint(),
    skip: () => this.follower.skip(),
    handOver: () => location.replace(`#/games/${this.game.game_id}/${this.game.waiting_for}`),
  };

  move(order) {
    return this.send("/moves", { ...order, revision: this.game.revision });
  }

  async send(tail, body) {
    if (this.isSending) return;
    this.isSending = true;
    this.follower.stepTime = performance.now();
    if (!(await this.tried(tail, body))) this.isSending = false;
  }

  async hint() {
    const { choices, game } = this;
    if (choices.isThinking) return;
    choices.change({ isThinking: true });
    const hint = await this.tried("/hint?explain=true");
    const shown = hint && { hint, narrowed: null, draft: GAMES[game.game].draftOf?.(hint) };
    choices.change({ isThinking: false, ...shown });
  }

  async tried(tail, body) {
    notice(null);
    try {
      return await this.ask(tail, body);
    } catch (error) {
      if (error.name !== "AbortError") notice(explained(error));
      return null;
    }
  }
}
