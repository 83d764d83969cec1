// Draws a table of Wingspan. One mat is shown at a time: that of whoever is playing, unless another is picked.

import { button, capital, card, counted, html, scrolling, table } from "../dom.js";
import { nameOf } from "../log.js";
import { birdCard, bonusCard } from "./cards.js";
import { icon } from "./icons.js";
import { isOpening, openingHand } from "./opening.js";

export const SOURCES = {
  birds: "Birds",
  bonusCards: "Bonus cards",
  goals: "Goals",
  eggs: "Eggs",
  cachedFood: "Cached food",
  tuckedCards: "Tucked cards",
  nectar: "Nectar",
};
const ROWS = { forest: "forest", grassland: "grasslands", wetland: "wetlands" };
const EGG_COSTS = [0, 1, 1, 2, 2];
const GREEN_POINTS = ["4 / 1", "5 / 2 / 1", "6 / 3 / 2", "7 / 4 / 3"]; // by place

export const isPlay = (move) => move.type.startsWith("play");

export function drawTable(game) {
  const { state, seat, look } = game;
  const isOwnMove = seat !== null && (game.waiting_for === seat || game.isReplay);
  const shown = look.mat ?? (isOwnMove ? seat : (state.active_player ?? seat ?? 0));
  const shared = html("div", { class: "shared" }, goals(game), supply(game));
  if (isOpening(game))
    return html("div", { class: "wingspan" }, openingHand(game), shared, players(game, shown), mat(game, shown));
  return html(
    "div",
    { class: "wingspan" },
    shared,
    players(game, shown),
    mat(game, shown),
    seat !== null && hand(game),
    discards(state),
  );
}

function players({ state, names, seat, lookAt }, shown) {
  const tab = (player, place) =>
    button(
      [
        html(
          "strong",
          {},
          nameOf(place, names, seat),
          state.active_player === place && html("span", { class: "tag running" }, "playing"),
        ),
        html(
          "small",
          {},
          [
            counted(player.score.total, "point"),
            counted(player.birdCardCount, "card"),
            counted(player.turnsRemaining, "turn"),
          ].join(" · "),
        ),
      ],
      () => lookAt({ mat: place }),
      { class: `seat-${place}`, "aria-pressed": String(place === shown), "data-key": `mat ${place}` },
    );
  return html("div", { class: "players", role: "group", "aria-label": "Whose mat is shown" }, state.players.map(tab));
}

function goals({ state, names, seat }) {
  const title = (goal, round) =>
    html(
      "span",
      { class: round === state.round && state.decision ? "goal now" : "goal", title: goal?.description },
      `${round + 1}. ${goal?.name ?? "no goal"}`,
      goal && state.goalSide === "green" && html("small", {}, GREEN_POINTS[round]),
    );
  const rows = state.players.map(({ goalPoints, goalCounts }, place) => [
    html("span", { class: `player seat-${place}` }, nameOf(place, names, seat)),
    ...state.roundEndGoals.map((goal, round) =>
      round < goalPoints.length
        ? html("strong", {}, counted(goalPoints[round], "point"))
        : goal
          ? goalCounts[round]
          : "",
    ),
  ]);
  return card(
    `Round ${state.round + 1} of 4`,
    {},
    table("Goals", [["Goal", ...state.roundEndGoals.map(title)], ...rows], { class: "goals" }),
  );
}

function supply({ state, choices }) {
  const dice = state.birdFeeder.map((foods) =>
    choices.about(html("span", { class: "die" }, foods.map(icon)), (move) => move.face === foods.join("/")),
  );
  const birds = state.visibleDeckCards.map((bird) =>
    choices.about(birdCard(bird), (move) => move.birdId === bird.birdId, isPlay),
  );
  const deck = choices.about(
    html("div", { class: "deck" }, "Deck", html("small", {}, state.deckSize)),
    (move) => move.birdId === null,
  );
  return html(
    "section",
    { class: "card supply" },
    html("div", { class: "dice" }, html("h2", {}, "Feeder"), dice),
    scrolling("The tray", "cards", birds, deck),
  );
}

