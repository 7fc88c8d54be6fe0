"""Matches between engines, on duplicate deals."""
