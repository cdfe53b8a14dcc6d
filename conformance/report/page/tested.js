// What was tested, on what, and how to do it again.

function testedView() {
  const { run, totals } = data;
  const about = facts([
    ["Profile", run.profile],
    ["Seed", data.seed],
    ["Shard", run.shard?.join(" of ")],
    [
      "Judged",
      `${counted(totals.calls, "call")} and ${counted(totals.elements, "element")}, in ${totals.seconds.toFixed(1)} s`,
    ],
    ["Ops", run.ops.join(", ")],
    ["Dtypes", run.dtypes.join(", ")],
    ["Specs", run.specs.join(", ")],
    ["References", run.like.join(", ")],
    [term("baseline", "Baseline"), run.baseline || "none"],
    ["Started", run.started],
    ["CPU", run.cpu],
    ["Platform", run.platform],
    ["Version", `conformance ${run.version}`],
  ]);
  return [
    section("Repeat this run", "", copyable(data.repeat, "command")),
    gapsView(),
    section("Backends", "", backendTable()),
    familyList(),
    sweepTable(),
    lines("Working precision", data.precisions, "The strictest that each backend keeps to inside its sums."),
    section("The run", "", h("div.card.padded", about)),
  ];
}

function backendTable() {
  const settings = (values, between) =>
    h(
      "div",
      Object.entries(values)
        .map((pair) => pair.join(between))
        .join(", "),
    );
  const rows = data.backends.map(({ label, dialect, skipped, versions, flags }) => {
    const cells = (unitsOf.get(label) ?? []).flatMap(cellsOf);
    return h(
      "tr",
      h("th", { scope: "row" }, label, roleTag(label)),
      h("td", dialect),
      h(
        "td.prose",
        skipped ? [badge("skipped"), " ", skipped] : settings(versions, " "),
        h("small", settings(flags, "=")),
      ),
      ["calls", "elements", "undecided"].map((name) => h("td.figure", number(sum(cells, name)))),
    );
  });
  return listing(
    "Backends",
    [
      "backend",
      term("dialect"),
      "versions",
      ...["calls", "elements", term("undecided")].map((name) => h("div.figure", name)),
    ],
    rows,
  );
}

/** The kernels that each declaration with a `*` stands for. */
function familyList() {
  const rows = (data.families ?? []).map(({ op, backend, pattern, kernels, skipped }) => {
    const untested = Object.entries(skipped).map(([name, why]) => h("li", h("code", name), ` is skipped: ${why}`));
    const extent = `${op} on ${backend}: ${counted(kernels.length, "kernel")} tested${untested.length ? `, ${untested.length} skipped` : ""}`;
    const body = () => h("ul.lines.gaps", untested, kernels.length > 0 && h("li", h("code", kernels.join(", "))));
    return fold(`${backend}-${op}-${pattern}`, h("summary.question", h("b", pattern), h("span.note", extent)), body);
  });
  return rows.length > 0 && section("Families of kernels", "", h("div.card.rows", rows));
}

function sweepTable() {
  const rows = [...units.values()].flatMap((unit) =>
    cellsOf(unit)
      .filter((cell) => cell.sweep)
      .map(({ dtype, sweep }) =>
        h(
          "tr",
          h("th", { scope: "row" }, unit.op),
          h("td", unit.backend),
          h("td", dtype),
          h("td.prose", sweep.whole ? sweep.extent : h("b", sweep.extent)),
          h("td.figure", number(sweep.tested)),
          h(`td.figure.${sweep.wrong ? "bad" : ""}`, sweep.wrong ? `✕ ${number(sweep.wrong)}` : "0"),
        ),
      ),
  );
  const names = ["op", "backend", "dtype", "covered", h("div.figure", "tested"), h("div.figure", "wrong")];
  const table = rows.length > 0 && listing("Exhaustive coverage", names, rows);
  return section(
    "Exhaustive coverage",
    table ? "" : "None in this run. The exhaustive profile sweeps the 8- and 16-bit dtypes.",
    table,
  );
}
