// A game as it goes, from a person's seat or as a spectator.

import { call, explained } from "./api.js";
import { Choices } from "./choices.js";
import { button, confirmed, field, fill, html, notice, refill } from "./dom.js";
import { endingParts } from "./ending.js";
import { Follower, paceField, stepsOf } from "./follow.js";
import { logItems, logText } from "./log.js";
import { heading, moveFocus, questionParts } from "./question.js";
import { GAMES, Screen, removals } from "./screen.js";
import { SeatError, forgetSeat, invitationsOf, seatLink, seatsOf, secretsOf } from "./seats.js";

const MOST_ANNOUNCED = 20;
const LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

// A screen that is passed round shows no hand until its player asks for it.
export async function showGame(page, gameId, wantedSeat, signal) {
  const held = seatsOf(gameId);
  const seat = wantedSeat ? Number(wantedSeat) : held.length === 1 ? held[0] : null;
  if (seat !== null && !held.includes(seat)) throw new SeatError("This browser does not hold that seat. Only its link opens it.");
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
    if (isNew) this.choices = new Choices(game.moves, (order) => this.move(order), () => this.draw());
    if (isNew && isAsked) screen.look.mat = null;
    document.title = `${isAsked ? "Your move · " : ""}Stratagem`;
    this.draw(isNew);
    if (isNew && isAsked && game.question) screen.board.querySelector(".choosable")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (isNew && game.result) screen.panel.scrollIntoView({ block: "nearest" });
    if (before) this.announce(before.move_count, isNew);
    if (!before || this.isPlaying(game) !== this.isPlaying(before)) fill(screen.extras, this.extras());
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
    const [title, ...parts] = game.result ? endingParts(game, seat) : this.turnParts();
    const header = html("header", {}, title, !game.result && this.tools());
    refill(screen.panel, !game.result && this.latest(), header, parts, this.invitations(), removals(game, seat));
    screen.panel.classList.toggle("over", Boolean(game.result));
    screen.panel.dataset.revision = game.revision;
    const hasNews = game.waiting_for !== null || game.result;
    if (hasNews && document.activeElement === document.body) screen.panel.querySelector("h1").focus({ preventScroll: true });
  }

  announce(shown, isNew) {
    const { game, seat, announcer } = this;
    const news = logText(game.log.filter((line) => line.move > shown), game.names, seat);
    const call = isNew && game.question && !this.screen.panel.contains(document.activeElement) ? ` ${game.question.text}` : "";
    if (news || call) announcer.append(html("p", {}, news + call));
    while (announcer.children.length > MOST_ANNOUNCED) announcer.firstChild.remove();
  }

  // The last step stays beside the question, since on a phone the log is out of sight.
  latest() {
    const { game, seat } = this;
    const banner = GAMES[game.game].banner?.({ ...game, seat });
    const start = stepsOf(game).at(-1);
    const lines = game.log.filter((line) => line.move >= start && !(banner && line.type === "roll"));
    return [banner, lines.length > 0 && html("ul", { class: "latest" }, logItems(lines, game.names, seat).slice(-4))];
  }

  turnParts() {
    const { game, seat } = this;
    if (game.question) return questionParts(game, seat, this.choices);
    if (game.may_end_turn) {
      const end = button("End turn", () => this.send("/end-turn", {}), { class: "primary" });
      return [heading("Your turn is done"), html("div", { class: "moves" }, end)];
    }
    const next = game.waiting_for ?? game.mover;
    if (next === null) return [heading("Counting the points")];
    const name = game.names[next];
    if (this.isForNeighbour(game)) {
      const open = button(`Show ${name}'s hand`, () => location.replace(`#/games/${game.game_id}/${next}`), { class: "primary" });
      return [heading(`Pass the screen to ${name}`), html("div", { class: "moves" }, open)];
    }
    if (game.waiting_for === null) return [heading(next === seat ? "Your turn goes on" : `${name} is playing`)];
    return [heading(`Waiting for ${name}${game.seats[next].invited ? " to join" : ""}`)];
  }

  tools() {
    const { game, choices } = this;
    const takeBack = (label, { move_count }) => button(label, () => this.send("/undo", { move_count }));
    const cancelled = GAMES[game.game].cancellable?.(game);
    const mayGoBack = choices.narrowed || choices.draft?.isOptional;
    const hint = button(choices.isThinking ? "Thinking…" : "Hint", () => this.hint(), { "data-key": "hint" });
    return html("div", { class: "row tools" },
      mayGoBack && button("Back", () => choices.change({ narrowed: null, draft: null })),
      cancelled && takeBack("Cancel this bird", cancelled),
      !mayGoBack && game.undo.length > 0 && game.undo[0] !== cancelled && takeBack("Take back", game.undo[0]),
      game.moves.length > 1 && hint,
      game.waiting_for === null && button("Skip ahead", () => this.follower.skip(), { "data-key": "skip" }));
  }

  invitations() {
    const { game_id: gameId, names, seats } = this.game;
    const links = Object.entries(invitationsOf(gameId)).filter(([seat]) => seats[seat].invited && !seats[seat].removed)
      .map(([seat, secret]) => linkField(`Send ${names[seat]} this link`, seatLink(gameId, seat, secret)));
    const isLocal = links.length > 0 && LOCAL_HOSTS.includes(location.hostname);
    return [links, isLocal && html("p", { class: "quiet" }, "It opens on this machine only. For others, serve the arena with --host.")];
  }

  extras() {
    const { game, seat } = this;
    const resign = async () => (await confirmed("Resign? You will rank last.", "Resign")) && this.send("/resign", {});
    return [
      !game.result && paceField(),
      this.isPlaying(game) && html("details", {}, html("summary", {}, "Leave this seat"),
        html("div", { class: "fields" },
          linkField("Move it to another browser", seatLink(game.game_id, seat, secretsOf(game.game_id)[seat])),
          button("Resign", resign, { class: "danger" }))),
    ];
  }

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
    choices.change({ isThinking: false, hint, narrowed: null, draft: hint && GAMES[game.game].draftOf?.(hint) });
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

const linkField = (label, value) =>
  field(label, html("input", { readonly: true, value, "data-key": label, onfocus: (event) => event.target.select() }));
