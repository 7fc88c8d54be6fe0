"""What every request has in common: the guard, who is asking, limits and errors."""
