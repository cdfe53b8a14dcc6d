// The search reads all that a finding shows, open or shut.

const texts = new WeakMap();

const strings = (value) =>
  typeof value === "string"
    ? value
    : Object.values(value ?? {})
        .map(strings)
        .join(" ");

function textsOf(finding) {
  if (!texts.has(finding)) {
    const { id, status, kind, rule, dtypes, dtypeList, verdict, backends: labels } = finding;
    const roles = verdict === "fail" && labels.map(roleOf);
    const headline = strings([
      headlineOf(finding),
      id,
      STANDINGS[status].sign,
      STANDINGS[status].word,
      roles,
      labels,
      kind,
      rule,
      dtypes,
      dtypeList,
    ]);
    texts.set(finding, { headline: headline.toLowerCase(), whole: `${headline} ${bodyText(finding)}`.toLowerCase() });
  }
  return texts.get(finding);
}

function bodyText(finding) {
  const { op, rule, probes, evidence, basis } = finding;
  if (!evidence && finding.verdict === "differs") {
    const tables = tablesOf(op, rule);
    const shown = probes.slice(0, MOST_PROBES);
    return strings(shown.map((probe) => [probeTitle(op, rule, probe), answerRows(op, rule, probe, tables)]));
  }
  const dialects = finding.backends.map((label) => backends.get(label)?.dialect);
  const answers = otherAnswers(finding);
  return strings([finding, answers, evidence && caseRemarks(evidence), BASES[basis], dialects]);
}

/** Those whose headlines have every word, and apart from them those that need their details for that. */
function search(candidates, words) {
  if (!words.length) return { plain: candidates, deep: [] };
  const has = (text) => words.every((word) => text.includes(word));
  const found = candidates.filter((finding) => has(textsOf(finding).whole));
  const { plain = [], deep = [] } = Object.groupBy(found, (finding) =>
    has(textsOf(finding).headline) ? "plain" : "deep",
  );
  return { plain, deep };
}

/** Reads the findings a few at a time, so that the first key that is typed has nothing to wait for. */
function prepareSearch(start = 0) {
  findings.slice(start, start + 50).forEach(textsOf);
  if (start + 50 < findings.length) setTimeout(prepareSearch, 0, start + 50);
}
