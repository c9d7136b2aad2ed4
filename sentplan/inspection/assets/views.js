// The overview, the tables of language, and the switch between views.

let currentView;

function coverageCell(relation, rating, [own, fillers], most) {
  const added = curation.additions.filter((a) => a.relation === relation && a.rating === rating).length;
  const label = `${relation} = ${rating}`;
  if (own) {
    const style = `--share: ${Math.log(own + 1) / Math.log(most + 1)}`;
    return el("button", { style, title: label, onclick: () => browse({ relation, rating }) }, counted(own));
  }
  const title = `${label}: ${fillers ? "only stand-in wordings" : "no wording"}. Click to add one.`;
  return el(fillers || added ? "button.filled" : "button.gap",
    { title, onclick: () => askForWording(relation, rating) }, added ? `+${added}` : "gap");
}

function coverageCard() {
  const rated = lexicon.relations.filter((relation) => relation.scale && !relation.proposed);
  const others = lexicon.relations.filter((relation) => !relation.scale);
  const most = Math.max(1, ...rated.flatMap(({ coverage }) => coverage.map(([own]) => own)));
  const row = ({ name, scale, coverage }) => el("tr", {}, el("th", {}, name.replaceAll("_", " ")),
    lexicon.ratings.map((rating) => el("td", {},
      scale.includes(rating) && coverageCell(name, rating, coverage[scale.indexOf(rating)], most))));
  return card("Coverage",
    rated.length > 0 && [
      el("p.faint", {}, "Entries by relation and rating. An amber gap has only stand-in wordings, ",
        "and a red one has none. Click a number to read its entries, or a gap to fill it."),
      el("div.scroll", {}, el("table.coverage", {},
        el("thead", {}, el("tr", {}, el("th"), lexicon.ratings.map((rating) => el("th", {}, `${rating} ★`)))),
        el("tbody", {}, rated.map(row)))),
    ],
    others.length > 0 && [
      el("h3", {}, "Relations without a rating"),
      el("div.row", {}, others.map(({ name, entries: count, gap }) => el(gap ? "button.chip.bad" : "button.chip",
        { onclick: () => browse({ relation: name }) }, `${name} · ${count}`))),
    ]);
}

function ontologyCard() {
  const accept = (name) => {
    if (!curation.relations.delete(name)) curation.relations.add(name);
    curationChanged();
    showOverview();
  };
  const node = ({ name, words, proposed }) => (proposed
    ? el("button.proposed", { title: words.join(", "), "aria-pressed": curation.relations.has(name), onclick: () => accept(name) }, name)
    : el("button", { title: words.join(", "), onclick: () => browse({ relation: name }) }, name));
  const parentOf = (relation) => (relations.has(relation.parent) ? relation.parent : null);
  const below = (parent) => {
    const children = lexicon.relations.filter((relation) => parentOf(relation) === parent)
      .sort((a, b) => Boolean(b.scale) - Boolean(a.scale));
    return children.length > 0 && el("div.graph-children", {},
      children.map((relation) => el("div", {}, node(relation), below(relation.name))));
  };
  return card("Ontology",
    lexicon.relations.some((relation) => relation.proposed)
      && el("p.faint", {}, "The miner proposes the dashed attributes. Click one to accept it."),
    el("div.scroll", { style: "max-height: 900px" },
      el("div.graph", {}, el("span.chip", {}, lexicon.entity ?? lexicon.name), below(null))));
}

function showOverview() {
  fill(byId("overview"),
    el("div.stack", {}, coverageCard(),
      lexicon.funnel.length > 0 && card("Filter funnel",
        el("p.faint", {}, "What was left after each stage."), bars(lexicon.funnel),
        lexicon.notes.map((note) => el("p.faint", {}, note)))),
    ontologyCard());
}

function showLanguage() {
  const link = (text, wanted) => el("button.link", { onclick: () => browse(wanted) }, text);
  const phrases = (relation, rating, list) => list.map(([phrase], index) =>
    [index > 0 && "; ", link(phrase, { words: phrase, relation, rating })]);
  fill(byId("language"),
    el("div.cards", {},
      card(`${counted(lexicon.patterns.length)} syntactic patterns`,
        el("p.faint", {}, "ATTR is an attribute's word, AP an adjectival phrase, NAME the entity, VALUE a slot."),
        table(["Pattern", "Example", "Entries"], lexicon.patterns.slice(0, 20).map(
          ([pattern, count, example]) => [link(pattern, { pattern }), withSlots(example), count]))),
      card(`${counted(lexicon.lexemes.length)} lexemes`,
        el("p.faint", {}, "The most frequent, with the number of entries that use each."),
        el("div.row", {}, lexicon.lexemes.slice(0, 150).map(([lemma, count]) =>
          el("button.chip", { onclick: () => browse({ words: lemma }) }, `${lemma} · ${count}`))))),
    el("div.cards", {}, lexicon.adjectives.map(([relation, byRating]) =>
      card(`Adjectival phrases: ${relation}`, table(null, byRating.map(([rating, list]) =>
        [el("span.chip", {}, `${rating} ★`), phrases(relation, rating, list)]))))));
}

function showValues() {
  fill(byId("values"), el("div.cards", {}, lexicon.values.map(([title, headers, rows]) =>
    card(title, table(headers, rows)))));
}

function showRejected() {
  const filters = [...new Set(lexicon.rejected.map(([, filter]) => filter))];
  fill(byId("rejected"), filters.map((name) => card(`Dropped by: ${name}`,
    table(null, lexicon.rejected.filter(([, filter]) => filter === name).map(([text, , reason]) =>
      [text, el("div.faint", { style: "text-align: right" }, reason)])))));
}

const VIEWS = {
  overview: ["Overview", showOverview],
  entries: ["Entries", showEntries],
  language: ["Patterns", showLanguage],
  ...(lexicon.values.length > 0 && { values: ["Word forms", showValues] }),
  ...(lexicon.rejected.length > 0 && { rejected: ["Rejected sentences", showRejected] }),
  decisions: ["Decisions", showDecisions],
};

function showView(name) {
  currentView = name;
  for (const view of Object.keys(VIEWS)) {
    byId(view).hidden = view !== name;
    byId(`tab-${view}`).setAttribute("aria-current", view === name);
  }
  VIEWS[name][1]();
}

fill(byId("title"), lexicon.name, el("small", {}, `${counted(entries.length)} entries · ${lexicon.lang}`));
fill(byId("tabs"), Object.entries(VIEWS).map(([name, [label]]) =>
  el("button", { id: `tab-${name}`, onclick: () => showView(name) }, label)));
byId("save").onclick = saveCuration;
byId("open").onclick = () => byId("file").click();
byId("file").onchange = async ({ target }) => {
  await openCuration(target.files[0]);
  target.value = "";
  showView(currentView);
};
byId("list").onscroll = ({ target }) => {
  if (target.scrollTop + 2 * target.clientHeight > target.scrollHeight) addRows();
};
document.onkeydown = pressKey;
// Another tab with this lexicon would otherwise have its decisions overwritten by ours.
window.onstorage = () => { restoreCuration(); showDecisionCount(); };
restoreCuration();
showDecisionCount();
buildFilters();
showView("overview");
