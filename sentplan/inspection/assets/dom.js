"use strict";

// Children are appended as nodes or as text, never parsed, so users' text cannot become markup.
function el(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (name === "style") element.style.cssText = value;
    else element[name] = value;
  }
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const byId = (id) => document.getElementById(id);
const card = (title, ...children) => el("section.card", {}, el("h2", {}, title), children);
const counted = (number) => number.toLocaleString("en");

function table(headers, rows) {
  const cell = (content) =>
    typeof content === "number" ? el("td.number", {}, counted(content)) : el("td", {}, content);
  const header = (text, column) =>
    el(typeof rows[0]?.[column] === "number" ? "th.number" : "th", {}, text);
  return el("div.scroll", {}, el("table", {},
    headers && el("thead", {}, el("tr", {}, headers.map(header))),
    el("tbody", {}, rows.map((row) => el("tr", {}, row.map(cell))))));
}

// A figure is [label, detail, edge labels, fact or null, children], as figures.py makes it.
function drawTree(figure, labelling = 0) {
  const branch = ([label, detail, edges, fact, children]) => el("div.sp-branch", {},
    edges[labelling] && el("span.sp-edge", {}, edges[labelling]),
    el(fact === null ? "div.sp-node" : "div.sp-node.sp-fact", { style: `--fact:${fact}` },
      label, detail && el("small", {}, detail)),
    children.length > 0 && el("div.sp-children", {}, children.map(branch)));
  return el("div.sp-tree", {}, branch(figure));
}
