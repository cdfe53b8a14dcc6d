// One finding: its headline, and its evidence in full.

const FIRST_ELEMENTS = 8;

function headline(finding) {
  const where = finding.verdict === "fail" ? ` on ${finding.backends.join(", ")}` : "";
  return [
    badge(finding.status),
    h("span.sentence", finding.summary, finding.conditions && h("span.conditions", finding.conditions)),
    h("span.where", h("b", finding.op), where, ` · ${finding.verdict === "fail" ? finding.kind : finding.rule}`, finding.dtypeList && ` · ${finding.dtypeList}`),
    h("code.id", finding.id),
  ];
}

function findingBody(finding) {
  const rule = (finding.rule || finding.citation) && [finding.rule && h("code.rule", finding.rule), finding.citation];
  const triggers = finding.triggers.filter((conditions) => conditions.length).map((conditions, index) => h("div", index > 0 && h("i", "or "), h("code", conditions.join(", "))));
  const about = facts([
    ["Nodes", finding.nodes.length > 0 && h("span.node", finding.nodes.join(", "))],
    ["Changed", finding.change],
    ["Reason", finding.reason],
    [finding.verdict === "fail" ? "Rule" : "Question", rule],
    ["Rests on", finding.verdict === "fail" && (finding.basis === "sibling" ? "A sibling. Nothing promises otherwise, but the family's reference backend gives another answer." : "A promise")],
    ["Trigger", triggers.length > 0 && triggers],
    ["Worst", finding.worst?.text],
    ["Seen", finding.seen],
  ]);
  return h("div.body", about, finding.verdict === "fail" ? failBody(finding) : differsBody(finding));
}

function failBody(finding) {
  const others = [...groupBy(Object.entries(finding.others), ([, answer]) => answer)].map(([answer, pairs]) =>
    h("li", h("span.who", pairs.map(([backend]) => backend).join(", ")), h("code.what", answer)),
  );
  const baseline = data.run.baseline ? ` --baseline ${quoted(data.run.baseline)}` : "";
  return [
    finding.evidence && evidenceView(finding.evidence),
    others.length > 0 && [h("h3", "Other backends, on this case"), h("ul.answers", others)],
    finding.reproducer && [h("h3", "Reproducer ", h("a", { href: finding.path }, finding.path)), copyable(finding.reproducer.source, "reproducer")],
    h("h3", finding.known || finding.compared ? "Replay it" : "Replay it, or record it as known"),
    copyable(fromHere(`conformance replay ${finding.id}`), "replay command"),
    !(finding.known || finding.compared) && copyable(fromHere(`conformance accept ${finding.id}${baseline} --reason "..."`), "accept command"),
  ];
}

function differsBody(finding) {
  if (finding.evidence) return evidenceView(finding.evidence);
  const most = 6;
  const rest = finding.probes.length - most;
  const href = link({ view: "promotion", op: finding.op, pair: finding.rule === "promotion" && finding.probes[0] });
  return [
    probeList(finding.op, finding.rule, finding.probes.slice(0, most)),
    h("p", rest > 0 && `And ${number(rest)} more. `, h("a", { href }, `See every answer for ${finding.op}`)),
  ];
}

function evidenceView(evidence) {
  const calls = (texts) => texts.length > 0 && texts.map((text) => h("code.value", text));
  return [
    h("h3", "Minimal case"),
    facts([
      ["First", calls(evidence.earlier)],
      ...evidence.call.map(([name, text]) => [h("code", name), h("code.value", text)]),
      ["Steps", calls(evidence.steps.map((step) => step.text))],
      ["Then", calls(evidence.later)],
      ["Repeat", evidence.repeats > 1 && `up to ${number(evidence.repeats)} times`],
      ["Allowed", h("code.value.allowed", evidence.allowed)],
      ["Got", [h("code.value.actual", evidence.actual), !evidence.steady && h("span.flag", "varies from run to run")]],
    ]),
    evidence.steps.length > 0 && graphView(evidence),
    evidence.elements.length > 0 && elementsView(evidence),
    evidence.error_map && errorMapView(evidence.error_map),
  ];
}

function elementsView({ elements, operandNames, wrong_elements: wrongCount }) {
  const value = ({ text, bits }) => h("span.number", text, bits && h("span.bits", bits));
  const names = operandNames.slice(0, elements[0].operands.length);
  const start = Math.max(0, Math.min(elements.findIndex((element) => element.wrong) - 3, elements.length - FIRST_ELEMENTS));
  const rows = elements.map((element, place) =>
    h(
      `tr.${element.wrong ? "wrong" : ""}`,
      { hidden: place < start || place >= start + FIRST_ELEMENTS },
      h("th", { scope: "row" }, `[${element.index.join(", ")}]`),
      element.operands.map((operand) => h("td", value(operand))),
      h("td", element.allowed.map((allowed, index) => [index > 0 && h("i", " or "), value(allowed)])),
      h("td.got", value(element.actual)),
      h("td.mark", element.wrong && "✕ wrong"),
    ),
  );
  function showAll({ target }) {
    for (const row of rows) row.hidden = false;
    target.remove();
  }
  const bits = h("input", { type: "checkbox", name: "bits", checked: Boolean(param("bits")), onchange: showBits });
  return [
    h("div.title", h("h3", wrongCount ? counted(wrongCount, "wrong element") : "Elements"), h("label.check", bits, "Show bits")),
    scroller("Elements", h("table.elements", headRow(["index", ...names, "allowed", "got", ""]), h("tbody", rows))),
    rows.length > FIRST_ELEMENTS && h("p", h("button", { onclick: showAll }, `Show ${rows.length - FIRST_ELEMENTS} more elements`)),
  ];
}

function showBits({ target: { checked } }) {
  remember({ bits: checked && "1" });
  document.body.classList.toggle("with-bits", checked);
  for (const box of document.getElementsByName("bits")) box.checked = checked;
}
