"""A little Esperanto: enough to show that a grammar is a folder, and the engine knows no words."""

from sentplan.meaning import Quantity
from sentplan.realization import Language
from sentplan.tree import NO_FEATURES, features


class Esperanto(Language):
    def __init__(self, folder):
        super().__init__(folder)
        self.words = dict(self.table("words"))

    def word(self, value, feats=NO_FEATURES):
        if isinstance(value, tuple):
            return self.join([self.word(item, feats) for item in value], self.words["list"])
        if isinstance(value, Quantity):
            number = "Sing" if value.amount == 1 else "Plur"
            return f"{value.amount} {self.word(value.unit, feats.but(Number=number))}"
        text = str(value)
        if not text.endswith(("o", "a")):
            return text
        return text + "j" * (feats.Number == "Plur") + "n" * (feats.Case == "Acc")

    def write(self, tree, out, agreeing=NO_FEATURES):
        feats = tree.feats
        if feats.Commas:
            out.comma()
        if feats.Question:
            out.word(self.words["question"])
        if tree.pos not in ("ADJ", "CCONJ") or tree.rel == "obj":
            case = "Acc" if tree.rel == "obj" or (tree.rel == "conj" and agreeing.Case) else None
            agreeing = features(Number=feats.Number, Case=case)
        before = [node for node in tree.left if node.rel == "case"]
        for node in before:
            self.write(node, out)
        if feats.Definite == "Def":
            out.word(self.words["article"])
        for node in tree.left[len(before) :]:
            self.write(node, out, agreeing)
        self._write_head(tree, out, agreeing)
        for node in tree.right:
            if node.rel != "conj":
                self.write(node, out, self._number_of(tree.dependent("nsubj")))
        if feats.Commas:
            out.comma()

    def _write_head(self, tree, out, agreeing):
        if tree.slot is not None:
            out.gap(tree.slot, agreeing, tree.says)
        elif tree.pos == "CCONJ":
            for conjunct in out.listed(tree.right, tree.lemma):
                self.write(conjunct, out, agreeing)
        elif tree.pos == "VERB":
            if tree.feats.Polarity == "Neg":
                out.word(self.words["negation"], tree.says)
            out.word(tree.lemma[:-1] + self.words[tree.feats.Tense or "Pres"], tree.says)
        elif tree.pos in ("NOUN", "ADJ"):
            out.word(self.word(tree.lemma, agreeing), tree.says)
        else:
            out.word(tree.lemma or self.words["pronoun"], tree.says)

    @staticmethod
    def _number_of(subject):
        if subject is None:
            return NO_FEATURES
        return features(Number="Plur" if subject.pos == "CCONJ" else subject.feats.Number)
