// Steps through a finished game, as any seat saw it.

import { call, explained } from "./api.js";
import { NO_CHOICES } from "./choices.js";
import { button, field, fill, html, link, notice, select } from "./dom.js";
import { logItems } from "./log.js";
import { Screen } from "./screen.js";
import { seatsOf } from "./seats.js";

const SPECTATOR = -1;

export async function showReplay(page, gameId, start, wantedSeat, signal) {
  const game = await call(`games/${gameId}`, { signal });
  const screen = new Screen(page, null);
  const heading = html("h1");
  const latest = html("ul", { class: "latest", "aria-live": "polite" });
  const slider = html("input", { type: "range", min: 0, max: game.move_count, value: start, "aria-label": "Move" });
  const seat = select(
    [[SPECTATOR, "A spectator"], ...game.names.entries()],
    wantedSeat ?? seatsOf(gameId)[0] ?? SPECTATOR,
  );
  let asked = 0;

  async function show() {
    const asking = ++asked;
    const moment = await call(`games/${gameId}/replay/${slider.value}?seat=${seat.value}`, { signal });
    if (asking !== asked) return;
    history.replaceState(null, "", `#/replay/${gameId}/${moment.move_count}/${seat.value}`);
    screen.seat = Number(seat.value) === SPECTATOR ? null : Number(seat.value);
    heading.textContent = `Move ${moment.move_count} of ${game.move_count}`;
    fill(
      latest,
      logItems(
        moment.log.filter((line) => line.move === moment.move_count),
        game.names,
        screen.seat,
      ),
    );
    screen.draw({ ...game, ...moment, isReplay: true }, NO_CHOICES);
  }
  const update = () => show().catch((error) => signal.aborted || notice(explained(error)));
  const stepper = (label, step) =>
    button(label, () => ((slider.valueAsNumber += step), update()), { class: "repeats" });

  slider.addEventListener("input", update);
  seat.addEventListener("change", update);
  const steps = [
    stepper("Start", -game.move_count),
    stepper("Back", -1),
    stepper("Next", 1),
    stepper("End", game.move_count),
  ];
  fill(screen.panel, heading, slider, html("div", { class: "row" }, steps), latest, field("As seen by", seat));
  fill(screen.extras, link("To the result", `#/games/${gameId}`));
  await show();
  slider.focus({ preventScroll: true });
}
