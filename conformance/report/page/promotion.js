// The promotion view: for one op, dtype against dtype, with what each backend makes of the pair.

const probedOps = distinct([...data.ops, ...data.probes.tables.map(([op]) => op)]).filter((op) => data.probes.tables.some(([each]) => each === op));
const shortName = (dtype) => dtype.replace(/^(bf|[iuf])[a-z]+(\d+)$/, "$1$2");
const MOST_LETTERS = 4;

function promotionView() {
  if (!probedOps.length) return h("p.card.empty", "This run has no probe tables.");
  const body = h("div");
  const promoted = probedOps.filter((op) => probeTables.has(keyOf(op, "promotion")));
  const first = promoted.find((op) => promotionFinding(op)) ?? promoted[0] ?? probedOps[0];
  const op = () => (probedOps.includes(param("op")) ? param("op") : first);
  const draw = () => fill(body, promotionTable(op()), otherQuestions(op()));
  function pick(values) {
    remember(values);
    draw();
  }
  const backends = distinct(data.probes.tables.map(([, backend]) => backend));
  const boxes = backends.map((backend) => {
    const onchange = () => pick({ hide: backends.filter((_, index) => !boxes[index].firstChild.checked) });
    return h("label.check", h("input", { type: "checkbox", checked: !params().getAll("hide").includes(backend), onchange }), backend);
  });
  draw();
  const ops = choice("op", "op", probedOps.map((each) => [each, each]), op(), (value) => pick({ op: value, pair: "" }));
  return [h("div.filters", ops, h("fieldset", h("legend", "compare"), boxes)), body];
}

const promotionFinding = (op) => data.findings.find((each) => each.verdict === "differs" && each.op === op && each.rule === "promotion");
const shownTables = (op, question) => tablesOf(op, question).filter((table) => !params().getAll("hide").includes(table.backend));

/** Backends that never contradict each other share a letter. One may lack a dtype that another has. */
function campsOf(tables) {
  const camps = [];
  const agree = (one, other) => [...one.answers].every(([pair, answer]) => !other.answers.has(pair) || gist(other.answers.get(pair)) === gist(answer));
  for (const table of tables) {
    const camp = camps.find((members) => members.every((member) => agree(member, table)));
    if (camp) camp.push(table);
    else camps.push([table]);
  }
  return camps.map((members, index) => ({ letter: String.fromCharCode(65 + index), backends: members.map((table) => table.backend) }));
}

function promotionTable(op) {
  const tables = shownTables(op, "promotion");
  const pairs = distinct(tables.flatMap((table) => [...table.answers.keys()]));
  if (!pairs.length) return h("p.card.empty", `No backend here has a promotion table for ${op}.`);
  const order = [...data.dtypes, "Python bool", "Python int", "Python float"];
  const [rows, columns] = [0, 1].map((side) => distinct(pairs.map((pair) => pair.split(", ")[side] ?? "")).sort((a, b) => order.indexOf(a) - order.indexOf(b)));
  const camps = campsOf(tables);
  const lettered = camps.length > 1 && camps.length <= MOST_LETTERS;
  const panel = h("aside.card", { "aria-live": "polite" });
  const buttons = new Map();

  function select(pair) {
    for (const [each, button] of buttons) {
      button.tabIndex = each === pair ? 0 : -1;
      button.setAttribute("aria-pressed", each === pair);
    }
    const agreed = answersTo(pair, tables).length === 1;
    fill(panel, h("code.call", probeTitle(op, "promotion", pair)), h("p", agreed ? h("span.note", "One answer") : badge("differs")), answerList(pair, tables));
  }
  function cell(row, column) {
    const pair = `${row}, ${column}`;
    const answers = answersTo(pair, tables);
    if (!answers.length) return h("td");
    function choose() {
      remember({ op, pair });
      select(pair);
    }
    const label = `${row} with ${column}: ${answers.map((answer) => `${answer.dtype || "refused"}${answer.lossy ? ", lossy," : ""} on ${answer.backends.join(", ")}`).join("; ")}`;
    const content = answers.map((answer) => answerLine(answer, answers.length > 1, lettered && camps));
    buttons.set(pair, h("button", { onfocus: choose, onclick: choose, "aria-label": label, "data-pair": pair }, content));
    const kinds = [answers.length > 1 && "split", answers.some((answer) => answer.lossy) && "lossy"];
    return h(["td", ...kinds.filter(Boolean)].join("."), buttons.get(pair));
  }
  function onkeydown(event) {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!step) return;
    event.preventDefault();
    const [row, column] = event.target.dataset.pair.split(", ");
    const ahead = order.map((_, far) => `${rows[rows.indexOf(row) + step[0] * (far + 1)]}, ${columns[columns.indexOf(column) + step[1] * (far + 1)]}`);
    buttons.get(ahead.find((pair) => buttons.has(pair)))?.focus();
  }

  const head = headRow(["first ╲ others", ...columns.map(shortName)]);
  const body = h("tbody", { onkeydown }, rows.map((row) => h("tr", h("th", { scope: "row" }, row), columns.map((column) => cell(row, column)))));
  select([param("pair"), ...(promotionFinding(op)?.probes ?? []), ...pairs].find((pair) => buttons.has(pair)));
  const legend = [
    lettered && camps.map((camp) => h("span", h("b.letter", camp.letter), camp.backends.join(", "))),
    h("span", h("b.swatch.split", "⋮"), "several lines: backends disagree"),
    h("span", h("b.swatch.lossy", "≈"), "a conversion loses a value"),
    h("span", h("b.swatch", "✕"), "refused"),
  ];
  const split = pairs.filter((pair) => answersTo(pair, tables).length > 1).length;
  const note = `The result's dtype for each pair of operands. Backends disagree on ${number(split)} of ${counted(pairs.length, "pair")}.`;
  return section(`Promotion in ${op}`, note, h("p.legend", legend), h("div.beside", h("div.card.scroll", h("table.pairs", head, body)), panel));
}

function answerLine(answer, split, camps) {
  const letters = camps && camps.filter((camp) => camp.backends.some((name) => answer.backends.includes(name))).map((camp) => camp.letter);
  const who = (split || letters.length < camps.length) && h("small", letters ? letters.join("") : `${answer.backends.length}×`);
  return h(`span.${answer.dtype ? "result" : "refusal"}`, who, answer.dtype ? shortName(answer.dtype) : "✕", answer.lossy && h("b", "≈"));
}

function otherQuestions(op) {
  const questions = distinct(data.probes.tables.filter(([each]) => each === op).map(([, , question]) => question));
  const rows = questions.filter((question) => question !== "promotion").map((question) => {
    const tables = shownTables(op, question);
    const probes = distinct(tables.flatMap((table) => [...table.answers.keys()]));
    const split = probes.filter((probe) => answersTo(probe, tables).some((answer, index) => index > 0 || answer.lossy || answer.uneven));
    const summary = h("summary.question", h("b", question), split.length ? badge("differs", `on ${split.length} of ${counted(probes.length, "call")}`) : h("span.note", `no difference in ${counted(probes.length, "call")}`));
    const ontoggle = ({ target }) => target.children.length > 1 || target.append(h("div.body", probeList(op, question, distinct([...split, ...probes]), tables)));
    return h("details", { ontoggle }, summary);
  });
  return rows.length > 0 && section("Other questions", "", h("div.card.rows", rows));
}
