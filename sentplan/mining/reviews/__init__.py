"""Mining a generation dictionary from rated reviews."""

from sentplan.extras import needs_extra

with needs_extra("mine"):
    from sentplan.mining.reviews.explaining import Finding, why
    from sentplan.mining.reviews.graph import ontology_graph
    from sentplan.mining.reviews.merging import merge
    from sentplan.mining.reviews.pipeline import PRESETS, mine

__all__ = ["PRESETS", "Finding", "merge", "mine", "ontology_graph", "why"]
