const examples = JSON.parse(byId("examples-by-language").textContent);
let latestRequest = 0;

function typedMeaning() {
  const text = byId("meaning").value.trim();
  return /^[[{]/.test(text) ? JSON.parse(text) : text;
}

const factKey = ({ subject, relation, value }) => JSON.stringify([subject, relation, value]);

function markedText({ text, spans }, facts) {
  // Offsets count code points, as Python does.
  const letters = [...text];
  const edges = [...new Set([0, letters.length, ...spans.flatMap(({ start, end }) => [start, end])])];
  return edges.sort((a, b) => a - b).slice(0, -1).map((start, index) => {
    const piece = letters.slice(start, edges[index + 1]).join("");
    const span = spans.find((each) => each.start <= start && start < each.end);
    if (!span) return piece;
    const style = `--fact:${facts.indexOf(factKey(span.fact))}`;
    return el("mark.sp-fact", { style, title: `${span.fact.relation} = ${span.fact.value}` }, piece);
  });
}

function showUtterance(alternatives, chosen) {
  const said = alternatives[chosen];
  const facts = said.facts.map(factKey);
  const words = ({ start, end }) => [...said.text].slice(start, end).join("");
  fill(byId("result"),
    el("section.card", {}, el("div.utterance", { id: "said" }, markedText(said, facts))),
    el("div.cards", {},
      card("Alternatives", el("ol", { id: "alternatives" }, alternatives.map(({ text }, index) =>
        el("li", {}, index === chosen ? el("strong", {}, text)
          : el("button.link", { onclick: () => showUtterance(alternatives, index) }, text))))),
      card("Spans", table(["Relation", "Value", "Words"], said.facts.map((fact, index) => [
        el("mark.sp-fact", { style: `--fact:${index}` }, fact.relation),
        String(fact.value),
        said.spans.filter((span) => factKey(span.fact) === facts[index]).map(words).join(" … "),
      ])))),
    card("Plan", drawTree(said.plan), el("details", {}, el("summary.faint", {}, "Explanation"), el("pre", {}, said.explanation))));
}

async function say() {
  const request = ++latestRequest;
  let failure = "";
  try {
    const body = JSON.stringify({ meaning: typedMeaning(), lang: byId("lang").value, n: 6 });
    const answer = await (await fetch("alternatives", { method: "POST", body })).json();
    if (request !== latestRequest) return;
    if (answer.error) failure = answer.error;
    else showUtterance(answer.alternatives, 0);
  } catch (error) {
    failure = error.message;
  }
  fill(byId("error"), failure).hidden = !failure;
  if (failure) fill(byId("result"));
}

function tryExample(meaning) {
  byId("meaning").value = meaning;
  say();
}

function showExamples() {
  fill(byId("examples"), examples[byId("lang").value].map(([label, meaning]) =>
    el("button.chip", { type: "button", onclick: () => tryExample(meaning) }, label)));
}

fill(byId("lang"), Object.keys(examples).map((code) => el("option", {}, code)));
byId("lang").onchange = () => { showExamples(); say(); };
byId("form").onsubmit = (event) => { event.preventDefault(); say(); };
byId("meaning").onkeydown = (event) => {
  if (event.key === "Enter" && !event.shiftKey) byId("form").onsubmit(event);
};
showExamples();
const [first] = examples[byId("lang").value];
if (first) tryExample(first[1]);
