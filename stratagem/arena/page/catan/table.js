// Draws a table of Catan.

import { button, card, counted, html, scrolling, table } from "../dom.js";
import { nameOf } from "../log.js";
import { island } from "./island.js";

const COSTS = {
  Road: ["brick", "lumber"],
  Settlement: ["brick", "lumber", "wool", "grain"],
  City: ["grain", "grain", "ore", "ore", "ore"],
  "Development card": ["wool", "grain", "ore"],
};

export function drawTable(game) {
  const { state, seat } = game;
  return html(
    "div",
    { class: "catan" },
    seat !== null && hand(state.players[seat], seat),
    sea(game),
    card(
      `${state.pointsToWin} points win`,
      { class: "standings" },
      standings(game),
      html("p", { class: "quiet" }, `${counted(state.deckSize, "development card")} left.`),
    ),
    card(
      "Costs",
      { class: "costs" },
      html(
        "dl",
        {},
        Object.entries(COSTS).map(([build, cards]) => [
          html("dt", {}, build),
          html(
            "dd",
            {},
            cards.map((name) => html("span", { class: `tag ${name}` }, name)),
          ),
        ]),
      ),
    ),
  );
}

function sea({ state, choices, look, lookAt, isReplay }) {
  function zoom() {
    lookAt({ isZoomed: !look.isZoomed });
    const view = document.querySelector(".island");
    view.scrollTo((view.scrollWidth - view.clientWidth) / 2, (view.scrollHeight - view.clientHeight) / 2);
  }
  return html(
    "section",
    { class: "card sea" },
    scrolling(
      "The board",
      look.isZoomed ? "island zoomed" : "island",
      island(state, choices, Boolean(choices.hint || isReplay)),
    ),
    button(look.isZoomed ? "Zoom out" : "Zoom in", zoom, { class: "zoom", "data-key": "zoom" }),
  );
}

function hand(player, seat) {
  const resources = Object.entries(player.resources).map(([name, count]) =>
    html(
      "span",
      { class: `resource ${name}${count ? "" : " none"}` },
      html("b", {}, count),
      name,
      player.rates[name] < 4 && html("small", {}, `${player.rates[name]}:1`),
    ),
  );
  const cards = Object.entries(player.cards)
    .filter(([, count]) => count)
    .map(([name, count]) => html("span", { class: "tag" }, name.replaceAll("_", " "), count > 1 && ` × ${count}`));
  return card(
    html("span", { class: `player seat-${seat}` }, `Your hand (${player.colour})`),
    { class: "own" },
    html("div", { class: "resources" }, resources),
    cards.length > 0 && html("div", { class: "row" }, cards),
  );
}

function standings({ state, names, seat: own }) {
  const titled = (count, holds, title) => (holds ? html("strong", { title }, `${count} ★`) : count);
  const rows = state.players.map((player, seat) => [
    html(
      "span",
      { class: `player seat-${seat}${seat === state.active_player ? " now" : ""}`, title: player.colour },
      nameOf(seat, names, own),
    ),
    html("strong", {}, player.points),
    player.resourceCount,
    player.cardCount,
    titled(player.knights, state.largestArmy === seat, "largest army"),
    titled(player.roadLength, state.longestRoad === seat, "longest road"),
  ]);
  return table("The players", [["Player", "Points", "Hand", "Cards", "Knights", "Road"], ...rows]);
}
