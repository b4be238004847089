"""The full-screen game of `sequence play`."""
