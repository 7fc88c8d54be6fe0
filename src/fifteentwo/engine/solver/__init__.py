"""Builds every shipped table from nothing."""
