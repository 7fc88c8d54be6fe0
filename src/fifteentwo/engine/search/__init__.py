"""Playing to win: the opponent's range, and the search against it."""
