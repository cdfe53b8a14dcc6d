// The probe tables: what each backend answered to the calls on which API families disagree.

const probeTables = groupBy(data.probes.tables, ([op, , question]) => keyOf(op, question));

/** One entry per backend, with a map from each probe to its answer. */
function tablesOf(op, question) {
  return (probeTables.get(keyOf(op, question)) ?? []).map(([, backend, , keys, indexes]) => ({
    backend,
    answers: new Map(
      data.probes.keys[keys].map((key, place) => {
        const [dtype, text, lossy, uneven, follows] = data.probes.answers[indexes[place]];
        return [key, { dtype, text, lossy, uneven, follows }];
      }),
    ),
  }));
}

// Refusals in different words are one answer.
const gist = (answer) => (answer.dtype ? keyOf(answer.dtype, answer.text) : "refused");

/** The distinct answers to a probe, each with the backends that gave it. */
function answersTo(probe, tables, sameness = gist) {
  const asked = tables.filter((table) => table.answers.has(probe));
  return [...groupBy(asked, (table) => sameness(table.answers.get(probe))).values()].map((group) => ({
    ...group[0].answers.get(probe),
    lossy: group.some((table) => table.answers.get(probe).lossy),
    backends: group.map((table) => table.backend),
  }));
}

function answerList(probe, tables) {
  const items = answersTo(probe, tables, (answer) => keyOf(answer.dtype, answer.text)).map((answer) =>
    h(
      "li",
      h("span.who", answer.backends.join(", ")),
      h(
        "span.what",
        h("b", answer.dtype || "refused"),
        " ",
        h("code", answer.text.startsWith(answer.dtype) ? answer.text.slice(answer.dtype.length).trim() : answer.text),
        answer.lossy && h("span.flag", "≈ loses a value"),
        answer.uneven && h("span.flag", "varies with position or length"),
        answer.follows && h("span.flag", answer.follows),
      ),
    ),
  );
  return h("ul.answers", items);
}

const probeTitle = (op, question, probe) => (question === "promotion" ? `${op}(${probe})` : probe);

function probeList(op, question, probes, tables = tablesOf(op, question)) {
  return probes.map((probe) => h("div.probe", h("code.call", probeTitle(op, question, probe)), answerList(probe, tables)));
}
