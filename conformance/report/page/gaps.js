// Every op and dtype that a backend was not tested on, with the reason.

/** A run of graphs has cells for the graphs, and none for their ops. */
const expectedOps = data.units.some(([op]) => op === "graph") ? [] : data.run.ops;

function gapsOf(backend) {
  const whyAbsent = backends.get(backend)?.compared
    ? "not run: it is compared only on what the others are tested on"
    : "not run: the backend or the run leaves it out";
  const absent = expectedOps.filter((op) => !unitOf(op, backend)).map((op) => ({ op, dtypes: "", why: whyAbsent }));
  const present = (unitsOf.get(backend) ?? []).flatMap((unit) => {
    const cells = cellsOf(unit);
    const gaps = Map.groupBy(
      cells.filter((cell) => ["gap", "skipped", "untested"].includes(cell.standing) && !cell.calls),
      (cell) => cell.note,
    );
    return [...gaps].map(([why, own]) => ({
      op: unit.op,
      dtypes: own.length < cells.length ? own.map(({ dtype }) => dtype).join(", ") : "",
      why,
    }));
  });
  return [...absent, ...present];
}

function gapTable(backend, gaps) {
  const reasons = [...Map.groupBy(gaps, ({ dtypes, why }) => keyOf(dtypes, why)).values()].map((alike) => ({
    ...alike[0],
    ops: alike.map(({ op }) => op).join(", "),
  }));
  const wholeFirst = reasons.toSorted((one, other) => Boolean(one.dtypes) - Boolean(other.dtypes));
  const rows = [...Map.groupBy(wholeFirst, ({ ops }) => ops)].map(([ops, own]) =>
    h(
      "li",
      h("b", ops),
      h(
        "ul.answers",
        own.map(({ dtypes, why }) => h("li", h("code", dtypes || "every dtype"), h("span.note", why || "not claimed"))),
      ),
    ),
  );
  return h("ul.lines.gaps", { "aria-label": `Gaps of ${backend}` }, rows);
}

function gapsView() {
  const byBackend = data.columns.map((backend) => [backend, gapsOf(backend)]).filter(([, gaps]) => gaps.length);
  const rows = byBackend.map(([backend, gaps]) => {
    const ops = distinct(gaps.map(({ op }) => op));
    const whole = ops.filter((op) => !unitOf(op, backend) || !sum(cellsOf(unitOf(op, backend)), "calls")).length;
    const extent = joined(
      [
        whole > 0 && counted(whole, "whole op"),
        ops.length > whole && `some dtypes of ${counted(ops.length - whole, "op")}`,
      ],
      ", and ",
    );
    return fold(
      `gaps-${backend}`,
      h("summary.question", h("b", backend), h("span.note", extent)),
      () => gapTable(backend, gaps),
      byBackend.length <= 2,
    );
  });
  const note = rows.length
    ? ["What was not tested, and why. A backend is tested on what it ", term("claim", "claims"), "."]
    : "None.";
  return section("Gaps", note, rows.length > 0 && h("div.card.rows", rows));
}
