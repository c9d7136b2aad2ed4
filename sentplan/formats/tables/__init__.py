"""One streaming reader of rows, from the files and objects in which people keep tables."""

from sentplan.formats.tables.reading import TableSource, read_rows, source_name
from sentplan.formats.tables.rows import Row

__all__ = ["Row", "TableSource", "read_rows", "source_name"]
