// What the page needs to know of Wingspan.

import { field, html, select } from "../dom.js";
import { openingForm } from "./opening.js";
import { SOURCES, drawTable, isPlay } from "./table.js";

const SETS = {
  original: "Original",
  european: "European",
  oceania: "Oceania",
  asia: "Asia",
  "promo-asia": "Asia promos",
  "promo-ca": "Canada promos",
  "promo-europe": "Europe promos",
  "promo-nz": "New Zealand promos",
  "promo-uk": "UK promos",
  "promo-us": "US promos",
};
const GOAL_SIDES = [
  ["green", "Green: points by place"],
  ["blue", "Blue: a point for each"],
];
const WITH_A_CARD = { tuck: "Tuck", give_card: "Give" };

function rulesForm() {
  const boxes = Object.keys(SETS).map((value) =>
    html("input", { type: "checkbox", value, checked: value === "original" }),
  );
  const side = select(GOAL_SIDES, "green");
  const sets = html(
    "fieldset",
    {},
    html("legend", {}, "Birds"),
    boxes.map((box) => html("label", {}, box, SETS[box.value])),
  );
  return {
    fields: [sets, field("Goals", side)],
    value: () => ({ sets: boxes.filter((box) => box.checked).map((box) => box.value), goal_side: side.value }),
  };
}

function groupOf(move) {
  if (isPlay(move)) return "Play a bird";
  return move.card && move.type in WITH_A_CARD && `${WITH_A_CARD[move.type]} ${move.card}`;
}

const scoreParts = ({ players, mat }) =>
  Object.entries(SOURCES)
    .filter(([source]) => source !== "nectar" || mat === "oceania" || players.some(({ score }) => score.nectar))
    .map(([source, name]) => [name, players.map(({ score }) => score[source])]);

export const wingspan = {
  usualRivals: 1,
  minorMoves: ["pass", "spend", "two_for_one", "discard_egg", "keep", "keep_bonus"],
  tieBreak: "Unused food breaks a tie.",
  rulesForm,
  groupOf,
  scoreParts,
  table: drawTable,
  form: openingForm,
  isOnTable: () => true,
  draftOf: (hint) => hint.kept,
  cancellable: ({ state, undo }) =>
    state.decision?.payingFor && undo.find(({ notation }) => notation.startsWith("play ")),
};
