// The probe tables: what each backend answered to the calls on which API families disagree, and why it was not asked.

const probeTables = Map.groupBy(data.probes.tables, ([op, , question]) => keyOf(op, question));
const probeAnswers = data.probes.answers.map(([dtype, text, lossy, uneven, fails, follows]) => ({
  dtype,
  text,
  lossy,
  uneven,
  fails,
  follows,
}));
const claims = new Map(data.claims.map(([op, backend, forms, isMixed]) => [keyOf(op, backend), { forms, isMixed }]));

/** One for each of these backends, with a map from each probe that it was asked to its answer. */
function tablesOf(op, question, labels = data.columns) {
  const stored = new Map(
    (probeTables.get(keyOf(op, question)) ?? []).map(([, backend, , ...packed]) => [backend, packed]),
  );
  return labels.map((backend) => {
    const [keys, indexes] = stored.get(backend) ?? [];
    return {
      backend,
      answers: new Map(indexes?.map((index, place) => [data.probes.keys[keys][place], probeAnswers[index]])),
    };
  });
}

const probesIn = (tables) => distinct(tables.flatMap((table) => [...table.answers.keys()]));
const askedOf = (probe, tables) => tables.filter((table) => table.answers.has(probe));

// Refusals in different words are one answer.
const gist = (answer) => (answer.dtype ? `${answer.dtype} ${answer.text}` : "refused");

/** The distinct answers to a probe, each with the backends that gave it. */
function answersTo(probe, tables, sameness = gist) {
  const groups = Map.groupBy(askedOf(probe, tables), (table) => sameness(table.answers.get(probe)));
  return [...groups.values()].map((group) => ({
    ...group[0].answers.get(probe),
    lossy: group.some((table) => table.answers.get(probe).lossy),
    fails: group.some((table) => table.answers.get(probe).fails),
    backends: group.map((table) => table.backend),
  }));
}

/** A probe that only one backend was asked shows neither agreement nor a difference. */
function comparison(probes, tables) {
  const compared = probes.filter((probe) => askedOf(probe, tables).length > 1);
  return { compared, split: compared.filter((probe) => answersTo(probe, tables).length > 1) };
}

function whyNotAsked(op, backend, question, probe) {
  const unit = unitOf(op, backend);
  if (backends.get(backend)?.skipped || unit?.standing === "skipped") return "it was skipped";
  if (!unit) return "it was not run on this op";
  const words = probe.split(/\W+/);
  const gap = cellsOf(unit).find(
    (cell) => cell.standing === "gap" && (unit.standing === "gap" || words.includes(cell.dtype)),
  );
  if (gap) return gap.note.startsWith("not claimed") ? `it does not claim ${gap.dtype}` : gap.note;
  const { forms = {}, isMixed = true } = claims.get(keyOf(op, backend)) ?? {};
  const later = Object.values(forms).slice(1);
  const hasScalar = question === "out-of-range-scalar" || words.includes("Python");
  if (hasScalar && later.length && !later.flat().includes("scalar")) return "it does not claim a Python scalar there";
  if (question === "promotion" && !hasScalar) {
    if (later.length && later.flat().every((form) => ["scalar", "omitted"].includes(form)))
      return "it claims only a Python scalar there";
    if (!isMixed && words[0] !== words[1]) return "it does not claim mixed dtypes";
  }
  return "it does not claim such a call, or is too slow to be asked them all";
}

/** Each distinct answer, to the word, with its remarks as pairs of a tone and a text. Then those who were not asked. */
function answerRows(op, question, probe, tables) {
  const given = answersTo(probe, tables, (answer) => answer).map(({ backends, dtype, text, ...answer }) => ({
    who: backends.join(", "),
    tone: answer.fails ? "fail" : "",
    head: dtype || "refused",
    values: text.startsWith(dtype) ? text.slice(dtype.length).trim() : text,
    flags: [
      answer.fails && ["fail", "✕ wrong"],
      answer.lossy && ["", "≈ loses a value"],
      answer.uneven && ["", "varies with position or length"],
      answer.follows && ["gap", answer.follows],
    ].filter(Boolean),
  }));
  const others = tables.filter((table) => !table.answers.has(probe)).map((table) => table.backend);
  const reasons = Map.groupBy(others, (backend) => whyNotAsked(op, backend, question, probe));
  const unasked = [...reasons].map(([why, labels]) => ({ who: labels.join(", "), why: `not asked: ${why}` }));
  return { given, unasked };
}

function answerList(op, question, probe, tables) {
  const { given, unasked } = answerRows(op, question, probe, tables);
  const row = (tone, who, ...what) => h(`li.${tone}`, h("span.who", who), h("span.what", what));
  const flag = ([tone, text]) => h(`span.flag.${tone}`, text);
  return h(
    `ul.answers.${answersTo(probe, tables).length > 1 ? "differs" : ""}`,
    given.map(({ tone, who, head, values, flags }) =>
      row(tone, who, h("b", head), " ", h("code", values), flags.map(flag)),
    ),
    unasked.map(({ who, why }) => row("unasked", who, why)),
  );
}

const probeTitle = (op, question, probe) => (question === "promotion" ? `${op}(${probe})` : probe);

function probeList(op, question, probes, tables = tablesOf(op, question)) {
  return probes.map((probe) =>
    h("div.probe", h("code.call", probeTitle(op, question, probe)), answerList(op, question, probe, tables)),
  );
}
