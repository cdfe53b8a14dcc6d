// The first screen: why the run is red and what to do, then the matrix, then what needs no action.

const MOST_COLUMNS_BESIDE = 4;

function overviewView() {
  const [red, matrix, rest] = [whyItIsRed(), matrixView(), needsNoAction()];
  const side = h("div.side", nextSteps(), backendCounts());
  if (data.columns.length <= MOST_COLUMNS_BESIDE)
    return h("div.split", h("div", red), side, h("div", modelSummary(), matrix, rest));
  // A wide matrix needs the whole page.
  if (red.some(Boolean)) return [h("div.split", h("div", red), side), modelSummary(), matrix, rest];
  return [modelSummary(), matrix, h("div.split", h("div", rest), side)];
}

function whyItIsRed() {
  const { yours = [], others = [] } = Object.groupBy(withStatus("new"), (finding) =>
    isYours(finding) ? "yours" : "others",
  );
  const hasYours = data.backends.some((backend) => backend.yours);
  const note = () => ["What the ", term("baseline"), " does not accept, worst first."];
  const filters = (found) => {
    const labels = distinct(found.flatMap((finding) => finding.backends));
    return { status: "new", backend: labels.length === 1 && labels[0] };
  };
  return [
    data.incomplete &&
      section(
        "Interrupted",
        "",
        h(
          "p.card.problem",
          "This is only what was done before the run stopped. A cell that passes here may still hold a fault.",
        ),
      ),
    data.errors.length > 0 &&
      section(
        "Errors",
        "",
        data.errors.map((error) => h("pre.card.problem", error)),
      ),
    digest(`${counted(yours.length, "fail")} in your code`, note(), yours, filters(yours), others.length ? 4 : 6),
    digest(
      `${counted(others.length, "fail")} in bundled backends`,
      [note(), hasYours && !yours.length && " Your code has no new fail."],
      others,
      filters(others),
      yours.length ? 3 : 6,
    ),
    lines(
      "No longer tested",
      data.untested.map((line) => [badge("untested"), " ", line]),
      ["The ", term("baseline"), " lists these as tested."],
    ),
  ];
}

function needsNoAction() {
  const fixed = data.fixed.map(({ id, op, backend, summary, upstream }) => [
    badge("fixed"),
    ` ${op} on ${backend}${upstream ? " (known upstream)" : ""}: ${summary} `,
    h("code.id", id),
  ]);
  const known = (status, title, note) => digest(title, note, withStatus(status), { status }, 4);
  return [
    lines("Skipped", data.skipped),
    lines("References that were not traced", data.untraced),
    lines("Not tested: functions that match no spec", data.unmatched),
    lines("Slow backends", data.noticed),
    lines("Fixed", fixed, "These were known, and no longer fail."),
    known("baseline", "Known", ["These fail as the ", term("baseline"), " says."]),
    upstreamCauses("Known upstream: bugs", true),
    upstreamCauses("Known upstream: unlike a sibling, with no promise broken", false),
    known("compared", "Fails of the backends compared with", "These never turn a run red."),
    known("differs", "Allowed, but not portable", ["What only ", term("differs"), " never turns a run red."]),
  ];
}

function shortList(title, note, items, drawItem, filters, most) {
  const rest = items.length > most && h("a.more", { href: findingsLink(filters) }, `See all ${number(items.length)}`);
  return items.length > 0 && section(title, note, h("div.card.rows", items.slice(0, most).map(drawItem), rest));
}

const digest = (title, note, found, filters, most) =>
  shortList(title, note, found, (finding) => findingRow(finding), filters, most);

/** One cause often shows in several ops. */
function upstreamCauses(title, isBug) {
  const causes = data.upstream
    .filter((cause) => cause.isBug === isBug)
    .map(({ ids }) => ids.map((id) => findingsById.get(id)).sort(worstFirst));
  function row(found) {
    const [ops, labels] = [found.map(({ op }) => op), found.flatMap((finding) => finding.backends)].map((names) =>
      listed(distinct(names), 3),
    );
    return h(
      "a.headline",
      { href: findingsLink({ id: found.map(({ id }) => id) }) },
      badge("upstream"),
      h("span.subject", h("b", ops), ` on ${labels} `, h("span.tag", found[0].severity)),
      h("span.id", counted(found.length, "finding")),
      h("span.sentence", found[0].reason),
    );
  }
  const note = ["One row for each cause that is known ", term("upstream"), "."];
  return shortList(
    title,
    note,
    causes.sort(([one], [other]) => worstFirst(one, other)),
    row,
    { status: "upstream" },
    4,
  );
}

function nextSteps() {
  const fails = withStatus("new");
  const worst = fails.find(isYours) ?? fails[0];
  const steps = data.steps.map(([sentence, text]) => [
    h("p", `${sentence}${text ? ":" : "."}`),
    text && command(text, "command"),
  ]);
  const one = fails.length > 1 &&
    data.steps[0][1] && [h("p", "Or only one, by its id:"), command(worst.accept, "command that accepts one")];
  return steps.length > 0 && section("What to do next", "", h("div.card.padded", steps[0], one, steps.slice(1)));
}

function backendCounts() {
  const [fresh, known, compared] = ["new", "known", "compared"].map(withStatus);
  const count = (found, backend) => found.filter((finding) => finding.backends.includes(backend)).length;

  function row(backend) {
    function cell(tone, found, status) {
      const total = count(found, backend);
      return h(
        "td.figure",
        total ? h(`a.${tone}`, { href: findingsLink({ backend, status }) }, number(total)) : h("span.note", "0"),
      );
    }
    const tested = (unitsOf.get(backend) ?? []).filter((unit) => !["gap", "skipped"].includes(unit.standing));
    const figures = [
      roleOf(backend) === "compared" ? cell("compared", compared, "compared") : cell("fail", fresh, "new"),
      cell("known", known, "known"),
      h("td.figure", `${tested.filter((unit) => unit.standing === "pass").length} of ${tested.length}`),
    ];
    const nothing = h("td.figure", { colspan: 3 }, badge(backends.get(backend)?.skipped ? "skipped" : "gap"));
    return h("tr", h("th", { scope: "row" }, backend, roleTag(backend)), tested.length ? figures : nothing);
  }
  const yours = (backend) => roleOf(backend) === "yours";
  const labels = data.columns.toSorted(
    (one, other) =>
      yours(other) - yours(one) || count(fresh, other) - count(fresh, one) || count(known, other) - count(known, one),
  );
  const names = ["backend", "new", "known", "ops passing"];
  return (
    labels.length > 0 && section("Fails by backend", "", h("div.counts", longListing("Counts", names, labels, row, 7)))
  );
}
