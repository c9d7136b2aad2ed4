"""Where a text says each value of its meaning, in any language and with no parser."""

from sentplan.mining.alignment.aligner import Aligner, Alignment, Mention

__all__ = ["Aligner", "Alignment", "Mention"]
