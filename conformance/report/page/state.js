// The run's data, and the view of it, which lives in the URL so that a link shows what its sender saw.

const data = JSON.parse(document.getElementById("data").textContent);

const keyOf = (...names) => JSON.stringify(names);
const params = () => new URLSearchParams(location.hash.slice(1));
const param = (name) => params().get(name) ?? "";

/** A link to another view. The theme goes along. */
function link(values) {
  const all = Object.entries({ ...values, theme: param("theme") });
  return "#" + new URLSearchParams(all.filter(([, value]) => value));
}

/** Notes a change within the view, with no new step in the history. A list gives the name several values. */
function remember(values) {
  const next = params();
  for (const [name, value] of Object.entries(values)) {
    next.delete(name);
    for (const each of [value].flat().filter(Boolean)) next.append(name, each);
  }
  history.replaceState(null, "", "#" + next);
}

function choice(name, label, options, current, onchange) {
  const items = options.map(([value, text]) => h("option", { value, selected: value === current }, text));
  return h("label", h("span", label), h("select", { name, onchange: (event) => onchange(event.target.value) }, items));
}

const quoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);

/** Points a command at this report's folder, wherever that has been copied to. */
function fromHere(command) {
  const path = location.pathname.replace(/\/[^/]*$/, "");
  if (location.protocol !== "file:" || path.endsWith("/reports/latest")) return command;
  return /^conformance (accept|replay)/.test(command) ? `${command} --from ${quoted(decodeURIComponent(path))}` : command;
}
