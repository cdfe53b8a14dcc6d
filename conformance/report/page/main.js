// The header, the tabs, the theme and the keys.

const VIEWS = new Map(
  [
    ["overview", "Overview", overviewView],
    ["findings", ["Findings ", h("span.count", number(findings.length))], findingsView],
    nodes.length > 0 && ["model", "Model", modelView],
    data.accuracy.length > 0 && ["accuracy", "Accuracy", accuracyView],
    questionsByOp.size > 0 && ["promotion", "Portability", portabilityView],
    ["tested", "Tested", testedView],
  ]
    .filter(Boolean)
    .map(([name, title, draw]) => [name, { title, draw }]),
);
const root = document.documentElement;
const main = document.querySelector("main");
const nav = document.querySelector("nav");
const themeButton = h("button.small", { onclick: () => setTheme(isDark() ? "light" : "dark") });
const isDark = () =>
  root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;

function setTheme(theme) {
  root.dataset.theme = theme;
  themeButton.textContent = isDark() ? "Light" : "Dark";
  if (theme !== param("theme")) remember({ theme });
}

function drawHeader() {
  const { run, totals } = data;
  const tally = (status, noun, tail = "") =>
    withStatus(status).length > 0 &&
    h("a", { href: findingsLink({ status }) }, counted(withStatus(status).length, noun) + tail);
  const skipped = data.backends.filter((backend) => backend.skipped).length;
  const uncovered = nodes.filter((node) => !node.isCovered).length;
  const counts = [
    tally("known", "known fail"),
    tally("compared", "fail", " of backends compared with"),
    tally("differs", "allowed difference"),
    data.fixed.length > 0 && `${number(data.fixed.length)} fixed`,
    skipped > 0 && `${counted(skipped, "backend")} skipped`,
    uncovered > 0 && `${counted(uncovered, "node")} not covered`,
    `${counted(totals.calls, "call")} in ${totals.seconds.toFixed(1)} s`,
    run.shard && `only shard ${run.shard.join(" of ")}`,
  ];
  fill(document.getElementById("counts"), joined(counts, " · "));
  const about = `${run.profile} profile · seed ${data.seed} · ${run.started.slice(0, 16).replace("T", " ")} UTC`;
  fill(document.getElementById("about"), about).after(themeButton);
}

function drawPage() {
  const view = VIEWS.has(param("view")) ? param("view") : "overview";
  setTheme(root.dataset.theme || param("theme"));
  document.body.classList.toggle("with-bits", Boolean(param("bits")));
  fill(
    nav,
    [...VIEWS].map(([name, { title }]) =>
      h("a", { href: link({ view: name }), "aria-current": name === view && "page" }, title),
    ),
  );
  drawnUrl = location.href;
  tip.hidePopover();
  resizes.disconnect();
  resizes.observe(main);
  fill(main, VIEWS.get(view).draw());
  fitAll();
  revealChosen();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input[type=search], select")) return;
  if (event.key === "/") {
    event.preventDefault();
    if (param("view") !== "findings") {
      keepPlace();
      history.pushState(null, "", findingsLink());
      drawPage();
    }
    main.querySelector("[name=q]").focus();
  } else if (event.key === "j" || event.key === "k") {
    const rows = [...main.querySelectorAll(".headline, .question, .opener, .more")];
    const here = rows.findLastIndex((row) => (row.closest("details, tr") ?? row).contains(document.activeElement));
    rows[here + (event.key === "j" ? 1 : -1)]?.focus();
  }
}

history.scrollRestoration = "manual";
addEventListener("hashchange", () => {
  drawPage();
  if (!restorePlace()) nav.querySelector("[aria-current]").focus({ preventScroll: true });
});
addEventListener("click", ({ target }) => keepPlace(target), true);
addEventListener("scrollend", () => keepPlace(), true);
addEventListener("keydown", onKey);
drawHeader();
drawPage();
restorePlace();
