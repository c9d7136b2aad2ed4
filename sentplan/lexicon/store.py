"""The lexicon's XML file, as `schema.xsd` describes it."""

from sentplan.lexicon.xml_reader import FORMAT_VERSION, read_lexicon
from sentplan.lexicon.xml_writer import write_lexicon

__all__ = ["FORMAT_VERSION", "read_lexicon", "write_lexicon"]
