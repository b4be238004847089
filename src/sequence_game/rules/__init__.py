"""The referee: the rule book in plain Python, on the standard library alone."""
