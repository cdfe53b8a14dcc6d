// The op-by-backend matrix. In a large run each kind opens into its ops, and in any run each op opens into its dtypes.

const MOST_UNFOLDED_OPS = 30;
const MOST_FOUND_OPS = 10;
const WIDTHS = { page: Math.min(innerWidth, 1400), ops: 200, words: 130 };
const isDense = WIDTHS.ops + data.columns.length * WIDTHS.words > WIDTHS.page;

function matrixView() {
  const opCount = data.groups.flatMap(([, ops]) => ops).length;
  const head = headRow(["op", ...data.columns.map((label) => h("span.column", label, roleTag(label)))]);
  const table = h(`table.matrix.${isDense ? "dense" : ""}`, { onkeydown: moveByArrows });

  function draw() {
    const words = searchWords();
    const matches = (op, kind) => !words.length || words.some((word) => `${op} ${kind}`.toLowerCase().includes(word));
    const groups = data.groups
      .map(([kind, ops]) => [kind, ops.filter((op) => matches(op, kind))])
      .filter(([, ops]) => ops.length);
    const isShort = opCount <= MOST_UNFOLDED_OPS || groups.flatMap(([, ops]) => ops).length <= MOST_FOUND_OPS;
    const bodies = groups.map(([kind, ops]) => h("tbody", kind ? kindRows(kind, ops, isShort) : ops.map(opRows)));
    fill(table, head, bodies);
  }
  draw();
  const used = new Set(
    [...units.values()].flatMap((unit) => [unit.standing, ...unit.rows.map(([standing]) => standing)]),
  );
  const note = [
    "Open an op to see each dtype that a backend ",
    term("claim", "claims"),
    ".",
    isDense && " Figures count an op's dtypes, or a kind's ops.",
  ];
  const few =
    [...units.values()].some((unit) => unit.few) &&
    h("span", h("span", isDense && "* ", "A pass on few ", term("signature", "signatures"), " is a weak one."));
  return section(
    "Ops and backends",
    note,
    h(
      "div.filters",
      h("p.legend", legend(used), few),
      opCount > MOST_UNFOLDED_OPS && searchBox("find ops", "Names or kinds", draw),
    ),
    opCount > 0 && h("div.card", scroller("Ops by backend", table)),
    data.absentOps.length > 0 &&
      h(
        "p.note.after",
        `No backend here has ${listed(data.absentOps, 8)}. `,
        h("a", { href: link({ view: "tested" }) }, "See the gaps"),
      ),
  );
}

/** A row whose button shows and hides the rows below it. `drawCells` gets the function that does so. */
function branch(selector, key, title, drawCells, drawRows, atFirst) {
  const button = h("button.opener", { onclick: toggle, "aria-expanded": String(isOpen(key, atFirst)) }, title);
  const row = h(selector, h("th", { scope: "row" }, button), drawCells(toggle));
  function toggle() {
    const open = button.ariaExpanded !== "true";
    setOpen(key, open, atFirst);
    button.ariaExpanded = open;
    if (open) row.after(...drawRows().flat(Infinity));
    else while (row.nextSibling && !row.nextSibling.matches(selector)) row.nextSibling.remove();
  }
  return [row, isOpen(key, atFirst) ? drawRows() : []];
}

function kindRows(kind, ops, atFirst) {
  const cells = (toggle) =>
    data.columns.map((backend) => {
      const standings = ops.map((op) => unitOf(op, backend)?.standing).filter(Boolean);
      if (!standings.length) return h("td");
      const worst = standings.reduce((one, other) => (gravity(other) < gravity(one) ? other : one));
      const share = { part: standings.filter((each) => each === worst).length, whole: ops.length, noun: "op" };
      return matrixCell(worst, { onclick: toggle }, worst === "gap" ? {} : share);
    });
  return branch("tr.kind", `kind-${kind}`, kind, cells, () => ops.map(opRows), atFirst);
}

