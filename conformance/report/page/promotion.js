// For one op, dtype against dtype, with what each backend makes of the pair.

const OPERAND_ORDER = [...data.dtypes, "Python bool", "Python int", "Python float"];
const MOST_LETTERS = 5;

const promotionFinding = (op) =>
  findings.find((each) => each.verdict === "differs" && each.op === op && each.rule === "promotion");

/** Backends share a letter only if they were asked the same and said the same, so a letter never speaks for another. */
function lettersOf(tables) {
  const sayings = (table) => keyOf([...table.answers].map(([pair, answer]) => [pair, gist(answer)]).sort());
  const groups = [
    ...Map.groupBy(
      tables.filter((table) => table.answers.size),
      sayings,
    ).values(),
  ];
  if (groups.length < 2 || groups.length > MOST_LETTERS) return [];
  return groups.map((members, index) => ({
    letter: String.fromCharCode(65 + index),
    backends: members.map((table) => table.backend),
  }));
}

function promotionTable(op, tables) {
  const pairs = probesIn(tables);
  if (!pairs.length) return null;
  const [rows, columns] = [0, 1].map((side) =>
    OPERAND_ORDER.filter((name) => pairs.some((pair) => pair.split(", ")[side] === name)),
  );
  const letters = lettersOf(tables);
  const unasked = tables.filter((table) => !table.answers.size).map((table) => table.backend);
  const answering = tables.length - unasked.length;
  const picker = new Picker(
    (pair) => pairPanel(op, pair, tables),
    (pair) => ({ op, pair }),
  );

  function cell(pair) {
    const [answers, asked] = [answersTo(pair, tables), askedOf(pair, tables).length];
    if (!asked) return h("td");
    const label = answers.map(
      (answer) => `${answer.dtype || "refused"}${answer.lossy ? ", lossy," : ""} on ${answer.backends.join(", ")}`,
    );
    const tone = answers.length > 1 ? "differs" : asked === 1 && tables.length > 1 ? "alone" : "";
    const content = answers.map((answer) =>
      answerLine(answer, answer.backends.length < answering && whoSaid(answer, letters)),
    );
    return h(`td.${tone}`, picker.button(pair, `${pair.replace(", ", " with ")}: ${label.join("; ")}`, content));
  }
  const body = h(
    "tbody",
    rows.map((row) =>
      h(
        "tr",
        h("th", { scope: "row" }, row),
        columns.map((column) => cell(`${row}, ${column}`)),
      ),
    ),
  );
  const table = h("table.pairs", headRow(["", ...columns.map(shortName)]), body);
  const { compared, split } = comparison(pairs, tables);
  const plainest = (promotionFinding(op)?.probes ?? []).filter((pair) => split.includes(pair));
  picker.select([param("pair"), ...plainest, ...split, ...pairs].find((pair) => picker.buttons.has(pair)));
  const alone = pairs.length - compared.length;
  const outcome = [
    compared.length > 0 && `They disagree on ${number(split.length)} of ${counted(compared.length, "pair")} compared.`,
    alone > 0 && `Not compared: ${counted(alone, "pair")} that only one was asked.`,
    unasked.length > 0 && `Not asked at all: ${listed(unasked, 4)}.`,
  ];
  return section(
    [term("promotion", "Promotion"), ` in ${op}`],
    "The result's dtype, with the first operand down the side and the others across.",
    h("p.outcome", joined(outcome, " ")),
    promotionLegend(letters, answering),
    picker.beside("Promotion", table),
  );
}

function promotionLegend(letters, answering) {
  return h(
    "p.legend",
    letters.map(({ letter, backends }) => h("span", h("b.swatch", letter), backends.join(", "))),
    !letters.length && answering > 2 && h("span", h("b.swatch", "2×"), "so many backends"),
    h("span", h("b.swatch.differs"), "they disagree"),
    h("span", h("b.swatch.alone"), "not compared"),
    h("span", h("b.swatch.lossy", "≈"), "loses a value"),
    h("span", h("b.swatch", "err"), "refused"),
    h("span", h("b.swatch.bad", "✕"), "a wrong result"),
  );
}

function whoSaid(answer, letters) {
  const own = letters.filter(({ backends }) => answer.backends.includes(backends[0]));
  return letters.length ? own.map(({ letter }) => letter).join("") : `${answer.backends.length}×`;
}

function answerLine({ dtype, lossy, fails }, who) {
  return h(
    `span.${fails ? "bad" : dtype ? "result" : "refusal"}`,
    who && h("small", who),
    dtype ? shortName(dtype) : "err",
    lossy && h("b.lossy", "≈"),
    fails && "✕",
  );
}

function pairPanel(op, pair, tables) {
  const asked = askedOf(pair, tables).length;
  const agreement = asked > 1 ? `The ${asked} that were asked agree` : "Not compared: only one was asked";
  const outcome =
    answersTo(pair, tables).length > 1 ? h("span.badge.differs", "≠ answers differ") : h("span.note", agreement);
  return [
    h("div.title", h("code.call", probeTitle(op, "promotion", pair)), outcome),
    answerList(op, "promotion", pair, tables),
  ];
}
