"""How trees, entries, lexicons and utterances show themselves in a notebook, without scripts."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from sentplan.inspection.coverage import coverage
from sentplan.inspection.describing import meaning_text
from sentplan.inspection.figures import Figure, fact_colours, plan_figure, tree_figure
from sentplan.inspection.marking import marked
from sentplan.inspection.pages import ASSETS
from sentplan.lexicon import Entry, Lexicon
from sentplan.meaning import Fact
from sentplan.planning import Utterance
from sentplan.tree import Node

_ROWS_SHOWN = 10


def to_html(thing: Node | Entry | Lexicon | Utterance) -> str:
    if isinstance(thing, Node):
        body = _tree(tree_figure(thing))
    elif isinstance(thing, Entry):
        body = _entry(thing)
    elif isinstance(thing, Lexicon):
        body = _lexicon(thing)
    else:
        body = _utterance(thing)
    style = (ASSETS / "figures.css").read_text("utf-8")
    # The classes keep MathJax from reading the dollars in slots and prices as formulas.
    return f'<style>{style}</style><div class="tex2jax_ignore mathjax_ignore">{body}</div>'


def _entry(entry: Entry) -> str:
    summary = f"{meaning_text(entry)} · {entry.origin} · count {entry.count} · {entry.id}"
    sources = _table([source.rating, source.text] for source in entry.sources[:_ROWS_SHOWN])
    heading = f"<p><big>{escape(entry.text)}</big><br><small>{escape(summary)}</small></p>"
    return heading + _tree(tree_figure(entry.tree)) + sources


def _lexicon(lexicon: Lexicon) -> str:
    cells = (
        [name, *(f"{rating}★ {cell.own or 'gap'}" for rating, cell in row.items())]
        for name, row in coverage(lexicon).items()
    )
    first = ([each.text, meaning_text(each), each.count] for each in lexicon.entries[:_ROWS_SHOWN])
    title = f"{lexicon.name} ({lexicon.lang}), {len(lexicon):,} entries"
    return f"<p><b>{escape(title)}</b></p>{_table(cells)}{_table(first)}"


def _utterance(said: Utterance) -> str:
    colours = fact_colours(said)

    def attributes(facts: list[Fact]) -> dict[str, str]:
        title = ", ".join(f"{fact.relation} = {fact.value}" for fact in facts)
        return {"class": "sp-fact", "style": f"--fact:{colours.get(facts[0], 0)}", "title": title}

    return f"<p><big>{marked(said, attributes)}</big></p>{_tree(plan_figure(said))}"


def _tree(figure: Figure) -> str:
    return f'<div class="sp-tree">{_branch(figure)}</div>'


def _branch(figure: Figure) -> str:
    edge = "".join(f'<span class="sp-edge">{escape(edge)}</span>' for edge in figure.edges[:1])
    colour = "" if figure.fact is None else f' sp-fact" style="--fact:{figure.fact}'
    label = f"{escape(figure.label)}<small>{escape(figure.detail)}</small>"
    children = "".join(map(_branch, figure.children))
    below = f'<div class="sp-children">{children}</div>' if children else ""
    return f'<div class="sp-branch">{edge}<div class="sp-node{colour}">{label}</div>{below}</div>'


def _table(rows: Iterable[Iterable[object]]) -> str:
    def cell(content: object) -> str:
        return f'<td style="text-align:left">{escape("" if content is None else str(content))}</td>'

    return f"<table>{''.join('<tr>' + ''.join(map(cell, row)) + '</tr>' for row in rows)}</table>"
