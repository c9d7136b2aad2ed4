"use strict";

const views = JSON.parse(byId("views").textContent);

function heatMap(view) {
  const read = view.inputs.map((token) => el("span.token", {}, token));
  const light = (weights) =>
    read.forEach((token, at) => token.style.setProperty("--weight", weights[at] ?? 0));
  const written = view.outputs.map((token, row) => {
    const show = () => light(view.weights[row]);
    return el("button.token", { onmouseenter: show, onfocus: show }, token);
  });
  const rows = view.outputs.map((output, row) =>
    el("tr", { onmouseenter: () => light(view.weights[row]) },
      el("th", { scope: "row" }, output),
      view.weights[row].map((weight, column) => el("td", {
        style: `--weight:${weight}`,
        title: `${output} ← ${view.inputs[column]}: ${weight.toFixed(2)}`,
      }))));
  const header = view.inputs.map((token) => el("th", { scope: "col" }, el("span", {}, token)));
  return [
    el("h3", {}, "Read"), el("div.row.read", {}, read),
    el("h3", {}, "Written"), el("div.row.written", {}, written),
    el("h3", {}, "Attention"),
    el("div.scroll", {}, el("table.heat", {},
      el("thead", {}, el("tr", {}, el("td"), header)), el("tbody", {}, rows))),
  ];
}

function verdict(problems) {
  if (!problems.length) return el("span.chip.good", {}, "passes the guard");
  return problems.map((problem) => el("span.chip.bad", {}, problem));
}

fill(byId("meanings"), views.map((view) =>
  el("section.card", {},
    el("code.faint", {}, view.meaning),
    el("p.utterance", {}, view.text),
    el("div.row", {}, verdict(view.problems)),
    heatMap(view))));
