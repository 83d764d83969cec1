// Shows what the address names:
// #/[lobby/PAGE], #/games/ID[/SEAT[/SECRET]], #/replay/ID/MOVE[/SEAT] or #/review/ID/SEAT.

import { Refusal, explained, keepToken } from "./api.js";
import { ignoreSecondClicks } from "./clicks.js";
import { field, fill, html, link, notice } from "./dom.js";
import { showLobby } from "./lobby.js";
import { showGame } from "./play.js";
import { showReplay } from "./replay.js";
import { showReview } from "./review.js";
import { SeatError, takeSeat } from "./seats.js";

const page = document.getElementById("page");
let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [kind, id, number, last] = location.hash.split("/").slice(1).map(encodeURIComponent);
  notice(null);
  scrollTo(0, 0);
  document.title = "Stratagem";
  try {
    if (kind === "games" && last) {
      await takeSeat(id, number, last);
      location.replace(`#/games/${id}/${number}`);
    } else if (kind === "games") await showGame(page, id, number, signal);
    else if (kind === "replay") await showReplay(page, id, Number(number) || 0, last, signal);
    else if (kind === "review") await showReview(page, id, Number(number) || 0, signal);
    else await showLobby(page, Math.max(1, Number.parseInt(id) || 1), signal);
  } catch (error) {
    if (signal.aborted) return;
    if (error.status === 401) return askForToken();
    fill(
      page,
      html(
        "section",
        { class: "card message" },
        html("h1", {}, explained(error)),
        html(
          "div",
          { class: "row" },
          error instanceof SeatError && link("Go to the game", `#/games/${id}`),
          link("To the lobby", "#/"),
        ),
      ),
    );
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
  const label = field("This arena needs its token", token);
  fill(page, html("form", { class: "card message", onsubmit }, label, html("button", { class: "primary" }, "Enter")));
  token.focus();
}

ignoreSecondClicks();
addEventListener("hashchange", route);
route();
