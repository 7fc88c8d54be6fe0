"""Working out the findings that explain a choice, from the search that ranked it."""
