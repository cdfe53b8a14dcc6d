// What was tested, on what, and how to do it again.

function testedView() {
  const { run, totals } = data;
  const about = facts([
    ["Profile", run.profile],
    ["Seed", data.seed],
    ["Shard", run.shard?.join("/")],
    ["Judged", `${counted(totals.calls, "call")} and ${counted(totals.elements, "element")}, in ${totals.seconds.toFixed(1)} s`],
    ["Ops", run.ops.join(", ")],
    ["Dtypes", run.dtypes.join(", ")],
    ["Specs", run.specs.join(", ")],
    ["Baseline", run.baseline || "none"],
    ["Started", run.started],
    ["CPU", run.cpu],
    ["Platform", run.platform],
    ["Version", `conformance ${run.version}`],
  ]);
  return [
    section("Repeat this run", "", copyable(run.command, "command")),
    section("The run", "", h("div.card.padded", about)),
    section("Backends", "", backendTable()),
    sweepTable(),
    lines("Working precision: the strictest that is met", data.precisions),
    lines("Gaps: dtypes not claimed", data.gaps),
    lines("Skipped", data.skipped),
  ];
}

function listing(label, names, rows) {
  return h("div.card", scroller(label, h("table.listing", headRow(names), h("tbody", rows))));
}

function backendTable() {
  const settings = (values, between) => Object.entries(values).map((pair) => h("div", h("code", pair.join(between))));
  const rows = data.backends.map((backend) => {
    const cells = [...units.values()].filter((unit) => unit.backend === backend.label).flatMap((unit) => unit.cells);
    const sum = (name) => h("td.figure", number(cells.reduce((total, cell) => total + cell[name], 0)));
    const versions = backend.skipped ? [badge("skipped"), " ", backend.skipped] : settings(backend.versions, " ");
    return h("tr", h("th", { scope: "row" }, backend.label), h("td", backend.dialect), h("td", versions), h("td", settings(backend.flags, "=")), sum("calls"), sum("elements"), sum("undecided"));
  });
  return listing("Backends", ["backend", "dialect", "versions", "flags", "calls", "elements", "undecided"], rows);
}

function sweepTable() {
  const rows = [...units.values()].flatMap(({ op, backend, cells }) =>
    cells.filter((cell) => cell.sweep).map(({ dtype, sweep }) =>
      h(
        "tr",
        h("th", { scope: "row" }, op),
        h("td", backend),
        h("td", dtype),
        h("td", sweep.whole ? sweep.extent : h("b", sweep.extent)),
        h("td.figure", number(sweep.tested)),
        h(`td.figure.${sweep.wrong ? "bad" : ""}`, sweep.wrong ? `✕ ${number(sweep.wrong)}` : "0"),
      ),
    ),
  );
  const table = rows.length > 0 && listing("Exhaustive coverage", ["op", "backend", "dtype", "covered", "tested", "wrong"], rows);
  return section("Exhaustive coverage", table ? "" : "None in this run. The exhaustive profile sweeps the 8- and 16-bit dtypes.", table);
}
