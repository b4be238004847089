"""Learning the value net from nothing, by self-play."""
