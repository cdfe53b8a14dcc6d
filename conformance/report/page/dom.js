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

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

const NUMBERS = new Intl.NumberFormat("en-US");
const number = (value) => NUMBERS.format(value);
const counted = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const listed = (names, most) =>
  names.length > most + 1 ? `${names.slice(0, most).join(", ")} and ${names.length - most} more` : names.join(", ");
const distinct = (values) => [...new Set(values)];
const sum = (items, name) => items.reduce((total, item) => total + item[name], 0);
const keyOf = (...names) => JSON.stringify(names);
const joined = (parts, between) => parts.filter(Boolean).map((part, index) => [index > 0 && between, part]);
const shortName = (dtype) => dtype.replace(/^(bf|[iuf])[a-z]+(\d+)$/, "$1$2");

const section = (title, note, ...body) => h("section", h("div.title", h("h2", title), note && h("p.note", note)), body);
const lines = (title, items, note) =>
  items.length > 0 &&
  section(
    title,
    note,
    h(
      "ul.card.lines",
      items.map((each) => h("li", each)),
    ),
  );
const facts = (pairs) =>
  h(
    "dl",
    pairs.filter(([, value]) => value).map(([name, value]) => [h("dt", name), h("dd", value)]),
  );
