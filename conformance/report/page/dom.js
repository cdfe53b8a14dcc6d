// Building blocks. Text only ever becomes a text node, so nothing that a backend printed can act as markup.

/** h("a.quiet", {href}, ...children). Children that are false, null or empty are left out. */
function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.className = classes.filter(Boolean).join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

const number = (value) => value.toLocaleString("en-US");
const counted = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const distinct = (values) => [...new Set(values)];

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

// Each standing has a sign and a word as well as a colour.
const STANDINGS = {
  fail: ["✕", "new fail"],
  changed: ["✕", "changed"],
  untested: ["!", "untested"],
  known: ["△", "known"],
  upstream: ["△", "upstream"],
  compared: ["◇", "fails"],
  pass: ["✓", "pass"],
  fixed: ["✓", "fixed"],
  skipped: ["»", "skipped"],
  gap: ["–", "gap"],
  differs: ["≠", "differs"],
};

function badge(standing, detail) {
  const [sign, word] = STANDINGS[standing];
  return h(
    `span.badge.${standing}`,
    h("span.sign", { "aria-hidden": "true" }, sign),
    h("span.word", word),
    detail && h("span.detail", detail),
  );
}

const section = (title, note, ...body) => h("section", h("div.title", h("h2", title), note && h("p.note", note)), body);
const lines = (title, items) => items.length > 0 && section(title, "", h("ul.card.lines", items.map((each) => h("li", each))));
const facts = (pairs) => h("dl", pairs.filter(([, value]) => value).map(([name, value]) => [h("dt", name), h("dd", value)]));
const scroller = (label, table) => h("div.scroll", { tabindex: 0, role: "region", "aria-label": label }, table);
const headRow = (names) => h("thead", h("tr", names.map((name) => h("th", { scope: "col" }, name))));

function copyable(text, what) {
  const code = h("pre", { tabindex: 0 }, text);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(code);
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  }
  const button = h("button", { onclick: copy, "aria-label": `Copy the ${what}` }, "Copy");
  return h("div.copyable", code, button);
}
