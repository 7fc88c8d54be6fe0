"""What Rival knows of one player: a model fitted to their finished games, and what it shows."""