function opRows(op) {
  const row = data.columns.map((backend) => unitOf(op, backend));
  return branch(
    "tr.op",
    op,
    op,
    (toggle) => row.map((unit) => unitCell(unit, toggle)),
    () => dtypeRows(row),
  );
}

/** The whole cell is one control. The Tab key stops at links, and the arrows reach the rest. */
function matrixCell(standing, action, { part, whole, noun, note, isWeak }) {
  const { sign, word } = STANDINGS[standing];
  const share = part > 0 && `${part < whole ? `${part} of ` : whole > 1 ? "all " : ""}${counted(whole, noun)}`;
  const words = [word, share, note].filter(Boolean).join(", ");
  const figures = part > 0 && (standing !== "pass" || part < whole) ? ` ${part}/${whole}` : "";
  const content = isDense
    ? `${sign}${figures}${isWeak ? "*" : ""}`
    : [badge(standing, share), note && h("small", note)];
  const attributes = { ...action, "aria-label": words, title: isDense && words };
  return h(
    `td.${standing}`,
    action.href ? h("a.cell", attributes, content) : h("button.cell", { ...attributes, tabindex: -1 }, content),
  );
}

function unitCell(unit, toggle) {
  if (!unit) return h("td");
  const { op, backend, standing, few } = unit;
  const standings = unit.rows.map(([each]) => each).filter((each) => each !== "gap");
  const part = standing === "skipped" ? 0 : standings.filter((each) => each === standing).length;
  const action = FAILING.includes(standing)
    ? { href: findingsLink({ op, backend, status: "fails" }) }
    : { onclick: toggle };
  const note = few > 0 && `on only ${counted(few, "signature")}`;
  return matrixCell(standing, action, { part, whole: standings.length, noun: "dtype", note, isWeak: few > 0 });
}

function dtypeRows(row) {
  const present = distinct(row.flatMap((unit) => (unit ? cellsOf(unit).map((cell) => cell.dtype) : [])));
  return distinct([...data.dtypes.filter((dtype) => present.includes(dtype)), ...present]).map((dtype) =>
    h(
      "tr.dtype",
      h("th", { scope: "row" }, dtype),
      row.map((unit) => dtypeCell(unit, dtype)),
    ),
  );
}

/** A cell of graphs does not count its failing calls, nor does one of an older result. */
function callsOf({ standing, calls, failing_calls: failing, sweep }) {
  if (FAILING.includes(standing))
    return calls > 0 && `${failing ? number(failing) : "some"} of ${counted(calls, "call")} failed`;
  return sweep?.whole ? sweep.domain : calls > 0 && counted(calls, "call");
}

function dtypeCell(unit, dtype) {
  const cell = unit && cellsOf(unit).find((each) => each.dtype === dtype);
  if (!cell) return h("td");
  const { op, backend } = unit;
  const action = FAILING.includes(cell.standing)
    ? { href: findingsLink({ op, backend, dtype, status: "fails" }) }
    : { onclick: explaining(() => [h("p", h("b", `${op} on ${backend}, ${dtype}`)), cellFacts(cell)]) };
  return matrixCell(cell.standing, action, { note: callsOf(cell) || cell.note.split(";")[0] });
}

function cellFacts(cell) {
  return facts([
    ["Why", cell.note],
    ["Judged", cell.calls > 0 && `${counted(cell.calls, "call")} and ${counted(cell.elements, "element")}`],
    ["Swept", cell.sweep?.extent],
    [
      "Variety",
      cell.signatures > 0 &&
        `${counted(cell.signatures, "signature")} and ${counted(cell.distinct_values, "distinct value")}`,
    ],
    ["Open", cell.open_calls > 0 && `${number(cell.open_calls)} more calls, for which any answer is allowed`],
    [
      "Undecided",
      cell.undecided > 0 && `${number(cell.undecided)} more elements, whose bounds are too wide to prove anything`,
    ],
  ]);
}
