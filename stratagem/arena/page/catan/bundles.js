// Forms in which a person counts out cards: an offer of any for any others, and a discard.

import { button, counted, html, listed } from "../dom.js";

const MOST_ASKED = 19;

export const NEW_OFFER = { isOptional: true, give: {}, get: {} };

const entriesOf = (bundle) => Object.entries(bundle).filter(([, count]) => count);
const words = (bundle) => entriesOf(bundle).map(([resource, count]) => `${count} ${resource}`);
const size = (bundle) => Object.values(bundle).reduce((sum, count) => sum + count, 0);

// A button for each resource adds a card to one side of the draft, as long as `mayAdd` allows.
function side(choices, draft, name, title, hand, mayAdd) {
  const adder = (resource) => {
    const count = draft[name][resource] ?? 0;
    const add = () => choices.change({ draft: { ...draft, [name]: { ...draft[name], [resource]: count + 1 } } });
    return button([html("b", {}, count || "+"), resource], add, {
      class: `resource repeats ${resource}${count ? "" : " none"}`,
      disabled: !mayAdd(resource, count),
      "aria-label": `${title} ${resource}: ${count}`,
      "data-key": `${name} ${resource}`,
    });
  };
  return html(
    "div",
    { class: "bundle", role: "group", "aria-label": title },
    html("strong", {}, title),
    Object.keys(hand).map(adder),
  );
}

const submit = (label, choices, notation, isReady, blank) =>
  html(
    "div",
    { class: "moves submit" },
    button(label, () => choices.send({ notation }), { class: "primary", disabled: !isReady }),
    button("Clear", () => choices.change({ draft: blank }), { "data-key": "clear" }),
  );

export function offerForm({ state, seat, choices }) {
  const { draft } = choices;
  const hand = state.players[seat].resources;
  const [given, asked] = [words(draft.give), words(draft.get)];
  const isReady = given.length > 0 && asked.length > 0;
  const label = isReady ? `Offer ${listed(given)} for ${listed(asked)}` : "Pick cards to give and to get";
  return [
    side(choices, draft, "give", "Give", hand, (resource, count) => count < hand[resource] && !draft.get[resource]),
    side(choices, draft, "get", "Get", hand, (resource, count) => count < MOST_ASKED && !draft.give[resource]),
    submit(label, choices, [`offer ${given.join(" ")} for ${asked.join(" ")}`], isReady, NEW_OFFER),
  ];
}

export function discardForm({ state, seat, choices }) {
  const draft = choices.draft ?? { give: {} };
  const { resources: hand, toDiscard } = state.players[seat];
  const left = toDiscard - size(draft.give);
  const notation = entriesOf(draft.give).flatMap(([resource, count]) => Array(count).fill(`discard ${resource}`));
  const label = left
    ? `Pick ${counted(left, left < toDiscard ? "more card" : "card")}`
    : `Discard ${listed(words(draft.give))}`;
  return [
    side(choices, draft, "give", "Lose", hand, (resource, count) => left > 0 && count < hand[resource]),
    submit(label, choices, notation, !left, null),
  ];
}
