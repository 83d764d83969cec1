// Draws birds and bonus cards.

import { html } from "../dom.js";
import { icon } from "./icons.js";

export const bonusCard = (card) =>
  html(
    "div",
    { class: "bonus" },
    html("strong", {}, card.name),
    html("p", {}, card.description),
    "count" in card && html("small", {}, `So far: ${card.count}`),
  );

// `slot` is its place on a mat, if it has been played.
export function birdCard(card, slot) {
  const foods = Object.entries(card.cost).flatMap(([food, count]) => Array.from({ length: count }, () => icon(food)));
  const cost = card.costIsChoice ? foods.flatMap((food, place) => (place ? ["/", food] : [food])) : foods;
  const homes = Object.keys(card.habitat)
    .filter((habitat) => card.habitat[habitat])
    .map(icon);
  const eggs = Array.from({ length: Math.max(card.eggCapacity, slot?.eggs ?? 0) }, (_, egg) =>
    html("i", { class: slot?.eggs > egg && "laid" }),
  );
  const power = card.color === "brown" && slot ? card.powerText.replace("When activated: ", "") : card.powerText;
  return html(
    "div",
    { class: "bird" },
    html("div", { class: "name" }, html("strong", {}, card.name), html("b", { title: "points" }, card.victoryPoints)),
    !slot && html("div", { class: "facts" }, html("span", {}, homes), html("span", {}, cost.length ? cost : "free")),
    html(
      "div",
      { class: "facts" },
      html(
        "span",
        { class: "eggs", role: "img", "aria-label": `${slot?.eggs ?? 0} of ${card.eggCapacity} eggs` },
        eggs,
      ),
      html("small", {}, `${card.nest === "wild" ? "star" : card.nest} · ${card.wingspan ?? "any"} cm`),
    ),
    slot &&
      html(
        "div",
        { class: "kept" },
        slot.tuckedCards > 0 && html("span", {}, `${slot.tuckedCards} tucked`),
        slot.cachedFood > 0 && html("span", {}, `${slot.cachedFood} cached`),
        slot.copiedBonusCard && html("span", {}, `copies ${slot.copiedBonusCard.name}`),
      ),
    power && html("p", { class: `power ${card.color}` }, power),
  );
}
