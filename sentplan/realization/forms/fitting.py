"""Training the two neural scorers. Only this module needs PyTorch."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil

from sentplan.extras import needs_extra
from sentplan.progress import progress_bar
from sentplan.realization.forms import two_sided
from sentplan.realization.forms.choice import Example, tokens
from sentplan.realization.forms.language_model import HISTORY, START, UNKNOWN, LanguageModelScorer
from sentplan.realization.forms.stored import Array
from sentplan.realization.forms.two_sided import NOTHING, TwoSidedScorer

with needs_extra("neural"):
    import torch
    from torch import Tensor, nn
    from torch.nn.functional import cross_entropy, dropout
    from torch.nn.utils.rnn import pad_sequence

_BATCH = 64
_FEWEST_STEPS = 150
"""A very small text is read more often than `epochs` says, or nothing would be learned."""
_MOST_WORDS = 20_000
_WIDTH = 48
_MODEL_WIDTH = 96
_PADDING = -100


class _LanguageModel(nn.Module):
    def __init__(self, words: int) -> None:
        super().__init__()
        self.words = nn.Parameter(torch.randn(words, _MODEL_WIDTH) * 0.1)
        self.bias = nn.Parameter(torch.zeros(words))
        self.lstm = nn.LSTM(_MODEL_WIDTH, _MODEL_WIDTH, batch_first=True)

    def loss(self, rows: Tensor) -> Tensor:
        hidden, _ = self.lstm(dropout(self.words[rows[:, :-1].clamp(min=0)], 0.2))
        real = rows[:, 1:] != _PADDING
        logits = dropout(hidden[real], 0.2) @ self.words.T + self.bias
        return cross_entropy(logits, rows[:, 1:][real])


class _TwoSided(nn.Module):
    def __init__(self, words: int, cues: int, tags: int) -> None:
        super().__init__()
        self.words = nn.Parameter(torch.randn(words, _WIDTH) * 0.05)
        self.cues = nn.Parameter(torch.randn(cues, _WIDTH) * 0.02)
        self.tags = nn.Parameter(torch.randn(tags, _WIDTH + 1) * 0.05)
        self.left = nn.LSTM(_WIDTH, _WIDTH, batch_first=True)
        self.right = nn.LSTM(_WIDTH, _WIDTH, batch_first=True)
        self.hidden = nn.Linear(3 * _WIDTH, _WIDTH)
        with torch.no_grad():
            for table in (self.words, self.cues, self.tags):
                table[0] = 0

    def loss(self, words: Tensor, cues: Tensor, readings: Tensor, right: Tensor) -> Tensor:
        """The marginal likelihood of the right readings. Hidden features teach it to do without."""
        embedded = _summed(self.words, _thinned(words, 0.35))
        # In text of another domain the words are strange, and only the cues are left.
        seen = torch.rand(len(words), 1) > 0.3
        sides = [
            self.left(embedded[:, 0])[0][:, -1] * seen,
            self.right(embedded[:, 1])[0][:, -1] * seen,
        ]
        context = torch.cat([*sides, _summed(self.cues, _thinned(cues, 0.2))], dim=1)
        hidden = dropout(torch.tanh(self.hidden(dropout(context, 0.2))), 0.2)
        worth = nn.functional.pad(hidden, (0, 1), value=1) @ self.tags.T
        scores = (worth.gather(1, readings.flatten(1)).view_as(readings) * (readings > 0)).sum(2)
        total = scores.masked_fill(right < 0, -1e9).logsumexp(1)
        return (total - scores.masked_fill(right < 1, -1e9).logsumexp(1)).mean()


def fit_language_model(
    sentences: Sequence[str], epochs: int, seed: int, progress: bool
) -> LanguageModelScorer:
    texts = [tokens(sentence.lower()) for sentence in sentences]
    words = [UNKNOWN, START, *_frequent((word for text in texts for word in text), 1)]
    ids = {word: row for row, word in enumerate(words)}
    rows = [[1, *(ids.get(word, 0) for word in text)] for text in texts]
    pieces = [
        torch.tensor(row[start : start + HISTORY + 1])
        for row in rows
        for start in range(0, len(row) - 1, HISTORY)
    ]
    with _seeded(seed):
        model = _LanguageModel(len(words))

        def loss(batch: list[int]) -> Tensor:
            return model.loss(_padded([pieces[index] for index in batch], _PADDING))

        weights = _fit(model, loss, len(pieces), epochs, 0.02, progress)
    return LanguageModelScorer(weights, {"words": words})


def fit_two_sided(
    examples: Sequence[Example], epochs: int, seed: int, progress: bool
) -> TwoSidedScorer:
    sides = [two_sided.windows(example.left, example.right) for example in examples]
    readings = [list(_readings(example)) for example in examples]
    vocabularies = {
        "words": [
            NOTHING,
            *_frequent(
                (
                    name
                    for pair in sides
                    for side in pair
                    for word in side
                    for name in two_sided.word_features(word)
                ),
                8,
            ),
        ],
        "cues": [NOTHING, *_frequent((cue for example in examples for cue in example.gap.cues), 3)],
        "tags": [
            NOTHING,
            *_frequent((name for one in readings for names, _ in one for name in names), 1),
        ],
    }
    word_ids, cue_ids, tag_ids = (
        {name: row for row, name in enumerate(names)} for names in vocabularies.values()
    )
    width = max(len(names) for one in readings for names, _ in one)
    words = torch.tensor(
        [
            [
                [[word_ids.get(name, 0) for name in two_sided.word_features(word)] for word in side]
                for side in pair
            ]
            for pair in sides
        ]
    )
    cues = [
        torch.tensor([0, *(cue_ids.get(cue, 0) for cue in example.gap.cues)])
        for example in examples
    ]
    tags = [
        torch.tensor(
            [
                [tag_ids.get(name, 0) for name in names] + [0] * (width - len(names))
                for names, _ in one
            ]
        )
        for one in readings
    ]
    right = [torch.tensor([int(is_right) for _, is_right in one]) for one in readings]
    with _seeded(seed):
        model = _TwoSided(*map(len, vocabularies.values()))

        def loss(batch: list[int]) -> Tensor:
            return model.loss(
                words[batch],
                _padded([cues[index] for index in batch], 0),
                _padded([tags[index] for index in batch], 0),
                _padded([right[index] for index in batch], -1),
            )

        return TwoSidedScorer(
            _fit(model, loss, len(examples), epochs, 0.005, progress), vocabularies
        )


def _fit(
    model: nn.Module,
    loss: Callable[[list[int]], Tensor],
    size: int,
    epochs: int,
    rate: float,
    progress: bool,
) -> dict[str, Array]:
    batches = ceil(size / _BATCH)
    epochs = max(epochs, ceil(_FEWEST_STEPS / batches))
    optimizer = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.01, epochs * batches)
    with progress_bar("Training", epochs * batches, shown=progress) as advance:
        for _ in range(epochs):
            order = torch.randperm(size).tolist()
            for start in range(0, size, _BATCH):
                optimizer.zero_grad()
                torch.autograd.backward(loss(order[start : start + _BATCH]))
                nn.utils.clip_grad_norm_(model.parameters(), 2)
                optimizer.step()
                schedule.step()
                advance(1)
    # Rounded as the file will round them, so that a saved scorer chooses as this one does.
    return {name: tensor.half().float().numpy() for name, tensor in model.state_dict().items()}


def _readings(example: Example) -> Iterator[tuple[list[str], bool]]:
    """The features of each reading of each candidate, and whether it is right."""
    for candidate in example.gap.candidates:
        for names in two_sided.reading_features(candidate):
            yield names, candidate.text == example.form and "|".join(names).startswith(example.tag)


def _frequent(items: Iterable[str], fewest: int) -> list[str]:
    return [item for item, count in Counter(items).most_common(_MOST_WORDS) if count >= fewest]


def _summed(table: Tensor, rows: Tensor) -> Tensor:
    return nn.functional.embedding(rows, table, padding_idx=0).sum(-2)


def _thinned(rows: Tensor, share: float) -> Tensor:
    return rows * (torch.rand(rows.shape) > share)


def _padded(rows: list[Tensor], value: int) -> Tensor:
    return pad_sequence(rows, batch_first=True, padding_value=value)


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """Leave the caller's random state as it was."""
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        yield
