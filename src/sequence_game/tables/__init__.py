"""A table and what people do at it. No I/O: a command edits a draft, and is told the time."""
