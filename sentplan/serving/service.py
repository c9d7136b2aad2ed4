"""What the server's endpoints do, from a JSON request to a JSON answer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from sentplan.errors import InputError, LimitError, SentplanError, suggest
from sentplan.inspection.figures import plan_figure
from sentplan.inspection.marking import to_html
from sentplan.meaning import Fact
from sentplan.planning import Generator, Utterance
from sentplan.serving.speech import spoken, ssml

Json = dict[str, Any]

MAX_BATCH = 1000
MAX_ALTERNATIVES = 50

_FORMS = {"spoken": spoken, "ssml": ssml, "html": to_html}
_OPTIONS = frozenset({"lang", "seed", "forms"})
_SAY_FIELDS = _OPTIONS | {"meaning"}
_BATCH_FIELDS = _OPTIONS | {"meanings"}
_ALTERNATIVES_FIELDS = frozenset({"meaning", "lang", "n"})


class Service:
    """One generator for each language; the first is the default. A request loads nothing."""

    def __init__(self, generators: Sequence[Generator]) -> None:
        self.generators = {generator.language.code: generator for generator in generators}
        self.default = generators[0]

    def say(self, request: Json) -> Json:
        _check_fields(request, "meaning", _SAY_FIELDS)
        return self._said(request["meaning"], request)

    def batch(self, request: Json) -> Json:
        """A meaning that cannot be said has an error in its place, and the others go on."""
        _check_fields(request, "meanings", _BATCH_FIELDS)
        if not isinstance(request["meanings"], list):
            raise InputError('"meanings" must be a list.')
        if len(request["meanings"]) > MAX_BATCH:
            raise LimitError(f"The batch has over {MAX_BATCH:,} meanings. Send it in parts.")
        self._generator(request)
        results = []
        for meaning in request["meanings"]:
            try:
                results.append(self._said(meaning, request))
            except SentplanError as error:
                results.append({"error": str(error)})
        return {"results": results}

    def alternatives(self, request: Json) -> Json:
        _check_fields(request, "meaning", _ALTERNATIVES_FIELDS)
        n = request.get("n", 5)
        if isinstance(n, int) and n > MAX_ALTERNATIVES:
            raise LimitError(f'"n" is over {MAX_ALTERNATIVES}. Ask for fewer.')
        found = self._generator(request).alternatives(request["meaning"], n)
        return {"alternatives": [_explained(said) for said in found]}

    def _said(self, meaning: Any, request: Json) -> Json:
        said = self._generator(request).say(meaning, seed=request.get("seed"))
        answer = _utterance(said)
        forms = request.get("forms") or ()
        for form in map(str, forms if isinstance(forms, list | tuple) else [forms]):
            if form not in _FORMS:
                raise InputError(f"There is no form {form!r}. {suggest(form, _FORMS)}")
            answer[form] = _FORMS[form](said)
        return answer

    def _generator(self, request: Json) -> Generator:
        if request.get("lang") is None:
            return self.default
        code = str(request["lang"])
        if code not in self.generators:
            raise InputError(
                f"This server has no language {code!r}. {suggest(code, self.generators)}"
            )
        return self.generators[code]


def _check_fields(request: Mapping[str, Any], needed: str, known: frozenset[str]) -> None:
    if not request.keys() <= known:
        unknown = min(request.keys() - known)
        raise InputError(f"The request cannot have {unknown!r}. {suggest(unknown, known)}")
    if request.get(needed) is None:
        raise InputError(f'The request has no "{needed}". Add it.')


def _utterance(said: Utterance) -> Json:
    spans = [{"fact": _fact(fact), "start": start, "end": end} for fact, start, end in said.spans]
    return {"text": said.text, "spans": spans}


def _explained(said: Utterance) -> Json:
    return {
        **_utterance(said),
        "facts": [_fact(fact) for fact in said.meaning.facts],
        "plan": plan_figure(said),
        "explanation": said.explain(),
    }


def _fact(fact: Fact) -> Json:
    return {"subject": fact.subject, "relation": fact.relation, "value": fact.value}
