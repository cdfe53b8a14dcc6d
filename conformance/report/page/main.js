// The tabs, the theme and the keys.

const VIEWS = new Map([
  ["", ["Overview", overviewView]],
  ["findings", [["Findings ", h("span.count", number(data.findings.length))], findingsView]],
  ...(data.accuracy.length > 0 ? [["accuracy", ["Accuracy", accuracyView]]] : []),
  ["promotion", ["Promotion", promotionView]],
  ["tested", ["What was tested", testedView]],
]);
const main = document.querySelector("main");
const nav = document.querySelector("nav");
const isDark = () => (param("theme") ? param("theme") === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
const themeButton = h("button", { onclick: switchTheme });

function switchTheme() {
  remember({ theme: isDark() ? "light" : "dark" });
  drawPage();
}

function drawPage() {
  const view = VIEWS.has(param("view")) ? param("view") : "";
  document.documentElement.dataset.theme = param("theme");
  document.body.classList.toggle("with-bits", Boolean(param("bits")));
  themeButton.textContent = isDark() ? "Light" : "Dark";
  fill(nav, [...VIEWS].map(([name, [title]]) => h("a", { href: link({ view: name }), "aria-current": name === view && "page" }, title)));
  fill(main, VIEWS.get(view)[1]());
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input[type=search], select")) return;
  if (event.key === "/") {
    event.preventDefault();
    if (param("view") !== "findings") history.pushState(null, "", link({ view: "findings" }));
    if (!main.querySelector("[name=q]")) drawPage();
    main.querySelector("[name=q]").focus();
  } else if (event.key === "j" || event.key === "k") {
    const rows = [...main.querySelectorAll(".headline, .opener, button.more")];
    const here = rows.findLastIndex((row) => (row.closest("details") ?? row).contains(document.activeElement));
    rows[here + (event.key === "j" ? 1 : -1)]?.focus();
  }
}

addEventListener("hashchange", () => {
  drawPage();
  scrollTo(0, 0);
  nav.querySelector("[aria-current]").focus({ preventScroll: true });
});
addEventListener("keydown", onKey);
fill(document.getElementById("about"), `${data.run.profile} profile · seed ${data.seed} · ${data.run.started.slice(0, 16).replace("T", " ")} UTC`).after(themeButton);
drawPage();
