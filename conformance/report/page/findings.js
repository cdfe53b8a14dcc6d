// The list of findings, worst first, with filters. Only a page of headlines is drawn.

const PAGE = 25;
const FACETS = {
  severity: (finding) => [finding.severity],
  op: (finding) => [finding.op, ...finding.ops],
  backend: (finding) => finding.backends,
  dtype: (finding) => finding.dtypes,
  kind: (finding) => [finding.kind],
};

function filteredFindings() {
  const ids = params().getAll("id");
  const wanted = Object.entries(FACETS)
    .map(([name, valuesOf]) => [param(name), valuesOf])
    .filter(([value]) => value);
  return (STATUSES.has(param("status")) ? withStatus(param("status")) : findings).filter(
    (finding) =>
      (!ids.length || ids.includes(finding.id)) &&
      wanted.every(([value, valuesOf]) => valuesOf(finding).includes(value)),
  );
}

/** Of the cells that the filters name, if they name an op and a backend. */
function failingCalls() {
  const unit = unitOf(param("op"), param("backend"));
  const cells = unit ? cellsOf(unit).filter((cell) => [cell.dtype, ""].includes(param("dtype"))) : [];
  const failing = sum(cells, "failing_calls");
  return failing ? ` · ${number(failing)} of ${counted(sum(cells, "calls"), "call")} failed` : "";
}

function findingsView() {
  const list = h("div.card.rows");
  const count = h("p.note", { role: "status" });

  function draw() {
    const { plain, deep } = search(filteredFindings(), searchWords());
    const found = [...plain, ...deep];
    const all = counted(findings.length, "finding");
    const inDetails =
      deep.length > 0 && `${plain.length ? `The last ${number(deep.length)}` : "They"} match only in their details. `;
    const clear = h("a", { href: findingsLink() }, "Show all");
    fill(
      count,
      found.length < findings.length
        ? [`${number(found.length)} of ${all}. `, inDetails, clear]
        : [`${all}, worst first. `, inDetails],
    );
    count.append(failingCalls());
    fill(
      list,
      paged(found, PAGE, (finding) => findingRow(finding, found.length === 1)),
    );
    if (!found.length) list.append(h("p.empty", findings.length ? "No finding matches." : "This run has no findings."));
  }
  function filter(values) {
    remember({ ...values, id: "", most: "" });
    draw();
  }
  function facet(name, values) {
    const options = distinct([...values, param(name)])
      .filter(Boolean)
      .map((value) => [value, value]);
    return choice(name, name, [["", "any"], ...options], param(name), (value) => filter({ [name]: value }));
  }

  const byName = new Intl.Collator("en", { numeric: true }).compare;
  const facets = Object.entries(FACETS).map(([name, valuesOf]) => {
    const values = distinct(findings.flatMap(valuesOf));
    return facet(
      name,
      name === "severity" ? data.severities.filter((each) => values.includes(each)) : values.sort(byName),
    );
  });
  draw();
  setTimeout(prepareSearch);
  return [
    h("div.filters", searchBox("search", "Words, values or an id", filter), facet("status", STATUSES.keys()), facets),
    h(
      "div.title",
      count,
      h("p.note.keys", h("kbd", "/"), " search ", h("kbd", "j"), h("kbd", "k"), " move ", h("kbd", "Enter"), " open"),
    ),
    list,
  ];
}
