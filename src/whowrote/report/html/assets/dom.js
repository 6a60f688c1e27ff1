// Building elements. Text only ever becomes text nodes, so nothing in it can be markup.

const DATA = JSON.parse(document.getElementById("data").textContent);

// Each verdict has a sign and words of its own, so that colour is never the only signal.
const VERDICTS = {
  "review": ["alert", "▲", "review"],
  "layout-changed": ["notice", "≈", "layout changed"],
  "consistent": ["calm", "✓", "consistent"],
  "not-enough-evidence": ["unsure", "?", "not enough evidence"],
  "not-assessed": ["absent", "○", "not assessed"],
  "trusted": ["absent", "◆", "trusted, not assessed"],
  "attributed": ["notice", "●", "attributed"],
  "none-of-these": ["alert", "×", "none of these"],
  "same-author": ["notice", "=", "same author"],
  "different-authors": ["alert", "≠", "different authors"],
  "same-style": ["alert", "▲", "same style"],
  "shared-solutions": ["notice", "=", "shared solutions"],
  "shared-template": ["notice", "≈", "shared template"],
};

// These could hide or reorder what stands around them.
const UNSEEN = /[\0-\x08\x0b-\x1f\x7f-\x9f\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(node.style, value);
    else if (value !== null && value !== false) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node) node.append(child);
    else if (child || child === 0) node.append(String(child).replace(UNSEEN, "\ufffd"));
  }
  return node;
}

// As in h("p.note", {title: "x"}, "text", child). The attributes may be left out.
function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  return fill(node, rest[0]?.constructor === Object ? rest.shift() : {}, rest);
}

function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function badge(verdict) {
  const [tone, sign, words] = VERDICTS[verdict];
  return h(`span.badge.${tone}`, h("b", { "aria-hidden": "true" }, sign), words);
}

// Our own wording, in which code stands between backticks.
function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? h("code", part) : part));
}

function caseLink(number, ...children) {
  return h("a", { href: `#case-${number}` }, ...children);
}
