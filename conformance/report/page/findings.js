// The list of findings, with filters. Only a page of headlines is drawn, and a body only when it is opened.

const PAGE = 50;
const STATUSES = new Map([
  ["new", ["fail", "changed"]],
  ["known", ["known", "upstream"]],
  ["upstream", ["upstream"]],
  ["compared", ["compared"]],
  ["fails", ["fail", "changed", "known", "upstream", "compared"]],
  ["differs", ["differs"]],
]);
const FACETS = {
  op: (finding) => [finding.op],
  backend: (finding) => finding.backends,
  dtype: (finding) => finding.dtypes,
  kind: (finding) => [finding.kind],
};

function searchText(finding) {
  const { id, op, kind, summary, conditions, rule, reason, change, backends, dtypes, triggers, evidence } = finding;
  finding.searchText ??= [id, op, kind, summary, conditions, rule, reason, change, backends, dtypes, triggers, evidence?.actual, evidence?.call].join(" ").toLowerCase();
  return finding.searchText;
}

function matchingFindings() {
  const words = param("q").toLowerCase().split(/\s+/).filter(Boolean);
  const statuses = STATUSES.get(param("status"));
  const wanted = Object.entries({ ...FACETS, id: (finding) => [finding.id] }).map(([name, valuesOf]) => [param(name), valuesOf]);
  return data.findings.filter(
    (finding) =>
      (!statuses || statuses.includes(finding.status)) &&
      wanted.every(([value, valuesOf]) => !value || valuesOf(finding).includes(value)) &&
      words.every((word) => searchText(finding).includes(word)),
  );
}

function findingsView() {
  const list = h("div.card.rows.findings");
  const count = h("p.note", { role: "status" });

  function draw() {
    const found = matchingFindings();
    const all = data.findings.length;
    const clear = h("a", { href: link({ view: "findings" }) }, "Show all");
    fill(count, found.length < all ? [`${number(found.length)} of ${counted(all, "finding")}. `, clear] : counted(all, "finding"));
    fill(list, !found.length && h("p.empty", all ? "No finding matches." : "This run has no findings."));
    drawRows(found, 0);
  }
  function drawRows(found, start) {
    const rows = found.slice(start, start + PAGE).map((finding) => findingRow(finding, found.length === 1));
    list.append(...rows);
    const left = found.length - start - PAGE;
    function onclick({ target }) {
      target.remove();
      drawRows(found, start + PAGE).querySelector("summary").focus();
    }
    if (left > 0) list.append(h("button.more", { onclick }, `Show more (${number(left)} left)`));
    return rows[0];
  }
  function filter(name, value) {
    remember({ [name]: value, id: "" });
    draw();
  }
  function facet(name, values) {
    const options = distinct([...values, param(name)]).filter(Boolean).map((value) => [value, value]);
    return choice(name, name, [["", "any"], ...options], param(name), (value) => filter(name, value));
  }

  const oninput = (event) => filter("q", event.target.value);
  const search = h("input", { type: "search", name: "q", value: param("q"), placeholder: "Words, values or an id", oninput });
  const facets = Object.entries(FACETS).map(([name, valuesOf]) =>
    facet(name, distinct(data.findings.flatMap(valuesOf)).sort(new Intl.Collator("en", { numeric: true }).compare)),
  );
  draw();
  return [
    h("div.filters", h("label.search", h("span", "search"), search), facet("status", STATUSES.keys()), facets),
    h("div.title", count, h("p.note.keys", h("kbd", "/"), " search ", h("kbd", "j"), h("kbd", "k"), " move ", h("kbd", "Enter"), " open")),
    list,
  ];
}

function findingRow(finding, open) {
  const row = h("details", { open }, h("summary.headline", headline(finding)));
  function drawBody() {
    if (row.children.length > 1) return;
    const permalink = h("a.permalink", { href: link({ view: "findings", id: finding.id }) }, "Link to this finding");
    row.append(findingBody(finding));
    row.lastChild.append(permalink);
  }
  if (open) drawBody();
  row.addEventListener("toggle", drawBody);
  return row;
}
