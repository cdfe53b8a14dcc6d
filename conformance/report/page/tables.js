// Tables whose headings stay in sight, and in which the arrow keys move.

const headRow = (names) =>
  h(
    "thead",
    h(
      "tr",
      names.map((name) => h("th", { scope: "col" }, name)),
    ),
  );

function listing(label, names, rows) {
  const table = h("table.listing", headRow(names), h("tbody"));
  fillListing(table, rows);
  return h("div.card", scroller(label, table));
}

/** On a phone, rows are stacked, and each cell then shows its column's name. */
function fillListing(table, rows) {
  const names = [...table.tHead.rows[0].cells].map((cell) => cell.textContent);
  for (const row of rows) [...row.cells].forEach((cell, index) => (cell.dataset.name = names[index]));
  fill(table.tBodies[0], rows);
}

/** Only so many rows are drawn, until the reader asks for all. */
function longListing(label, names, items, drawRow, most) {
  const key = label.toLowerCase();
  const rows = () => (isOpen(key) ? items : items.slice(0, most)).map(drawRow);
  const words = () => (isOpen(key) ? "Show fewer" : `Show all ${number(items.length)}`);
  const card = listing(label, names, rows());
  function onclick({ target }) {
    setOpen(key, !isOpen(key));
    fillListing(card.querySelector("table"), rows());
    target.textContent = words();
    if (!isOpen(key)) target.scrollIntoView({ block: "nearest" });
  }
  if (items.length > most) card.append(h("button.more", { onclick }, words()));
  return card;
}

/** A box that scrolls only where its content is too wide. Otherwise the page does, and headings stick to that. */
function scroller(label, content) {
  const box = h("div.scroll", { role: "region", "aria-label": label, onfocusin: revealFocus }, content);
  resizes.observe(content);
  return box;
}

/** A browser leaves alone what is partly in sight, even under a heading. */
function revealFocus({ target, currentTarget: box }) {
  if (target === box || !target.matches(":focus-visible")) return;
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (box.matches(".wide")) box.scrollIntoView({ block: "nearest" });
}

function fit(box) {
  const content = box.firstElementChild;
  const isWide = content.getBoundingClientRect().width > box.offsetWidth + 1;
  // What has the focus is kept clear of the headings.
  const clearances = { "--head": content.tHead?.offsetHeight, "--side": content.rows?.[0]?.cells[0]?.offsetWidth };
  for (const [name, size] of Object.entries(clearances)) box.style.setProperty(name, `${size ?? 0}px`);
  box.classList.toggle("wide", isWide);
  if (isWide) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}

/** The chosen cell of a table may lie beyond the edge of its box. */
function revealChosen() {
  const cell = document.querySelector(".wide [aria-pressed=true]")?.parentNode;
  const box = cell?.closest(".wide");
  box?.scrollTo(
    cell.offsetLeft + cell.offsetWidth - box.clientWidth,
    cell.offsetTop + cell.offsetHeight - box.clientHeight / 2,
  );
}

const fitAll = () => document.querySelectorAll("main .scroll").forEach(fit);
const resizes = new ResizeObserver(() => requestAnimationFrame(fitAll));

/** A table's key handler. The focus goes to the next cell that has a control. */
function moveByArrows(event) {
  const [down, across] =
    { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
  const start = event.target.closest("td, th");
  if (down === undefined || !start || event.altKey || event.metaKey) return;
  event.preventDefault();
  for (let far = 1; ; far++) {
    const cell =
      event.currentTarget.rows[start.parentNode.rowIndex + down * far]?.cells[start.cellIndex + across * far];
    const control = cell?.querySelector("a, button");
    if (control || !cell) return control?.focus();
  }
}

/** A table of buttons, of which one is chosen and told of in a panel. The Tab key stops only at that one. */
class Picker {
  panel = h("aside.card.panel", { "aria-live": "polite" });
  buttons = new Map();

  constructor(describe, placeOf) {
    Object.assign(this, { describe, placeOf });
  }

  button(item, label, ...content) {
    const choose = () => {
      remember(this.placeOf(item));
      this.select(item);
      this.panel.classList.add("following");
    };
    const attributes = { onfocus: choose, onclick: choose, tabindex: -1, "aria-label": label, "aria-pressed": "false" };
    this.buttons.set(item, h("button.cell", attributes, content));
    return this.buttons.get(item);
  }

  select(item) {
    if (this.chosen === this.buttons.get(item)) return;
    if (this.chosen) Object.assign(this.chosen, { tabIndex: -1, ariaPressed: "false" });
    this.chosen = Object.assign(this.buttons.get(item), { tabIndex: 0, ariaPressed: "true" });
    fill(this.panel, this.describe(item));
  }

  beside(label, table) {
    table.addEventListener("keydown", moveByArrows);
    return h(`div.beside.with-${table.className}`, h("div.card", scroller(label, table)), this.panel);
  }
}
