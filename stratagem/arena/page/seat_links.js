// The ways in and out of a seat: the links that others join by, moving to another browser, and resigning.

import { button, confirmed, field, html } from "./dom.js";
import { invitationsOf, seatLink, secretsOf } from "./seats.js";

const LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
const LOCAL_NOTE = "It opens on this machine only. For others, serve the arena with --host.";

const linkField = (label, value) =>
  field(label, html("input", { readonly: true, value, "data-key": label, onfocus: (event) => event.target.select() }));

export function invitations({ game_id: gameId, names, seats }) {
  const links = Object.entries(invitationsOf(gameId))
    .filter(([seat]) => seats[seat].invited && !seats[seat].removed)
    .map(([seat, secret]) => linkField(`Send ${names[seat]} this link`, seatLink(gameId, seat, secret)));
  const isLocal = links.length > 0 && LOCAL_HOSTS.includes(location.hostname);
  return [links, isLocal && html("p", { class: "quiet" }, LOCAL_NOTE)];
}

export function waysOut(gameId, seat, resign) {
  const link = linkField("Move it to another browser", seatLink(gameId, seat, secretsOf(gameId)[seat]));
  const ask = async () => (await confirmed("Resign? You will rank last.", "Resign")) && resign();
  const ways = html("div", { class: "fields" }, link, button("Resign", ask, { class: "danger" }));
  return html("details", {}, html("summary", {}, "Leave this seat"), ways);
}
