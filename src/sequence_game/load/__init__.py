"""A load generator. It starts its own servers on loopback, and can be aimed at nothing else."""
