// Small pictures, drawn on a grid of 20 by 20.

import { svg } from "../dom.js";

const PATHS = {
  invertebrate: "M3 13c0-6 5-6 5-2s4 4 4-1 5-5 5 0h-2.6c0-2-.4-2-.4 0 0 8-8.6 7-8.6 1 0-1-.2 0-.2 2z",
  seed: "M10 3c4 3 5 9 0 14-5-5-4-11 0-14z",
  fish: "M2.5 10c3-5 8-5 11-1l4-3v8l-4-3c-3 4-8 4-11-1z",
  fruit: "M10 7c6-2 7 10 0 10S4 5 10 7c0-2 1-3.5 3.5-4 0 2-1.5 3.5-3.5 4z",
  rodent: "M17 13H4c-1-6 5-8 8-5a2 2 0 1 1 2.5 1.5zM4 13c-2 3 3 4 8 3-4 0-7-.5-6.5-3z",
  nectar: "M10 7a3 3 0 1 1 3 3 3 3 0 1 1-3 3 3 3 0 1 1-3-3 3 3 0 1 1 3-3z",
  wild: "M10 3l2 4.7 5 .4-3.8 3.4 1.2 5L10 13.8 5.6 16.5l1.2-5L3 8.1l5-.4z",
  forest: "M10 2.5l5.5 11H11V17H9v-3.5H4.5z",
  grassland: "M4 16l-1-8 4 6 3-11 2 11 5-7-2 9z",
  wetland: "M10 3c3 4 5 6.5 5 9a5 5 0 0 1-10 0c0-2.5 2-5 5-9z",
};

export const icon = (name) =>
  svg(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 20 20", role: "img", "aria-label": name },
    svg("title", {}, name === "wild" ? "any food" : name),
    svg("circle", { cx: 10, cy: 10, r: 10 }),
    svg("path", { d: PATHS[name] }),
  );
