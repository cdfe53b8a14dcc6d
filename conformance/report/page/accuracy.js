// The accuracy view: each cell's worst error, and a plot of the chosen one.

const MOST_ERROR_COLUMNS = 12;

function accuracyView() {
  const cells = data.accuracy;
  const dtypes = data.dtypes.filter((dtype) => cells.some((cell) => cell.dtype === dtype));
  const fitsWhole = distinct(cells.map((cell) => keyOf(cell.backend, cell.dtype))).length <= MOST_ERROR_COLUMNS;
  const body = h("div");
  const shownDtype = () => (dtypes.includes(param("dtype")) ? param("dtype") : worstCell(cells).dtype);
  const byDtype = Map.groupBy(cells, (cell) => cell.dtype);
  const draw = () => fill(body, errorTable(fitsWhole ? cells : byDtype.get(shownDtype()), dtypes));
  function pick(dtype) {
    remember({ dtype });
    draw();
  }
  draw();
  const note = [
    "In ",
    term("ulp"),
    ", over the inputs that were tested. Subnormals that may be flushed, and inputs with an absolute limit, are left out. An error past 1e18, or a wrong NaN, counts as 1e18.",
  ];
  const menu =
    !fitsWhole &&
    choice(
      "dtype",
      "dtype",
      dtypes.map((each) => [each, each]),
      shownDtype(),
      pick,
    );
  const marks = h(
    "p.legend",
    legend(new Set(cells.map((cell) => cell.standing).filter((standing) => standing !== "pass"))),
  );
  return section(
    dtypes.length > 1 ? "Worst error" : `Worst error in ${dtypes[0]}`,
    note,
    h("div.filters", menu, marks),
    body,
  );
}

const worstCell = (cells) =>
  cells.reduce((one, other) =>
    (gravity(one.standing) - gravity(other.standing) || other.ulps - one.ulps) > 0 ? other : one,
  );

function errorTable(cells, dtypes) {
  const byKey = new Map(cells.map((cell) => [keyOf(cell.op, cell.backend, cell.dtype), cell]));
  const picker = new Picker(errorPanel, ({ op, backend, dtype }) => ({ op, backend, dtype }));
  const byBackend = Map.groupBy(cells, (cell) => cell.backend);
  const columns = data.columns.flatMap((backend) =>
    dtypes
      .filter((dtype) => byBackend.get(backend)?.some((cell) => cell.dtype === dtype))
      .map((dtype) => [backend, dtype]),
  );

  function entry(op, backend, dtype) {
    const cell = byKey.get(keyOf(op, backend, dtype));
    if (!cell) return h("td");
    const { sign, word } = STANDINGS[cell.standing];
    const label = `${op} on ${backend}, ${dtype}: ${cell.text} ulp, ${word}`;
    return cell.standing === "pass"
      ? h("td", picker.button(cell, label, cell.text))
      : h(`td.${cell.standing}`, picker.button(cell, label, `${sign} ${cell.text}`));
  }
  const isMixed = cells.some((cell) => cell.dtype !== cells[0].dtype);
  const head = headRow(["op", ...columns.map(([backend, dtype]) => [backend, isMixed && h("small", dtype)])]);
  const rows = distinct(cells.map((cell) => cell.op))
    .sort()
    .map((op) =>
      h(
        "tr",
        h("th", { scope: "row" }, op),
        columns.map((column) => entry(op, ...column)),
      ),
    );
  const wanted = [...params()].filter(([name]) => ["op", "backend", "dtype"].includes(name));
  const named = cells.filter((cell) => wanted.every(([name, value]) => cell[name] === value));
  picker.select(worstCell(named.length ? named : cells));
  return picker.beside("Worst error", h("table.errors", head, h("tbody", rows)));
}

function errorPanel(cell) {
  const { op, backend, dtype, standing, points } = cell;
  const href = findingsLink({ op, backend, dtype, status: "fails" });
  return [
    h(
      "div.title",
      h("h3", `${op} on ${backend}, ${dtype}`),
      badge(standing),
      FAILING.includes(standing) && h("a", { href }, "Its findings"),
    ),
    points.length > 0 && [
      errorPlot(cell),
      h("p.note", "A dot is the worst error in one band of inputs. It is red above the limit, which is dashed."),
    ],
    facts([
      ["Worst", `${cell.text} ulp${cell.swept ? ", of every input" : ""}: ${cell.at}`],
      ["Limit", cell.limit],
      ["Absolute", cell.absolute > 0 && `${cell.absolute.toPrecision(2)} at worst, where the limit is an absolute one`],
    ]),
  ];
}
