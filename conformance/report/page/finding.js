// One finding: a headline, which opens into the evidence and what to do about it.

const BASES = {
  promise: "A bug: it breaks what the docs or the standard promise, or it crashes or corrupts memory.",
  sibling: "It breaks no promise, but the reference backend of its family gives another answer.",
};
const MOST_PROBES = 6;

/** The parts of its headline, which the search reads too. */
function headlineOf(finding) {
  const isFail = finding.verdict === "fail";
  const within = (names, noun) => names?.length > 0 && `In ${counted(names.length, noun)}: ${listed(names, 2)}`;
  return {
    subject: finding.op,
    where: isFail ? ` on ${finding.backends.join(", ")}` : "",
    tag: isFail ? finding.severity : STANDINGS.differs.meaning,
    sentence: [finding.summary, finding.conditions].filter(Boolean).join(", "),
    places: within(finding.nodes, "node") || within(finding.kernels, "kernel"),
    remark: finding.change ? `What changed: ${finding.change}` : finding.reason && `Why it is known: ${finding.reason}`,
  };
}

function findingRow(finding, atFirst = false) {
  const { subject, where, tag, sentence, places, remark } = headlineOf(finding);
  const isGrave =
    STATUSES.get("new").includes(finding.status) &&
    data.severities.indexOf(tag) < data.severities.indexOf("wrong result");
  const summary = h(
    "summary.headline",
    badge(finding.status),
    h(
      "span.subject",
      h("b", subject),
      where,
      where && roleTag(finding.backends[0]),
      " ",
      h(`span.tag.severity.${isGrave ? "fail" : ""}`, tag),
    ),
    h("code.id", finding.id),
    h("span.sentence", sentence),
    [places, remark].map((text) => text && h("span.remark", text)),
  );
  return fold(finding.id, summary, () => findingBody(finding), atFirst);
}

function findingBody(finding) {
  const { id, evidence } = finding;
  const permalink = h("p", h("a", { href: findingsLink({ id }) }, "Link to this finding"));
  if (!evidence && finding.verdict === "differs") return h("div.body", probesView(finding), permalink);
  return h(
    "div.body",
    h("div.halves", evidence && h("div", caseView(evidence), othersView(finding)), h("div", aboutView(finding))),
    evidence && figuresOf(id, evidence),
    finding.verdict === "fail" && actionsView(finding),
    permalink,
  );
}

function aboutView(finding) {
  const isFail = finding.verdict === "fail";
  const triggers = finding.triggers
    .filter((conditions) => conditions.length)
    .map((conditions, index) => h("div", index > 0 && "or ", h("code", conditions.join(", "))));
  const names = (all) => all?.length > 0 && h("code.value", all.join("\n"));
  const dialects = distinct(finding.backends.map((label) => backends.get(label)?.dialect));
  return [
    h("h3", isFail ? "Why it is a fail" : "Why it is allowed"),
    facts([
      [
        "Rule",
        (finding.rule || finding.citation) && [finding.rule && h("code.rule", finding.rule), " ", finding.citation],
      ],
      [term("dialect", "Dialect"), dialects.join(", ")],
      ["Basis", isFail && BASES[finding.basis]],
      ["Reason", finding.change && finding.reason],
      ["Kind", finding.kind],
      ["Dtypes", finding.dtypeList],
      [term("trigger", "Trigger"), triggers.length > 0 && triggers],
      ["Worst", finding.worst?.text],
      ["Seen", finding.seen],
      ["Nodes", names(finding.nodes)],
      ["Kernels", names(finding.kernels)],
      ["Mended", names(finding.mended)],
    ]),
  ];
}

/** A result from before these answers were judged has no marks. */
function otherAnswers({ others, others_right: areRight = {} }) {
  const groups = Map.groupBy(Object.keys(others), (backend) => keyOf(others[backend], areRight[backend]));
  return [...groups.values()].map((labels) => {
    const [tone, mark] = { true: ["pass", "✓ right"], false: ["fail", "✕ wrong"] }[areRight[labels[0]]] ?? [""];
    return { who: labels.join(", "), tone, mark, answer: others[labels[0]] };
  });
}

function othersView(finding) {
  const { evidence } = finding;
  const items = otherAnswers(finding).map(({ who, tone, mark, answer }) =>
    h(`li.${tone}`, h("span.who", who, mark && h(`span.flag.${tone}`, mark)), h("code.what.value", answer)),
  );
  const isAlone = evidence.earlier.length + evidence.later.length > 0;
  const note = ["Each is judged by its own ", term("dialect"), isAlone ? ", and made only the one call." : "."];
  return items.length > 0 && [h("div.title", h("h3", "Other backends"), h("p.note", note)), h("ul.answers", items)];
}

function actionsView({ id, accept, reproducer, path }) {
  const script = () => h("div", copyable(reproducer.source, "reproducer"));
  return [
    h(
      "div.halves",
      h("div", h("h3", "Make the call again"), command(`conformance replay ${id}`, "replay command")),
      accept && h("div", h("h3", "Accept it as known"), command(accept, "accept command")),
    ),
    reproducer && [
      h("div.title", h("h3", "Reproducer"), h("a", { href: path }, h("code", path))),
      fold(`${id}-script`, h("summary.toggle", "Show the script"), script),
    ],
  ];
}

function probesView({ op, rule, probes }) {
  const rest = probes.length - MOST_PROBES;
  const place = rule === "promotion" ? { pair: probes[0] } : { open: rule };
  return [
    probeList(op, rule, probes.slice(0, MOST_PROBES)),
    h(
      "p",
      rest > 0 && `And ${number(rest)} more. `,
      h("a", { href: link({ view: "promotion", op, ...place }) }, `See every answer for ${op}`),
    ),
  ];
}
