// The coach's review of a finished game, for one seat at a time.

import { call } from "./api.js";
import { fill, html, table } from "./dom.js";
import { namesOf } from "./screen.js";

export async function showReview(page, gameId, seat, signal) {
  const game = await call(`games/${gameId}`, { signal });
  const links = namesOf(game).map((name, place) =>
    html("a", { class: place === seat ? "button primary" : "button", href: `#/review/${gameId}/${place}` }, name));
  const body = html("div", { role: "status" }, "Going through the decisions, which takes some seconds.");
  const back = html("a", { class: "button", href: `#/games/${gameId}` }, "Back to the game");
  fill(page, html("section", { class: "card review" }, html("h1", {}, "Review"), html("div", { class: "row" }, links, back), body));

  const { page: parts } = await call(`games/${gameId}/review?seat=${seat}`, { signal });
  const [own] = parts.seats;
  const { removed } = game.seats[seat];
  fill(body,
    html("img", { src: parts.plot, alt: "Each player's chance of winning, round by round, with the mistakes numbered" }),
    table(parts.luck),
    html("h2", {}, own.heading),
    removed && html("p", { class: "warning" }, `This player went out (${removed}). The random moves made for them after that are counted too.`),
    html("p", {}, own.summary),
    html("img", { src: own.plot, alt: "What luck and decisions had each brought this player, round by round" }),
    html("ol", {}, own.mistakes.map(([first, ...rest]) =>
      html("li", {}, html("strong", {}, first), rest.map((line) => html("div", {}, line))))),
    html("p", { class: "quiet" }, parts.method));
}
