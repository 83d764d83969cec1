// The coach's review of a finished game, for one seat at a time.

import { call } from "./api.js";
import { fill, html, link, scrolling, table } from "./dom.js";

export async function showReview(page, gameId, seat, signal) {
  const game = await call(`games/${gameId}`, { signal });
  const links = game.names.map((name, place) =>
    link(name, `#/review/${gameId}/${place}`, place === seat ? "primary" : ""),
  );
  const status = html("p", { role: "status" }, "Going through the decisions, which can take a minute.");
  const body = html("div", { class: "fields" });
  const choices = html("div", { class: "row" }, links, link("Back to the game", `#/games/${gameId}`));
  fill(page, html("section", { class: "card review" }, html("h1", {}, "Review"), choices, status, body));

  const { page: parts, reviews } = await call(`games/${gameId}/review?seat=${seat}`, { signal });
  const [own] = parts.seats;
  const { removed } = game.seats[seat];
  const plot = (src, alt) => scrolling(alt, "", html("img", { src, alt }));
  const mistake = ([first, ...rest], place) =>
    html(
      "li",
      {},
      html("strong", {}, first),
      rest.map((line) => html("p", {}, line)),
      link("See that position", `#/replay/${gameId}/${reviews[0].mistakes[place].move - 1}/${seat}`),
    );
  status.textContent = own.summary;
  fill(
    body,
    removed &&
      html(
        "p",
        { class: "warning" },
        `${game.names[seat]} went out (${removed}). The random moves made for them after that are counted too.`,
      ),
    plot(parts.plot, "Each player's chance of winning, round by round, with the mistakes numbered"),
    table("Luck", parts.luck),
    html("h2", {}, own.heading),
    plot(own.plot, "What luck and decisions had each brought this player, round by round"),
    html("ol", {}, own.mistakes.map(mistake)),
    html("p", { class: "quiet" }, parts.method),
  );
}
