// Lists the games a page at a time, with this browser's own first.

import { call, explained, request } from "./api.js";
import { button, confirmed, fill, html, link, listed, notice } from "./dom.js";
import { newGameForm } from "./new_game.js";
import { forgetGame, myGames, seatsOf, secretsOf } from "./seats.js";

const PAGE_SIZE = 10;
const MOST_LISTED_FIRST = 800;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export async function showLobby(page, number, signal) {
  const catalog = await call("catalog", { signal });
  const list = html("section", { class: "card" });

  async function showList() {
    const first = myGames().slice(-MOST_LISTED_FIRST).join(",");
    const answer = await request(`games?count=${PAGE_SIZE}&skip=${(number - 1) * PAGE_SIZE}&first=${first}`, {
      signal,
    });
    const total = Number(answer.headers.get("x-total-count"));
    const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
    const games = await answer.json();
    if (number > pages) return location.replace(`#/lobby/${pages}`);
    fill(
      list,
      html("h2", {}, total ? `Games (${total})` : "No games yet"),
      html(
        "ul",
        { class: "games" },
        games.map((game) => gameItem(game, catalog[game.game].title, showList)),
      ),
      pages > 1 && pager(number, pages),
    );
  }

  await showList();
  const form = html("section", { class: "card" }, html("h1", {}, "New game"), newGameForm(catalog));
  fill(page, html("div", { class: "lobby" }, form, list));
  if (location.hash.startsWith("#/lobby")) list.scrollIntoView({ block: "nearest" });
}

const pager = (number, pages) =>
  html(
    "nav",
    { class: "row pager", "aria-label": "Pages" },
    number > 1 && link("Previous", `#/lobby/${number - 1}`, "repeats"),
    html("span", {}, `Page ${number} of ${pages}`),
    number < pages && link("Next", `#/lobby/${number + 1}`, "repeats"),
  );

function gameItem(game, title, onDeleted) {
  const mine = seatsOf(game.game_id);
  const players = game.seats.map((seat, place) => [
    place > 0 && " · ",
    html(seat.rank === 1 ? "strong" : "span", {}, game.names[place], game.result && `: ${seat.score}`),
  ]);
  const name = `the game of ${title} between ${listed(game.names)}`;
  const isPlayedElsewhere =
    !game.result &&
    game.seats.some((seat, place) => seat.kind === "human" && !seat.removed && !seat.invited && !mine.includes(place));

  async function remove() {
    if (!(await confirmed(`Delete ${name}? It cannot be brought back.`, "Delete"))) return;
    try {
      await call(`games/${game.game_id}`, {
        method: "DELETE",
        secret: Object.values(secretsOf(game.game_id)).join(","),
      });
      forgetGame(game.game_id);
      await onDeleted();
    } catch (error) {
      notice(explained(error));
    }
  }

  return html(
    "li",
    {},
    html(
      "a",
      { href: `#/games/${game.game_id}` },
      html(
        "span",
        { class: "row" },
        html("strong", {}, title),
        mine.length > 0 && html("span", { class: "tag mine" }, "yours"),
        html("span", { class: `tag ${game.status}` }, game.result ? "finished" : "in play"),
        html("time", { class: "quiet", datetime: game.created }, DATE.format(new Date(game.created))),
      ),
      html("span", {}, players),
    ),
    !isPlayedElsewhere && button("Delete", remove, { "aria-label": `Delete ${name}` }),
  );
}
