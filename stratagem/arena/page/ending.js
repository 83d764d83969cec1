// The panel of a finished game: who won, what each score is made of, and where to go next.

import { html, link, listed, table } from "./dom.js";
import { nameOf } from "./log.js";
import { heading } from "./question.js";
import { GAMES } from "./screen.js";

export function endingParts(game, own) {
  const { game_id: gameId, names, seats, state } = game;
  const order = seats.map((_, seat) => seat).sort((one, other) => seats[one].rank - seats[other].rank);
  const winners = order.filter((seat) => seats[seat].rank === 1 && !seats[seat].removed);
  const player = (seat) =>
    html(
      "span",
      { class: `player seat-${seat}` },
      winners.includes(seat) && html("b", { class: "tag winner" }, "Winner"),
      nameOf(seat, names, own),
    );
  const rows = [
    ["Points", ...order.map(player)],
    ...GAMES[game.game].scoreParts(state).map(([part, points]) => [part, ...order.map((seat) => points[seat])]),
    ["Total", ...order.map((seat) => seats[seat].score)],
  ];
  const isTieBroken = order.some(
    (seat) => seats[seat].rank > 1 && !seats[seat].removed && seats[seat].score === seats[order[0]].score,
  );
  const people = seats.filter((seat) => seat.kind === "human");
  const isAbandoned = people.length > 0 && people.every((seat) => seat.removed);
  return [
    heading(
      verdict(
        winners.map((seat) => nameOf(seat, names, own)),
        winners[0] === own,
      ),
    ),
    table("The scores", rows, { class: "scores" }),
    isTieBroken && html("p", { class: "quiet" }, GAMES[game.game].tieBreak),
    isAbandoned && html("p", { class: "quiet" }, "With no person left, the game was played out quickly."),
    html(
      "div",
      { class: "row" },
      link("Review it", `#/review/${gameId}/${own ?? order[0]}`, "primary"),
      link("Step through it", `#/replay/${gameId}/0${own === null ? "" : `/${own}`}`),
      link("New game", "#/"),
    ),
  ];
}

function verdict(winners, isOwn) {
  if (winners.length > 1) return `${listed(winners)} share the win`;
  return winners.length ? `${winners[0]} ${isOwn ? "win" : "wins"}` : "Nobody wins";
}
