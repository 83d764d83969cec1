// What the page needs to know of Catan.

import { field, html, select } from "../dom.js";
import { logText, nameOf } from "../log.js";
import { NEW_OFFER, discardForm, offerForm } from "./bundles.js";
import { drawTable } from "./table.js";

const GROUPS = {
  road: "Build a road",
  settlement: "Build a settlement",
  city: "Build a city",
  robber: "Choose a hex",
  bank_trade: "Trade with the bank",
  offer: "Offer a trade",
  year_of_plenty: "Play year of plenty",
  monopoly: "Play a monopoly",
};
const ANSWERS = { true: "accepted", false: "refused", null: "yet to answer" };

function rulesForm() {
  const trades = select(
    [
      [true, "Allowed"],
      [false, "Not allowed"],
    ],
    true,
  );
  const points = select(
    [6, 8, 10, 12].map((each) => [each, each]),
    10,
  );
  return {
    fields: [field("Players' trades", trades), field("Points to win", points)],
    value: () => ({ player_trades: trades.value === "true", points_to_win: Number(points.value) }),
  };
}

// This turn's roll with what it brought, and each answer to an offer that is open.
function banner({ state, log, names, seat }) {
  if (!state.lastRoll) return null;
  const roll = log.findLast((line) => line.type === "roll").move;
  const answers = state.answers?.map(
    (answer, place) =>
      place !== state.active_player &&
      html("span", { class: `tag answer-${answer}` }, `${nameOf(place, names, seat)}: ${ANSWERS[answer]}`),
  );
  return [
    html(
      "div",
      { class: "roll" },
      html("b", {}, state.lastRoll),
      html(
        "p",
        {},
        logText(
          log.filter((line) => line.move === roll),
          names,
          seat,
        ),
      ),
    ),
    answers && html("div", { class: "row answers" }, answers),
  ];
}

function form(game) {
  if (game.state.phase === "discard") return discardForm(game);
  return game.choices.draft ? offerForm(game) : null;
}

const scoreParts = ({ players, longestRoad, largestArmy }) => [
  ["Settlements", players.map((player) => player.settlements.length)],
  ["Cities", players.map((player) => 2 * player.cities.length)],
  ["Longest road", players.map((_, seat) => 2 * (seat === longestRoad))],
  ["Largest army", players.map((_, seat) => 2 * (seat === largestArmy))],
  ["Point cards", players.map((player) => player.cards.victory_point)],
];

export const catan = {
  usualRivals: 3,
  minorMoves: ["accept", "refuse", "discard", "end_turn", "withdraw"],
  tieBreak: "A game is won only on the winner's own turn.",
  rulesForm,
  banner,
  form,
  scoreParts,
  table: drawTable,
  groupOf: (move) => GROUPS[move.type],
  isOnTable: (move) => Boolean(move.edge || move.corner || move.hex),
  openGroup: ([move]) => (move.type === "offer" ? { draft: NEW_OFFER } : null),
};
