// Builds elements. Text only ever goes in as text, so no name can become markup.

const SVG = "http://www.w3.org/2000/svg";

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child !== false && child != null);

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(SVG, tag), attributes, children);

export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);

export const link = (label, href, kind = "") => html("a", { class: `button ${kind}`, href }, label);

// `options` are pairs of a value and its text.
export const select = (options, chosen, attributes = {}) =>
  html(
    "select",
    attributes,
    options.map(([value, text]) =>
      html("option", { value: String(value), selected: String(value) === String(chosen) }, text),
    ),
  );

export const field = (label, input) => html("label", { class: "field" }, label, input);

export const card = (title, attributes, ...children) =>
  html("section", { ...attributes, class: `card ${attributes.class ?? ""}` }, html("h2", {}, title), children);

// A part that may be wider than the screen, and that the keyboard can scroll too.
export const scrolling = (name, kind, ...children) =>
  html(
    "div",
    { class: `scrolls ${kind}`, tabindex: "0", role: "group", "aria-label": name, "data-key": name },
    children,
  );

export const fill = (node, ...children) => node.replaceChildren(...present(children));

// As `fill`, but whatever has a `data-key` keeps its scrolling, its focus and whether it is open.
export function refill(node, ...children) {
  const before = new Map(
    [...node.querySelectorAll("[data-key]")].map((each) => [
      each.dataset.key,
      [each.scrollLeft, each.scrollTop, each.open, each === document.activeElement],
    ]),
  );
  fill(node, children);
  for (const each of node.querySelectorAll("[data-key]")) {
    if (!before.has(each.dataset.key)) continue;
    const [left, top, isOpen, hadFocus] = before.get(each.dataset.key);
    if (isOpen) each.open = true;
    each.scrollTo(left, top);
    if (hadFocus) each.focus({ preventScroll: true });
  }
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

// The first row and the first column are headings.
export function table(name, rows, attributes = {}) {
  const cell = (content, row, column) =>
    row && column ? html("td", {}, content) : html("th", { scope: row ? "row" : "col" }, content);
  const lines = rows.map((cells, row) =>
    html(
      "tr",
      {},
      cells.map((content, column) => cell(content, row, column)),
    ),
  );
  return scrolling(name, "", html("table", attributes, lines));
}

// Makes a button of something that cannot be one, such as a card or a part of a drawing.
export function pressable(node, onpress, attributes) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onpress();
  };
  return filled(node, { role: "button", tabindex: "0", onclick: onpress, onkeydown, ...attributes }, []);
}

// Asks in a dialog, and says whether the deed was confirmed.
export function confirmed(question, deed) {
  const dialog = html(
    "dialog",
    { "aria-label": deed },
    html("p", {}, question),
    html(
      "div",
      { class: "row" },
      button("Cancel", () => dialog.close(), { autofocus: true }),
      button(deed, () => dialog.close(deed), { class: "danger" }),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === deed);
    }),
  );
}

export function notice(text) {
  const node = document.getElementById("notice");
  node.textContent = text ?? "";
  node.hidden = !text;
}
