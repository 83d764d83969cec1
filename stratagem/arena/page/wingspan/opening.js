// The opening hand, chosen all at once: birds, foods and a bonus card.

import { button, card, counted, html, pressable } from "../dom.js";
import { birdCard, bonusCard } from "./cards.js";
import { icon } from "./icons.js";

const FOODS = ["invertebrate", "seed", "fish", "fruit", "rodent"];
const NOTHING_CHOSEN = { birds: [], food: FOODS, bonus: null };

// Only while no part of it has been chosen, as a program might have done.
export function isOpening({ state, seat, choices }) {
  const keeps = choices.moves.filter((move) => move.type === "keep");
  return keeps.length > 0 && state.decision.powerOf === null && keeps.length === state.players[seat].birdCards.length;
}

export function openingHand({ state, seat, choices }) {
  const kept = choices.draft ?? NOTHING_CHOSEN;
  const player = state.players[seat];
  const toggled = (names, name) => (names.includes(name) ? names.filter((each) => each !== name) : [...names, name]);
  function keepable(node, name, isKept, changes) {
    node.classList.add("keepable", "repeats");
    node.append(html("span", { class: "mark", "aria-hidden": "true" }, isKept ? "✓ Kept" : "Not kept"));
    const toggle = () => choices.change({ draft: { ...kept, ...changes } });
    return pressable(node, toggle, { "aria-pressed": String(isKept), "data-key": name });
  }
  const birds = player.birdCards.map((bird) =>
    keepable(birdCard(bird), bird.name, kept.birds.includes(bird.name), { birds: toggled(kept.birds, bird.name) }),
  );
  const foods = FOODS.map((food) =>
    keepable(html("div", { class: "ration" }, icon(food), food), food, kept.food.includes(food), {
      food: toggled(kept.food, food),
    }),
  );
  const bonuses = player.offeredBonusCards.map((bonus) =>
    keepable(bonusCard(bonus), bonus.name, kept.bonus === bonus.name, { bonus: bonus.name }),
  );
  return card(
    "Your opening hand: press a card or a food to keep it or give it up",
    { class: "opening" },
    html("div", { class: "cards hand" }, birds),
    html("div", { class: "cards hand" }, bonuses, foods),
  );
}

export function openingForm(game) {
  if (!isOpening(game)) return null;
  const { birds, food, bonus } = game.choices.draft ?? NOTHING_CHOSEN;
  const dealt = game.state.players[game.seat].birdCards.length;
  const notation = [
    ...birds.map((name) => `keep ${name}`),
    ...(birds.length < Math.min(dealt, FOODS.length) ? ["pass"] : []),
    ...FOODS.filter((each) => !food.includes(each)).map((each) => `spend ${each}`),
    `keep ${bonus}`,
  ];
  const lack = lacking(birds.length, food.length, bonus);
  const label = `Keep ${counted(birds.length, "bird")}, ${food.length} food and ${bonus ?? "a bonus card"}`;
  return [
    html("p", { class: "lack", role: "status" }, lack),
    html(
      "div",
      { class: "moves" },
      button(label, () => game.choices.send({ notation }), { class: "primary", disabled: Boolean(lack) }),
    ),
  ];
}

function lacking(birds, foods, bonus) {
  const over = birds + foods - FOODS.length;
  if (birds > FOODS.length) return `Keep at most ${FOODS.length} birds.`;
  if (over)
    return over > 0 ? `Give up ${over} more food, or keep fewer birds.` : `Keep ${-over} more food, or more birds.`;
  return bonus ? "" : "Choose a bonus card.";
}
