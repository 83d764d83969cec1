// Shows what the address names: #/ for the lobby, #/games/ID[/SEAT[/SECRET]] for a game, and
// #/replay/ID/MOVE or #/review/ID/SEAT for one that is over.

import { Refusal, explained, keepSecret, keepToken } from "./api.js";
import { fill, html, notice } from "./dom.js";
import { showLobby } from "./lobby.js";
import { showGame } from "./play.js";
import { showReplay } from "./replay.js";
import { showReview } from "./review.js";

const page = document.getElementById("page");
let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [kind, gameId, number, secret] = location.hash.split("/").slice(1).map(encodeURIComponent);
  notice(null);
  document.title = "Stratagem";
  try {
    if (kind === "games" && secret) {
      keepSecret(gameId, number, secret);
      location.replace(`#/games/${gameId}/${number}`);
    } else if (kind === "games") await showGame(page, gameId, number, signal);
    else if (kind === "replay") await showReplay(page, gameId, Number(number) || 0, signal);
    else if (kind === "review") await showReview(page, gameId, Number(number) || 0, signal);
    else await showLobby(page, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (error.status === 401) return askForToken();
    fill(page, html("p", { class: "card" }, explained(error), " ", html("a", { href: "#/" }, "To the lobby")));
    if (!(error instanceof Refusal)) throw error;
  }
}

function askForToken() {
  const token = html("input", { type: "password", required: true, pattern: "[!-~]+" });
  const onsubmit = (event) => {
    event.preventDefault();
    keepToken(token.value);
    route();
  };
  const label = html("label", {}, "This arena needs its token", token);
  fill(page, html("form", { class: "card fields", onsubmit }, label, html("button", { class: "primary" }, "Enter")));
  token.focus();
}

addEventListener("hashchange", route);
route();
