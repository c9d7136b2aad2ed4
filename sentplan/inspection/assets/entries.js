// The list of entries with its filters, and the open entry.

const ROWS_AT_ONCE = 80;
const entries = lexicon.entries.map(
  ([id, text, facts, count, confidence, pattern, lemmas, origin, act, accepted], position) => ({
    id, text, facts, count, confidence, origin, act, accepted, position,
    pattern: lexicon.patterns[pattern][0],
    lowerText: text.replace(/\[|\]\([^)]*\)/g, "").toLowerCase(),
    lemmas: ` ${lemmas} `,
  }));
const relations = new Map(lexicon.relations.map((relation) => [relation.name, relation]));
const detailChunks = new Map();
const controls = {};
let shown = [];
let selected = 0;
let labelling = 0;

const compareText = new Intl.Collator(lexicon.lang).compare;
const SORTS = {
  "Sort: preference": (a, b) => a.position - b.position,
  "Most frequent": (a, b) => b.count - a.count,
  "Least frequent": (a, b) => a.count - b.count,
  "Most confident": (a, b) => b.confidence - a.confidence,
  "Least confident": (a, b) => a.confidence - b.confidence,
  "A to Z": (a, b) => compareText(a.text, b.text),
  "By relation": (a, b) => compareText(a.facts[0]?.[0] ?? "", b.facts[0]?.[0] ?? ""),
  "By rating": (a, b) => (ratingOf(a) ?? Infinity) - (ratingOf(b) ?? Infinity) || 0,
  "By pattern": (a, b) => compareText(a.pattern, b.pattern),
};
const sorted = new Map();

function ratedFacts(entry) {
  return entry.facts.filter(([name, value]) => relations.get(name)?.scale && Number.isFinite(value));
}

function ratingOf(entry) {
  return ratedFacts(entry)[0]?.[1];
}

function detailsOf(entry) {
  const chunk = Math.floor(entry.position / lexicon.chunkSize);
  if (!detailChunks.has(chunk)) detailChunks.set(chunk, JSON.parse(byId(`chunk-${chunk}`).textContent));
  return detailChunks.get(chunk)[entry.position % lexicon.chunkSize];
}

function buildFilters() {
  const select = (label, values) => el("select", { "aria-label": label },
    el("option", { value: "" }, label), values.map((value) => el("option", { value }, value)));
  const least = (label, step) =>
    el("input", { type: "number", min: 0, step, placeholder: label, "aria-label": label });
  Object.assign(controls, {
    words: el("input", { id: "search", type: "search", placeholder: "Search words or lemmas", "aria-label": "Search" }),
    relation: select("Any relation", [...relations.keys()]),
    rating: select("Any rating", lexicon.ratings),
    pattern: select("Any pattern", lexicon.patterns.slice(0, 200).map(([pattern]) => pattern)),
    origin: select("Any origin", [...new Set(entries.map((entry) => entry.origin))]),
    verdict: select("Any decision", ["undecided", "accept", "reject"]),
    count: least("Count ≥", 1),
    confidence: least("Confidence ≥", 0.05),
    sort: el("select", { "aria-label": "Sort" }, Object.keys(SORTS).map((name) => el("option", {}, name))),
  });
  fill(byId("filters"), Object.values(controls)).oninput = showEntries;
}

function browse(wanted) {
  for (const [name, control] of Object.entries(controls)) {
    if (name !== "sort") control.value = wanted[name] ?? "";
  }
  showView("entries");
}

function matchingEntries() {
  const { words, relation, rating, pattern, origin, verdict, count, confidence, sort } =
    Object.fromEntries(Object.entries(controls).map(([name, control]) => [name, control.value]));
  const terms = words.toLowerCase().split(/\s+/).filter(Boolean);
  const says = ([name, value]) => (!relation || name === relation) && (!rating || value === +rating);
  if (!sorted.has(sort)) sorted.set(sort, [...entries].sort(SORTS[sort]));
  return sorted.get(sort).filter((entry) =>
    terms.every((term) => entry.lowerText.includes(term) || entry.lemmas.includes(` ${term} `))
    && (!(relation || rating) || entry.facts.some(says))
    && (!pattern || entry.pattern === pattern)
    && (!origin || entry.origin === origin)
    && (!verdict || (verdictOf(entry) ?? "undecided") === verdict)
    && entry.count >= +count && entry.confidence >= +confidence);
}

function verdictOf(entry) {
  return curation.decisions.get(entry.id)?.verdict ?? (entry.accepted ? "accept" : undefined);
}

// "[Orso](name) is open" is shown with its sample value underlined.
function withSlots(text) {
  return text.split(/\[([^\]]*)\]\(([^)]*)\)/).map((part, index, parts) =>
    [part, el("span.slot", { title: `Slot: ${parts[index + 1]}` }, part), null][index % 3]);
}

function factChips(entry) {
  return [
    entry.act !== "inform" && el("span.chip.warn", {}, entry.act),
    entry.facts.map(([name, value]) => el("span.chip", {}, `${name} = ${value}`)),
  ];
}

function entryRow(entry, index) {
  const verdict = verdictOf(entry);
  const open = () => { select(index); byId("detail").classList.add("open"); };
  return el(verdict === "reject" ? "div.entry.reject" : "div.entry",
    { role: "option", "aria-selected": index === selected, onclick: open },
    el("span.text", {}, withSlots(entry.text)),
    el("span.row", {}, decisionChips({ ...curation.decisions.get(entry.id), verdict }), factChips(entry)),
    el("span.faint.number", { title: "Occurrences" }, `×${entry.count}`));
}

function showEntries() {
  shown = matchingEntries();
  selected = 0;
  fill(byId("list")).scrollTop = 0;
  byId("found").textContent = `${counted(shown.length)} of ${counted(entries.length)} entries`;
  addRows();
  showDetail();
}

