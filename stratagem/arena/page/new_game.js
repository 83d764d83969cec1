// The form that starts a game.

import { call, explained } from "./api.js";
import { button, field, fill, html, notice, select } from "./dom.js";
import { GAMES } from "./screen.js";
import { keepInvitation, keepSecret } from "./seats.js";

const PAUSE_MS = 450; // without people, so that there is a game to watch
const STRENGTHS = {
  random: "plays at random",
  greedy: "weak",
  evolved: "quick",
  "search-quick": "good",
  search: "strong",
  "search-deep": "strong and slow",
};
const SCREENS = [
  ["own", "One each, joined by a link"],
  ["shared", "One, passed round"],
];

export function newGameForm(catalog) {
  const game = select(
    Object.entries(catalog).map(([name, { title }]) => [name, title]),
    "wingspan",
  );
  const seats = html("div", { class: "fields", onchange: suitSeats });
  const screens = select(SCREENS, "own");
  const screensField = field("Screens", screens);
  const rulesFields = html("div", { class: "fields" });
  const seed = html("input", { inputmode: "numeric", pattern: "\\d{1,15}", placeholder: "random" });
  const addSeat = button("Add a seat", () => seat("search"), { class: "repeats" });
  const dropSeat = button("Remove a seat", () => (seats.lastChild.remove(), suitSeats()), { class: "repeats" });
  const start = html("button", { class: "primary" }, "Start");
  const orders = () => [...seats.children].map(seatOrder);
  let rules;

  function suitSeats() {
    addSeat.disabled = seats.children.length >= catalog[game.value].most_seats;
    dropSeat.disabled = seats.children.length <= 2;
    screensField.hidden = orders().filter((order) => order.human).length < 2;
  }
  function seat(chosen) {
    seats.append(seatFields(seats.children.length + 1, catalog[game.value].players, chosen));
    suitSeats();
  }
  function reset() {
    fill(seats);
    ["human", ...Array(GAMES[game.value].usualRivals).fill("search")].forEach(seat);
    rules = GAMES[game.value].rulesForm();
    fill(rulesFields, rules.fields);
  }
  async function onsubmit(event) {
    event.preventDefault();
    if (start.disabled) return;
    start.disabled = true;
    try {
      const order = { game: game.value, rules: rules.value(), seed: seed.value ? Number(seed.value) : null };
      location.hash = `#/games/${await started(order, orders(), screens.value === "shared")}`;
    } catch (error) {
      notice(explained(error));
      start.disabled = false;
    }
  }

  game.addEventListener("change", reset);
  reset();
  return html(
    "form",
    { class: "fields", onsubmit },
    field("Game", game),
    seats,
    html("div", { class: "row indented" }, addSeat, dropSeat),
    screensField,
    rulesFields,
    field("Seed", seed),
    start,
  );
}

// The first person is whoever fills in the form. Unless they share its screen, the others are invited.
async function started(order, seats, isShared) {
  const own = seats.findIndex((seat) => seat.human);
  const players = seats.map((seat, place) =>
    seat.human ? { ...seat, name: seat.name || "Guest", confirms: true, invited: !isShared && place !== own } : seat,
  );
  const { game_id: gameId, secrets } = await call("games", {
    body: { ...order, players, pause_ms: own < 0 ? PAUSE_MS : 0 },
  });
  secrets.forEach(
    (secret, place) => secret && (players[place].invited ? keepInvitation : keepSecret)(gameId, place, secret),
  );
  if (seats[own]?.name) localStorage.setItem("name", seats[own].name);
  return gameId;
}

function seatFields(number, players, chosen) {
  const computers = players.map((name) => [
    name,
    `Computer: ${name}${name in STRENGTHS ? ` (${STRENGTHS[name]})` : ""}`,
  ]);
  const kind = select([["human", "A person"], ...computers, ["url", "A bot at a URL"]], chosen);
  const detail = html("input", { class: "indented" });
  function showDetail() {
    const isBot = kind.value === "url";
    Object.assign(detail, { value: "", hidden: !isBot && kind.value !== "human", required: isBot });
    Object.assign(detail, { placeholder: isBot ? "http://localhost:8001" : "Name", maxLength: isBot ? 500 : 40 });
    detail.setAttribute("aria-label", `${isBot ? "URL" : "Name"} for seat ${number}`);
  }
  kind.addEventListener("change", showDetail);
  showDetail();
  if (number === 1) detail.value = localStorage.getItem("name") ?? "";
  return html("div", { class: "seat" }, field(`Seat ${number}`, kind), detail);
}

function seatOrder(fields) {
  const kind = fields.querySelector("select").value;
  const detail = fields.querySelector("input").value.trim();
  if (kind === "human") return { human: true, name: detail };
  return kind === "url" ? { url: detail } : { player: kind };
}
