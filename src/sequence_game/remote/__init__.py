"""Sitting at a live table from another program, through the public API alone."""