function addRows() {
  const list = byId("list");
  const start = list.children.length;
  list.append(...shown.slice(start, start + ROWS_AT_ONCE).map((entry, n) => entryRow(entry, start + n)));
}

function select(index) {
  const rows = byId("list").children;
  const previous = selected;
  selected = Math.max(0, Math.min(index, shown.length - 1));
  if (selected >= rows.length) addRows();
  for (const row of [previous, selected]) rows[row].replaceWith(entryRow(shown[row], row));
  rows[selected].scrollIntoView({ block: "nearest" });
  showDetail();
}

function judge(verdict) {
  const entry = shown[selected];
  const takenBack = curation.decisions.get(entry.id)?.verdict === verdict;
  decide(entry, { verdict: takenBack ? undefined : verdict });
  select(takenBack ? selected : selected + 1);
}

function scaleOf(entry) {
  const rated = ratedFacts(entry);
  if (!rated.length || rated.some(([, value]) => value !== rated[0][1])) return [];
  return relations.get(rated[0][0]).scale;
}

function rerate(rating) {
  const entry = shown[selected];
  if (!scaleOf(entry).includes(rating)) return;
  decide(entry, { rating: rating === ratingOf(entry) ? undefined : rating });
  select(selected);
}

function curationControls(entry, storedNote) {
  const decision = curation.decisions.get(entry.id) ?? {};
  const toggle = (pressed, onclick, ...label) => el("button", { "aria-pressed": pressed, onclick }, label);
  const annotate = ({ target }) => {
    decide(entry, { note: target.value === (storedNote ?? "") ? undefined : target.value });
    byId("list").children[selected].replaceWith(entryRow(entry, selected));
  };
  const scale = scaleOf(entry);
  return [
    el("div.row.curation", {},
      toggle(verdictOf(entry) === "accept", () => judge("accept"), "Accept"),
      toggle(verdictOf(entry) === "reject", () => judge("reject"), "Reject"),
      scale.length > 0 && el("span.row", { style: "margin-left: auto" }, el("span.faint", {}, "Rating"),
        scale.map((rating) =>
          toggle(rating === (decision.rating ?? ratingOf(entry)), () => rerate(rating), rating)))),
    el("input", {
      id: "note", placeholder: "Add a note", "aria-label": "Note",
      value: decision.note ?? storedNote ?? "", oninput: annotate,
    }),
  ];
}

function bars(rows) {
  const most = Math.max(1, ...rows.map(([, count]) => count));
  return el("div.bars", {}, rows.map(([label, count]) => [
    el("span", {}, label),
    el("div.bar", { style: `width: ${(100 * count) / most}%` }),
    el("span.number", {}, counted(count)),
  ]));
}

function sourceList(entry, sources) {
  const stars = sources.filter(([, , rating]) => rating !== null).map(([, , rating]) => Math.round(rating));
  const tally = lexicon.ratings.map((rating) => [`${rating} ★`, stars.filter((n) => n === rating).length]);
  const part = sources.length < entry.count ? ` (the first ${sources.length} of ${counted(entry.count)})` : "";
  return [
    el("h3", {}, `Sources${part}`),
    stars.length > 0 && bars(tally.reverse()),
    table(null, sources.map(([row, text, rating]) => [
      text, el("span.faint", { style: "white-space: nowrap" }, rating !== null && `${+rating.toFixed(1)} ★ · `, `row ${row}`),
    ])),
  ];
}

function showDetail() {
  const entry = shown[selected];
  if (!entry) return fill(byId("detail"), el("p.faint", {}, "No entry matches. Clear a filter."));
  const [figure, variants, sources, note] = detailsOf(entry);
  const relabel = (name, index) => el("button", {
    "aria-pressed": labelling === index, onclick: () => { labelling = index; showDetail(); },
  }, name);
  return fill(byId("detail"),
    el("button", { id: "back", onclick: () => byId("detail").classList.remove("open") }, "← Entries"),
    el("div.utterance", {}, withSlots(entry.text)),
    el("p.row", {}, factChips(entry), el("span.faint", {},
      `${entry.origin} · seen ${counted(entry.count)}× · confidence ${entry.confidence.toFixed(2)} · ${entry.id}`)),
    curationControls(entry, note),
    el("div.row", { style: "justify-content: space-between; margin-top: 8px" },
      el("h3", {}, "Tree · ", el("span", { style: "text-transform: none" }, entry.pattern)),
      el("span.row.faint", {}, ["UD", "DSyntS"].map(relabel))),
    drawTree(figure, labelling),
    variants.length > 0 && [
      el("h3", {}, "How it reads"),
      table(null, variants.map(([label, text]) => [el("span.faint", {}, label.replaceAll("_", " ")), text])),
    ],
    sources.length > 0 && sourceList(entry, sources));
}

function pressKey(event) {
  const { key, target } = event;
  if (currentView !== "entries" || event.ctrlKey || event.metaKey || event.altKey || byId("addition").open) return;
  if (target.matches("input, select")) {
    if (key === "Escape" || key === "Enter") byId("list").focus();
    return;
  }
  const undo = () => {
    decide(shown[selected], { verdict: undefined, rating: undefined, note: undefined });
    select(selected);
  };
  const onEntry = {
    j: () => select(selected + 1), ArrowDown: () => select(selected + 1),
    k: () => select(selected - 1), ArrowUp: () => select(selected - 1),
    a: () => judge("accept"), r: () => judge("reject"), n: () => byId("note").focus(), u: undo,
  };
  if (key === "/") controls.words.select();
  else if (shown.length && /^\d$/.test(key)) rerate(+key);
  else if (shown.length && onEntry[key]) onEntry[key]();
  else return;
  event.preventDefault();
}