const discards = ({ discards: cards }) =>
  html(
    "details",
    { class: "card", "data-key": "discards" },
    html("summary", {}, `Discards: ${cards.length}`, cards.length > 0 && `, with ${cards.at(-1).name} on top`),
    scrolling(
      "The discards",
      "cards",
      cards.toReversed().map((bird) => birdCard(bird)),
    ),
  );

function hand({ state: { players, decision, sharedBonusCards }, seat, choices }) {
  const player = players[seat];
  const isNew = (bird) => !player.birdCards.some((own) => own.birdId === bird.birdId);
  const birds = [...(decision?.cards ?? []).filter(isNew), ...player.birdCards].map((bird) => {
    const node = birdCard(bird);
    if (player.setAside.includes(bird.birdId)) node.append(html("small", {}, "Set aside until the turn ends"));
    return choices.about(node, (move) => move.birdId === bird.birdId, isPlay);
  });
  const paidFor = decision?.seat === seat && decision.payingFor && birdCard(decision.payingFor);
  if (paidFor) paidFor.append(html("small", {}, "Being paid for"));
  const bonuses = [...player.offeredBonusCards, ...player.bonusCards, ...sharedBonusCards].map((bonus) =>
    choices.about(bonusCard(bonus), (move) => move.bonusCard === bonus.name),
  );
  return card("Your hand", {}, html("div", { class: "cards hand" }, paidFor, birds, bonuses));
}

function mat({ state, names, seat: own, choices }, seat) {
  const player = state.players[seat];
  const foods = Object.entries(player.food)
    .filter(([, count]) => count)
    .map(([food, count]) =>
      choices.about(
        html("span", { class: "token" }, icon(food), `${count} ${food}`),
        (move) => seat === own && move.food === food && ["spend", "give", "cache"].includes(move.type),
      ),
    );
  const rows = Object.entries(ROWS).map(([habitat, key], row) =>
    habitatRow(habitat, player.board[key], state.actions[row], (node, test) =>
      choices.about(
        node,
        (move) => (move.type === "power" ? move.seat : own) === seat && move.habitat === habitat && test(move),
        isPlay,
      ),
    ),
  );
  return html(
    "section",
    { class: `card mat seat-${seat}` },
    html(
      "header",
      {},
      html("h2", {}, seat === own ? "Your mat" : `${names[seat]}'s mat`),
      html("span", { class: "food" }, foods.length ? foods : "No food"),
    ),
    html("div", {}, rows),
    seat !== own && html("div", { class: "cards hand" }, player.bonusCards.map(bonusCard)),
  );
}

function habitatRow(habitat, row, actions, about) {
  const free = row.cardSlots.findIndex((slot) => !slot.card && !slot.secondHalfOfSidewaysCard);
  const label = html(
    "div",
    { class: "label" },
    html("strong", {}, icon(habitat), capital(habitat)),
    html("span", {}, capital(actions[free < 0 ? 5 : free])),
    html("small", {}, counted(row.cubes, "cube"), row.cachedNectar > 0 && ` · ${row.cachedNectar} nectar`),
  );
  const cells = row.cardSlots.map((slot, column) => {
    if (slot.secondHalfOfSidewaysCard) return null;
    const cost = column === free && (column ? `costs ${counted(EGG_COSTS[column], "egg")}` : "costs no egg");
    const cell = slot.card
      ? birdCard(slot.card, slot)
      : html("div", { class: column === free ? "empty next" : "empty" }, cost);
    cell.classList.toggle("sideways", Boolean(row.cardSlots[column + 1]?.secondHalfOfSidewaysCard));
    return about(cell, (move) => move.column === column);
  });
  return html(
    "div",
    { class: `habitat ${habitat}` },
    about(label, (move) => !("column" in move)),
    scrolling(`The ${habitat}`, "slots", cells),
  );
}
