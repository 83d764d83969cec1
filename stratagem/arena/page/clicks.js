// The second click of a double click would land on whatever the first had brought up, so it is dropped.

const SOON_MS = 500;
const NEAR_PIXELS = 16;
const MAY_REPEAT = ".repeats, input, label, summary";

export function ignoreSecondClicks() {
  let last = null;
  addEventListener(
    "click",
    (event) => {
      if (!event.detail) return; // from the keyboard
      const { clientX: x, clientY: y, timeStamp: time } = event;
      const mayRepeat = Boolean(event.target.closest(MAY_REPEAT));
      const isClose = last && time - last.time < SOON_MS && Math.hypot(x - last.x, y - last.y) < NEAR_PIXELS;
      if ((isClose || event.detail > 1) && !(mayRepeat && last?.mayRepeat)) {
        event.preventDefault();
        event.stopPropagation();
      } else last = { x, y, time, mayRepeat };
    },
    { capture: true },
  );
}
