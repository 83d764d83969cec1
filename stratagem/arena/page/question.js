// The panel while a person is asked: the question, what asks it, and the answers.

import { button, html } from "./dom.js";
import { GAMES } from "./screen.js";

const DECLINING = ["end_turn", "pass", "refuse", "withdraw"];

export function questionParts(view) {
  const {
    choices,
    question: { text, asker, rule },
  } = view;
  const form = GAMES[view.game].form(view);
  return [
    heading(text),
    html(
      "div",
      { class: "asked", "data-key": "asked" },
      html("p", { class: "asker" }, html("strong", {}, asker), `: ${rule}`),
      choices.hint && hintText(choices.hint),
      form ?? answers(GAMES[view.game], choices),
    ),
  ];
}

// The reason gets a line of its own.
function hintText({ text, reason }) {
  const lines = reason ? text.split(reason).join(`\n${reason}\n`) : text;
  return html("p", { class: "reason", role: "status" }, html("strong", {}, "Hint: "), lines);
}

export const heading = (text) => html("h1", { tabindex: "-1", "data-key": "heading" }, text);

// Moves of a numerous kind stand behind one button. Giving up the turn or the chance comes last.
function answers({ groupOf, openGroup, isOnTable }, choices) {
  const groups = new Map();
  const rank = (move) => (move === choices.hinted ? -1 : Number(DECLINING.includes(move.type)));
  for (const move of choices.offered.toSorted((one, other) => rank(one) - rank(other))) {
    const group = (!choices.narrowed && move !== choices.hinted && groupOf(move)) || move;
    groups.set(group, [...(groups.get(group) ?? []), move]);
  }
  const opener = (group, moves) =>
    button([`${group}…`, isOnTable(moves[0]) && html("small", {}, "or press what is ringed on the table")], () =>
      choices.change(openGroup?.(moves) ?? { narrowed: moves }),
    );
  return html(
    "div",
    { class: "moves" },
    [...groups].map(([group, moves]) => (moves.length > 1 ? opener(group, moves) : answer(moves[0], choices))),
  );
}

function answer(move, choices) {
  const kind = move === choices.hinted ? "hinted" : DECLINING.includes(move.type) && "declining";
  return button([move.label, move.note && html("small", {}, move.note)], () => choices.play(move), { class: kind });
}

// The arrow keys go through the answers.
export function moveFocus(event) {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  const buttons = [...event.currentTarget.querySelectorAll(":is(.asked, .moves) button:enabled")];
  if (!step || !buttons.length || event.target.matches("input")) return;
  event.preventDefault();
  const place = buttons.indexOf(document.activeElement);
  buttons.at((place < 0 ? Math.min(0, step) : place + step) % buttons.length).focus();
}
