// The frame: tabs, search, the address of each view, and the keys.

const BLOCKS = {
  heading: ({ text }) => h("h2", text),
  paragraph: ({ text, tone }) => h(`p.${tone}`, text),
  text: ({ text }) => h("pre.sheet", text),
  bullets: ({ items }) => h("ul", items.map((item) => h("li", withCode(item)))),
  figures: ({ items }) => h("div.figures", items.map(([value, words]) => h("div", h("b", value), words))),
  legend: ({ verdicts }) => h("p.legend", verdicts.map(badge)),
  table: drawTable,
  bars: drawBars,
  reliability: drawReliability,
  case: (block) => drawCase(block.case),
};
const KEYS = [["/", "search"], ["j k", "next, previous"], ["Enter", "open"], ["Esc", "back"], ["1–9", "tabs"]];

const views = [];  // of the tabs, kept so that their sorting lasts
let tab = 0, openCase = null, siblings = [];

const links = DATA.tabs.map(({ name }, at) => h("a", { href: `#tab-${at}` }, name));
const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search", oninput: applySearch });
const main = h("main");

function applySearch() {
  main.querySelectorAll(".table").forEach((table) => table.search(search.value));
}

function viewOf(number) {
  return (views[number] ??= h("div", DATA.tabs[number].blocks.map((block) => BLOCKS[block.type](block))));
}

function casesListed(within = main) {
  return [...within.querySelectorAll('a[href^="#case-"]')];
}

function drawStepper() {
  const at = siblings.indexOf(location.hash);
  const step = (to, words) => (at >= 0 && siblings[to] ? h("a", { href: siblings[to] }, words) : h("span.faint", words));
  return h("div.stepper", h("a", { href: `#tab-${tab}` }, `← ${DATA.tabs[tab].name}`),
    h("span", step(at - 1, "Previous"), at >= 0 && h("span.faint", `${at + 1} of ${siblings.length}`), step(at + 1, "Next")));
}

function route() {
  const [, kind, digits] = location.hash.match(/^#(tab|case)-(\d+)$/) ?? [];
  const from = openCase;
  if (kind === "case" && DATA.cases[+digits]) {
    if (from === null || !siblings.includes(location.hash)) {
      siblings = casesListed(viewOf(tab)).map((link) => link.hash);
    }
    openCase = +digits;
    main.replaceChildren(drawStepper(), drawCase(openCase));
  } else {
    [tab, openCase] = [kind === "tab" && DATA.tabs[+digits] ? +digits : 0, null];
    main.replaceChildren(viewOf(tab));
    applySearch();
  }
  links.forEach((link, at) => link.setAttribute("aria-current", at === tab ? "page" : "false"));
  search.hidden = !main.querySelector(".table");
  scrollTo(0, 0);
  if (openCase === null) casesListed().find((link) => link.hash === `#case-${from}`)?.focus();
}

function move(by) {
  if (openCase === null) {
    const listed = casesListed();
    listed[Math.max(listed.indexOf(document.activeElement) + by, 0)]?.focus();
  } else {
    location.hash = siblings[siblings.indexOf(location.hash) + by] ?? location.hash;
  }
}

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || (target.tagName === "SELECT" && key !== "Escape")) return;
  if (target === search) {
    if (key === "Escape") search.blur();
    else if (key === "Enter" || key === "ArrowDown") move(1);
    else return;
  } else if (key === "/") search.focus();
  else if (key === "j" || key === "k") move(key === "j" ? 1 : -1);
  else if (key === "Escape") location.hash = `tab-${tab}`;
  else if (/^[1-9]$/.test(key) && links[key - 1]) location.hash = `tab-${key - 1}`;
  else return;
  event.preventDefault();
}

document.title = `${DATA.title} · whowrote`;
document.body.append(
  h("header",
    h("div.top", h("span.brand", "whowrote"), h("h1", DATA.title), h("span.faint", DATA.lead)),
    h("div.controls", h("nav", links), search)),
  main,
  h("footer", KEYS.map(([keys, words]) => h("span", keys.split(" ").map((key) => h("kbd", key)), words))),
);
addEventListener("hashchange", route);
addEventListener("keydown", onKey);
route();
