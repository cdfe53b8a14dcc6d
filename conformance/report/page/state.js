// What the reader sees lives in the URL, so that a link shows what its sender saw. Where they were lives in the history.

const params = () => new URLSearchParams(location.hash.slice(1));
const param = (name) => params().get(name) ?? "";

/** A list gives a name several values. */
function withValues(query, values) {
  for (const [name, value] of Object.entries(values)) {
    query.delete(name);
    for (const each of [value].flat().filter(Boolean)) query.append(name, each);
  }
  return query;
}

const link = (values) => "#" + withValues(new URLSearchParams(), values);

let drawnUrl; // what the page shows now

/** Notes a change within the view, with no new step in the history. */
function remember(values) {
  history.replaceState(history.state, "", "#" + withValues(params(), values));
  drawnUrl = location.href;
}

const isOpen = (key, atFirst = false) =>
  atFirst !==
  params()
    .getAll(atFirst ? "shut" : "open")
    .includes(key);

/** Only what departs from how it is at first is noted. */
function setOpen(key, open, atFirst = false) {
  const name = atFirst ? "shut" : "open";
  const others = params()
    .getAll(name)
    .filter((each) => each !== key);
  remember({ [name]: [...others, open !== atFirst && key] });
}

// The same URL draws the same elements, so their places in these lists say which is which.
const CONTROLS = "main :is(a, button, summary, input, select)";
const controls = () => [...document.querySelectorAll(CONTROLS)];
const scrollers = () => [document.scrollingElement, ...document.querySelectorAll("main .scroll")];

function keepPlace(focused = document.activeElement) {
  if (drawnUrl !== location.href) return; // a link has been followed, and its view is yet to be drawn
  const scrolls = scrollers().map((each) => [each.scrollLeft, each.scrollTop]);
  history.replaceState({ scrolls, focus: controls().indexOf(focused.closest(CONTROLS)) }, "");
}

/** Whether this step of the history had one. */
function restorePlace() {
  const { scrolls = [[0, 0]], focus = -1 } = history.state ?? {};
  controls()[focus]?.focus({ preventScroll: true });
  scrollers().forEach((each, index) => scrolls[index] && each.scrollTo(...scrolls[index]));
  return focus >= 0;
}
