// The portability view: for one op, what the backends answer where API families disagree.

const questionsByOp = Map.groupBy(data.probes.tables, ([op]) => op);

function portabilityView() {
  const ops = distinct([...data.run.ops, ...questionsByOp.keys()]).filter((op) => questionsByOp.has(op));
  const first = ops.find(promotionFinding) ?? ops.find((op) => probeTables.has(keyOf(op, "promotion"))) ?? ops[0];
  const op = () => (ops.includes(param("op")) ? param("op") : first);
  const shown = () => data.columns.filter((label) => !params().getAll("hide").includes(label));
  const body = h("div");

  function draw() {
    fill(body, promotionTable(op(), tablesOf(op(), "promotion", shown())), otherQuestions(op(), shown()));
    if (!body.firstChild) body.append(h("p.card.empty", `None of the chosen backends was asked about ${op()}.`));
  }
  function pick(values) {
    remember(values);
    draw();
  }
  const boxes = data.columns.map((label) => {
    const onchange = () => pick({ hide: data.columns.filter((_, index) => !boxes[index].firstChild.checked) });
    return h("label.check", h("input", { type: "checkbox", checked: shown().includes(label), onchange }), label);
  });
  draw();
  const menu = choice(
    "op",
    "op",
    ops.map((each) => [each, each]),
    op(),
    (value) => pick({ op: value, pair: "" }),
  );
  return [h("div.filters", menu, h("fieldset", h("legend", "compare"), boxes)), body];
}

function otherQuestions(op, labels) {
  const questions = distinct(questionsByOp.get(op).map(([, , question]) => question)).filter(
    (question) => question !== "promotion",
  );
  const rows = questions.map((question) => questionRow(op, question, tablesOf(op, question, labels))).filter(Boolean);
  return (
    rows.length > 0 &&
    section(
      `Edge cases of ${op}`,
      ["A few fixed calls for each question on which ", term("dialect", "dialects"), " disagree."],
      h("div.card.rows", rows),
    )
  );
}

function questionRow(op, question, tables) {
  const probes = probesIn(tables);
  if (!probes.length) return null;
  const { compared, split } = comparison(probes, tables);
  const odd = probes.filter((probe) =>
    answersTo(probe, tables, (answer) => answer).some((answer) => answer.lossy || answer.uneven || answer.fails),
  );
  // A fault may need more than the few calls that are asked here.
  const fails = withStatus("fails").filter(
    (each) => each.op === op && each.rule === question && tables.some(({ backend }) => each.backends.includes(backend)),
  );
  const summary = h(
    "summary.question",
    h("b", question),
    split.length > 0 &&
      h("span.badge.differs", `≠ answers differ on ${split.length} of ${counted(compared.length, "call")} compared`),
    [...Map.groupBy(fails, (each) => each.status)].map(([status, own]) =>
      badge(status, `on ${listed(distinct(own.flatMap((each) => each.backends)), 3)}`),
    ),
    !split.length &&
      h(
        "span.note",
        compared.length ? `the same answer to ${counted(compared.length, "call")}` : "not compared: only one was asked",
      ),
    !split.length && !fails.length && odd.length > 0 && h("span.flag", `${counted(odd.length, "answer")} to look at`),
  );
  const broken =
    fails.length > 0 &&
    h(
      "p",
      h(
        "a",
        { href: findingsLink({ id: fails.map(({ id }) => id) }) },
        `${counted(fails.length, "fail")} of this rule`,
      ),
    );
  return fold(question, summary, () =>
    h("div.body", broken, probeList(op, question, distinct([...split, ...odd, ...probes]), tables)),
  );
}
