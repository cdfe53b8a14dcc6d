// The first screen: what is new, then the matrix, then what needs no action.

function overviewView() {
  const withStatus = (...statuses) => data.findings.filter((finding) => statuses.includes(finding.status));
  const fixed = data.fixed.map((each) => [badge("fixed"), ` ${each.op} on ${each.backend}${each.upstream ? " (known upstream)" : ""}: ${each.summary} `, h("code.id", each.id)]);
  const upstream = (wanted) =>
    data.upstream.filter(([, , isBug]) => isBug === wanted).map(([line, reason]) => h("a", { href: link({ view: "findings", status: "upstream", q: reason }) }, line));
  return [
    data.incomplete && section("Interrupted", "", h("p.card.problem", "This is only what was done before the run stopped. A cell that passes here may still hold a fault.")),
    data.errors.length > 0 && section("Errors", "", data.errors.map((error) => h("pre.card.problem", error))),
    digest("What is new", "", withStatus("fail", "changed"), "new", 4),
    lines("No longer tested", data.untested.map((line) => [badge("untested"), " ", line])),
    modelView(),
    section("Ops and backends", "Figures count the dtypes that a backend claims. Open an op to see each one.", matrixView()),
    lines("References that were not traced", data.untraced),
    lines("Not tested: functions that match no spec", data.unmatched),
    lines("Slow backends", data.noticed),
    lines("Fixed", fixed),
    digest("Allowed, but not portable", "These never turn the gate red.", withStatus("differs"), "differs", 6),
    digest("Known", "These fail, and the baseline says why.", withStatus("known"), "known", 6),
    lines("Known upstream: bugs", upstream(true)),
    lines("Known upstream: unlike a sibling, with no promise broken", upstream(false)),
    digest("Fails of the backends compared with", "These never turn the gate red.", withStatus("compared"), "compared", 6),
    lines("Skipped", data.skipped),
    data.steps.length > 0 && section("What to do next", "", data.steps.map(([sentence, command]) => [h("p", `${sentence}.`), command && copyable(fromHere(command), "command")])),
  ];
}

function digest(title, note, findings, status, most) {
  if (!findings.length) return null;
  const rows = findings.slice(0, most).map((finding) => h("a.headline", { href: link({ view: "findings", id: finding.id }) }, headline(finding)));
  const rest = findings.length > most && h("a.more", { href: link({ view: "findings", status }) }, `See all ${number(findings.length)}`);
  return section(title, note, h("div.card.rows", rows, rest));
}
