// The run, as page_data.py packed it, and what several views work out from it.

const data = JSON.parse(document.getElementById("data").textContent);

// Worst first. Each has a sign and a word as well as a colour.
const STANDINGS = {
  fail: { sign: "✕", word: "new fail", meaning: "not in the baseline" },
  changed: { sign: "✕", word: "changed", meaning: "no longer as the baseline says" },
  untested: { sign: "!", word: "no longer tested", meaning: "the baseline lists it as tested" },
  known: { sign: "△", word: "known", meaning: "fails, as expected" },
  upstream: { sign: "△", word: "upstream", meaning: "a known fault of the backend" },
  compared: { sign: "◇", word: "fails", meaning: "but is only compared with" },
  pass: { sign: "✓", word: "pass" },
  fixed: { sign: "✓", word: "fixed" },
  skipped: { sign: "»", word: "skipped", meaning: "could not be run" },
  gap: { sign: "–", word: "not tested", meaning: "the backend does not offer it" },
  differs: { sign: "≠", word: "differs", meaning: "allowed, but not portable" },
};
const gravity = (standing) => Object.keys(STANDINGS).indexOf(standing);
const FAILING = ["fail", "known", "compared"];

// What each choice of the findings' status filter lets through.
const STATUSES = new Map([
  ["new", ["fail", "changed"]],
  ["known", ["known", "upstream"]],
  ["baseline", ["known"]],
  ["upstream", ["upstream"]],
  ["compared", ["compared"]],
  ["fails", ["fail", "changed", "known", "upstream", "compared"]],
  ["differs", ["differs"]],
]);

const backends = new Map(data.backends.map((backend) => [backend.label, backend]));
const isYours = (finding) => finding.verdict === "fail" && finding.backends.some((label) => backends.get(label)?.yours);

/** One op on one backend. */
const units = new Map(data.units.map(([op, backend, unit]) => [keyOf(op, backend), { op, backend, ...unit }]));
const unitOf = (op, backend) => units.get(keyOf(op, backend));
const unitsOf = Map.groupBy(units.values(), (unit) => unit.backend);

function cellsOf(unit) {
  unit.cells ??= unit.rows.map((row) => {
    const cell = {};
    data.cellFields.forEach((name, index) => (cell[name] = row[index]));
    cell.note = data.notes[cell.note];
    return cell;
  });
  return unit.cells;
}

function worstFirst(one, other) {
  const group = (finding) => gravity(finding.status === "changed" ? "fail" : finding.status);
  const rank = (finding) => data.severities.indexOf(finding.severity);
  return group(one) - group(other) || rank(one) - rank(other) || isYours(other) - isYours(one);
}

const findings = data.findings.toSorted(worstFirst);
const findingsById = new Map(findings.map((finding) => [finding.id, finding]));
const withStatus = (status) => findings.filter((finding) => STATUSES.get(status).includes(finding.status));
const findingsLink = (filters) => link({ view: "findings", ...filters });
