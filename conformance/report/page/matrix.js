// The op-by-backend matrix. In a large run the ops stand under their kinds. Each op opens into its dtypes.

const units = new Map(
  data.units.map(([op, backend, { standing, few, cells }]) => [
    keyOf(op, backend),
    {
      op,
      backend,
      standing,
      few,
      cells: cells.map(([dtype, standing, note, sweep, calls, elements, undecided, open, signatures, values]) => ({ dtype, standing, note, sweep, calls, elements, undecided, open, signatures, values })),
    },
  ]),
);

function matrixView() {
  const title = (name) => (data.backends.some((each) => each.label === name && each.compared) ? `${name} (compared)` : name);
  const head = h("thead", h("tr", h("th", { scope: "col" }, "op"), data.columns.map((name) => h("th", { scope: "col" }, h("span", title(name))))));
  const table = h(`table.matrix.${data.columns.length > 7 ? "dense" : ""}`, head, data.groups.map(([kind, ops]) => [kind && kindHeading(kind), ops.map(opRows)]));
  const used = new Set([...units.values()].flatMap((unit) => [unit.standing, ...unit.cells.map((cell) => cell.standing)]));
  const meanings = {
    fail: "not in the baseline",
    untested: "was tested before",
    known: "fails, in the baseline or upstream",
    compared: "only compared with",
    pass: "",
    skipped: "not run",
    gap: "not claimed",
  };
  const legend = Object.entries(meanings).filter(([standing]) => used.has(standing));
  return [
    h("p.legend", legend.map(([standing, meaning]) => h("span", badge(standing), meaning))),
    data.ops.length > 0 && h("div.card", scroller("Ops by backend", table)),
    data.absentOps.length > 0 && h("p.note", `No backend claims ${data.absentOps.join(", ")}.`),
  ];
}

function kindHeading(kind) {
  return h("tbody", h("tr.op-kind", h("th", kind), h("td", { colspan: data.columns.length })));
}

function opRows(op) {
  const row = data.columns.map((backend) => units.get(keyOf(op, backend)));
  const button = h("button.opener", { onclick: toggle }, op);
  const summary = h("tr.op", h("th", { scope: "row" }, button), row.map((unit) => unitCell(unit, toggle)));
  const body = h("tbody");

  function draw() {
    const open = params().getAll("open").includes(op);
    button.setAttribute("aria-expanded", open);
    while (summary.nextSibling) summary.nextSibling.remove();
    if (open) body.append(...dtypeRows(row));
  }
  function toggle() {
    const open = params().getAll("open");
    remember({ open: open.includes(op) ? open.filter((each) => each !== op) : [...open, op] });
    draw();
  }
  body.append(summary);
  draw();
  return body;
}

function linked(standing, filters, content) {
  return ["fail", "known", "compared"].includes(standing) ? h("a", { href: link({ view: "findings", ...filters }) }, content) : content;
}

function unitCell(unit, toggle) {
  if (!unit) return h("td");
  const { op, backend, standing, cells } = unit;
  const share = cells.filter((cell) => cell.standing === standing).length;
  const whole = ["gap", "skipped"].includes(standing);
  const content = [
    badge(standing, !whole && share > 0 && `${share}/${cells.filter((cell) => cell.standing !== "gap").length}`),
    !whole && h("span.strip", { "aria-hidden": "true" }, cells.map((cell) => h(`i.${cell.standing}`, { title: `${cell.dtype}: ${STANDINGS[cell.standing][1]}` }))),
    unit.few > 0 && h("small", `on ${counted(unit.few, "signature")}`),
  ];
  const onclick = (event) => event.target.closest("a") || toggle();
  return h(`td.${standing}`, { onclick }, linked(standing, { op, backend, status: "fails" }, content));
}

function dtypeRows(row) {
  const present = distinct(row.flatMap((unit) => unit?.cells.map((cell) => cell.dtype) ?? []));
  return distinct([...data.dtypes.filter((dtype) => present.includes(dtype)), ...present]).map((dtype) =>
    h("tr.dtype", h("th", { scope: "row" }, dtype), row.map((unit) => dtypeCell(unit, dtype))),
  );
}

function dtypeCell(unit, dtype) {
  const cell = unit?.cells.find((each) => each.dtype === dtype);
  if (!cell) return h("td");
  const amount = cell.sweep?.whole ? cell.sweep.domain : cell.calls > 0 && counted(cell.calls, "call");
  const filters = { op: unit.op, backend: unit.backend, dtype, status: "fails" };
  const seen = cell.signatures > 0 && `${counted(cell.signatures, "signature")}, ${counted(cell.values, "value")}`;
  const unproven = [cell.open > 0 && counted(cell.open, "open call"), cell.undecided > 0 && counted(cell.undecided, "undecided element")];
  const notes = [seen, unproven.filter(Boolean).join(", "), cell.note].filter(Boolean);
  const title = [amount, ...notes].filter(Boolean).join("; ");
  return h(`td.${cell.standing}`, { title }, linked(cell.standing, filters, badge(cell.standing, amount)), notes.map((note) => h("small", note)));
}
