// The panel while a game is in play: what has just happened, whose turn it is, and what the viewer can do.

import { button, html } from "./dom.js";
import { stepsOf } from "./follow.js";
import { logItems } from "./log.js";
import { heading, questionParts } from "./question.js";
import { GAMES } from "./screen.js";

const LATEST_LINES = 4;

// `view` is the game with the viewer's `seat` and `choices`. `acts` are what its buttons do.
export function turnParts(view, acts) {
  const [title, ...rest] = view.question ? questionParts(view) : waitingParts(view, acts);
  return [latest(view), html("header", {}, title, tools(view, acts)), rest];
}

// The last step stays beside the question, since on a phone the log is out of sight.
function latest(view) {
  const banner = GAMES[view.game].banner?.(view);
  const start = stepsOf(view).at(-1);
  const lines = view.log.filter((line) => line.move >= start && !(banner && line.type === "roll"));
  return [banner, html("ul", { class: "latest" }, logItems(lines, view.names, view.seat).slice(-LATEST_LINES))];
}

function waitingParts(view, acts) {
  const onward = (label, act) => html("div", { class: "moves" }, button(label, act, { class: "primary" }));
  const next = view.waiting_for ?? view.mover;
  const name = view.names[next];
  if (view.may_end_turn) return [heading("Your turn is done"), onward("End turn", acts.endTurn)];
  if (next === null) return [heading("Counting the points")];
  if (view.isForNeighbour) return [heading(`Pass the screen to ${name}`), onward(`Show ${name}'s hand`, acts.handOver)];
  if (view.waiting_for === null) return [heading(next === view.seat ? "Your turn goes on" : `${name} is playing`)];
  return [heading(`Waiting for ${name}${view.seats[next].invited ? " to join" : ""}`)];
}

function tools(view, acts) {
  const {
    choices,
    undo: [last],
  } = view;
  const cancelled = GAMES[view.game].cancellable?.(view);
  const mayGoBack = choices.narrowed || choices.draft?.isOptional;
  return html(
    "div",
    { class: "row tools" },
    mayGoBack && button("Back", () => choices.change({ narrowed: null, draft: null })),
    cancelled && button("Cancel this bird", () => acts.takeBack(cancelled)),
    !mayGoBack && last && last !== cancelled && button("Take back", () => acts.takeBack(last)),
    view.moves.length > 1 && button(choices.isThinking ? "Thinking…" : "Hint", acts.hint, { "data-key": "hint" }),
    view.waiting_for === null && button("Skip ahead", acts.skip, { "data-key": "skip" }),
  );
}
