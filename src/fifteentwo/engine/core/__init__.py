"""What the solver, Hard and Master share: hands of ranks, the play, and the shipped tables."""
