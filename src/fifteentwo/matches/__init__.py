"""What a site does with games: seats, clocks, CPU turns, accounts and ratings. No HTTP, no SQL."""
