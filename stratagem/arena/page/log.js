// Words the log from one viewer's side. A line is what a seat did, or with no seat a whole sentence.

import { html } from "./dom.js";

export const nameOf = (seat, names, own) => (seat === own ? "You" : names[seat]);

// Joins each run of one seat's lines, and counts those that repeat.
function runsOf(lines) {
  const runs = [];
  for (const { seat, text } of lines) {
    if (seat === null || runs.at(-1)?.seat !== seat) runs.push({ seat, deeds: [] });
    const { deeds } = runs.at(-1);
    if (deeds.at(-1)?.text === text) deeds.at(-1).times += 1;
    else deeds.push({ text, times: 1 });
  }
  const worded = ({ text, times }) => (times === 1 ? text : `${text} ${times === 2 ? "twice" : `${times} times`}`);
  return runs.map(({ seat, deeds }) => ({ seat, text: deeds.map(worded).join("; ") }));
}

export const logItems = (lines, names, own) =>
  runsOf(lines).map(({ seat, text }) =>
    seat === null
      ? html("li", { class: "news" }, text)
      : html("li", { class: `seat-${seat}` }, html("strong", {}, nameOf(seat, names, own)), ` ${text}.`),
  );

export const logText = (lines, names, own) =>
  logItems(lines, names, own)
    .map((item) => item.textContent)
    .join(" ");
