// The curator's decisions: kept in the browser, and saved as the file that `sentplan curate` reads.

const lexicon = JSON.parse(byId("lexicon").textContent);
const STORAGE_KEY = `sentplan:${lexicon.lang}:${lexicon.name}`;
const curation = { decisions: new Map(), additions: [], relations: new Set() };

function announce(text) {
  byId("message").textContent = text;
}

function curationText() {
  const lines = (items) => items.map((item) => `\n    ${JSON.stringify(item)}`).join(",");
  return `{
  "format": ${lexicon.curationFormat},
  "lexicon": ${JSON.stringify(lexicon.name)},
  "decisions": [${lines([...curation.decisions.values()])}
  ],
  "additions": [${lines(curation.additions)}
  ],
  "relations": ${JSON.stringify([...curation.relations])}
}
`;
}

function mergeCuration(text) {
  const { format, decisions = [], additions = [], relations = [] } = JSON.parse(text);
  if (format !== lexicon.curationFormat) throw new Error("it is not a decisions file of this format");
  for (const decision of decisions) curation.decisions.set(decision.id, decision);
  for (const addition of additions) {
    const same = (known) => JSON.stringify(known) === JSON.stringify(addition);
    if (!curation.additions.some(same)) curation.additions.push(addition);
  }
  for (const relation of relations) curation.relations.add(relation);
}

function restoreCuration() {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    Object.assign(curation, { decisions: new Map(), additions: [], relations: new Set() });
    if (stored) mergeCuration(stored);
  } catch (error) {
    announce(`Earlier decisions could not be restored: ${error.message}`);
  }
}

function curationChanged() {
  try {
    localStorage.setItem(STORAGE_KEY, curationText());
  } catch {
    announce("This browser will not keep your decisions. Save them before you close the page.");
  }
  showDecisionCount();
}

function showDecisionCount() {
  const count = curation.decisions.size + curation.additions.length + curation.relations.size;
  byId("tab-decisions").textContent = count ? `Decisions (${count})` : "Decisions";
}

// A change to undefined takes that part of the decision back.
function decide(entry, changes) {
  const decision = { id: entry.id, text: entry.text, ...curation.decisions.get(entry.id), ...changes };
  const parts = [decision.verdict, decision.rating, decision.note];
  if (parts.some((part) => part !== undefined)) curation.decisions.set(entry.id, decision);
  else curation.decisions.delete(entry.id);
  curationChanged();
}

function saveCuration() {
  const href = URL.createObjectURL(new Blob([curationText()], { type: "application/json" }));
  el("a", { href, download: `${lexicon.name}.decisions.json` }).click();
}

async function openCuration(file) {
  try {
    mergeCuration(await file.text());
    announce("");
    curationChanged();
  } catch (error) {
    announce(`${file.name} could not be read: ${error.message}`);
  }
}

function decisionChips({ verdict, rating, note } = {}) {
  return [
    verdict === "accept" && el("span.chip.good", {}, "accepted"),
    verdict === "reject" && el("span.chip.bad", {}, "rejected"),
    rating !== undefined && el("span.chip.warn", {}, `→ ${rating}`),
    note && el("span.chip.warn", { title: note }, "note"),
  ];
}

function askForWording(relation, rating) {
  const input = el("input", { required: true, "aria-label": "Sentence" });
  const dialog = byId("addition");
  const add = () => {
    curation.additions.push({ relation, rating, text: input.value.trim() });
    curationChanged();
    showView(currentView);
  };
  fill(dialog, el("form", { method: "dialog", onsubmit: add },
    el("h2", {}, `A new wording for ${relation} = ${rating}`),
    el("p.faint", {}, "Type one plain sentence, such as “The service is slow.” ",
      "If it names the place, mark the name: “[Orso](name) has slow service.”"),
    input,
    el("div.row", {},
      el("button.primary", {}, "Add"),
      el("button", { type: "button", onclick: () => dialog.close() }, "Cancel"))));
  dialog.showModal();
}

function showDecisions() {
  const undo = (takeBack) => el("button.link", {
    onclick: () => { takeBack(); curationChanged(); showDecisions(); },
  }, "undo");
  const rows = [
    ...[...curation.decisions.values()].map((decision) => [
      [withSlots(decision.text ?? decision.id), decision.note && el("p.faint", {}, decision.note)],
      el("span.row", {}, decisionChips(decision)),
      undo(() => curation.decisions.delete(decision.id)),
    ]),
    ...curation.additions.map(({ relation, rating, text }, index) => [
      text,
      el("span.chip.good", {}, `added as ${relation} = ${rating}`),
      undo(() => curation.additions.splice(index, 1)),
    ]),
    ...[...curation.relations].map((relation) => [
      relation,
      el("span.chip.good", {}, "attribute accepted"),
      undo(() => curation.relations.delete(relation)),
    ]),
  ];
  fill(byId("decisions"), card("Your decisions",
    el("p.faint", {}, "Save them with the button above, then apply them: ",
      el("code", {}, "sentplan curate LEXICON.xml DECISIONS.json -o CURATED.xml")),
    rows.length ? table(null, rows) : el("p", {}, "None yet. Open an entry to accept or reject it.")));
}
