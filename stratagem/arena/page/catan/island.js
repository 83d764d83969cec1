// Draws the island, which is measured in lengths of an edge.

import { svg } from "../dom.js";

const SETTLEMENT = "M-.17 .15v-.2L0-.22l.17.17v.2z";
const CITY = "M-.26 .2v-.34l.14-.16.14.16v.1h.24v.24z";
const ROBBER = "M-.17 .26c0-.2.06-.3.1-.34a.13.13 0 1 1 .14 0c.04.04.1.14.1.34z";
const REACH = 0.29; // of a press round a place

const at = ([x, y], ...children) => svg("g", { transform: `translate(${x} ${y})` }, children);
const line = (from, to, name) => svg("path", { class: name, d: `M${from}L${to}` });

// Browsers will not draw very small type, so text is drawn large and scaled down.
const text = (y, content, name) => svg("text", { transform: `translate(0 ${y}) scale(.01)`, class: name }, content);

const token = (number) =>
  number &&
  svg(
    "g",
    { class: Math.abs(number - 7) === 1 ? "token hot" : "token" },
    svg("circle", { r: 0.35 }),
    text(0.07, number),
    text(0.24, "•".repeat(6 - Math.abs(number - 7)), "small"),
  );

// The coach names corners by number and hexes by letter, so those are shown with `isLabelled`.
export function island(state, choices, isLabelled) {
  const { board, players } = state;
  const points = new Map(board.corners.map(({ id, x, y }) => [id, [x, y]]));
  const middle = (corners) =>
    [0, 1].map((axis) => corners.reduce((sum, id) => sum + points.get(id)[axis], 0) / corners.length);
  const road = ([one, other], name) =>
    line(middle([one, one, one, one, other]), middle([one, other, other, other, other]), name);

  const harbors = board.harbors.map(({ edge, resource }) => {
    const inland = middle(board.hexes.find((hex) => edge.every((id) => hex.corners.includes(id))).corners);
    const spot = middle(edge).map((shore, axis) => inland[axis] + 1.68 * (shore - inland[axis]));
    const sign = [
      svg("circle", { r: 0.36, class: resource ?? "any" }),
      text(resource ? -0.02 : 0.08, resource ? "2:1" : "3:1"),
    ];
    return svg(
      "g",
      { class: "harbor" },
      edge.map((id) => line(points.get(id), spot, "pier")),
      at(spot, sign, resource && text(0.17, resource, "small")),
    );
  });
  const hexes = board.hexes.map((hex) =>
    choices.about(
      svg(
        "g",
        { class: hex.token && hex.token === state.lastRoll ? "hex rolled" : "hex" },
        svg("polygon", { class: hex.resource ?? "desert", points: hex.corners.map((id) => points.get(id)).join(" ") }),
        at(
          middle(hex.corners),
          token(hex.token),
          text(0.62, hex.resource ?? "desert"),
          isLabelled && text(-0.48, hex.id),
          hex.id === state.robber &&
            at([-0.55, 0], svg("path", { class: "robber", d: ROBBER }, svg("title", {}, "robber"))),
        ),
      ),
      (move) => move.hex === hex.id,
    ),
  );
  const roads = players.map((player, seat) =>
    player.roads.map((edge) => [road(edge, "kerb"), road(edge, `road seat-${seat}`)]),
  );
  const buildings = players.map((player, seat) =>
    [
      [player.settlements, SETTLEMENT],
      [player.cities, CITY],
    ].map(([corners, d]) =>
      corners.map((id) => at(points.get(id), svg("path", { class: `building seat-${seat}`, d }))),
    ),
  );
  const spots = choices.offered
    .filter((move) => move.edge || move.corner)
    .map((move) => {
      const spot = at(
        middle(move.edge ?? [move.corner]),
        svg("circle", { class: "reach", r: REACH }),
        svg("circle", { class: "ring", r: move.edge ? 0.15 : 0.21 }),
        svg("title", {}, move.label),
      );
      spot.classList.add("spot", move.type);
      return choices.about(spot, (other) => other === move);
    });
  const numbers = isLabelled && [...points].map(([id, point]) => at(point, text(0.07, id, "small number")));
  return svg(
    "svg",
    { viewBox: "-5.4 -5 10.8 10", role: "group", "aria-label": "The island" },
    harbors,
    hexes,
    roads,
    buildings,
    spots,
    numbers,
  );
}
