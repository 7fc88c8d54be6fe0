"""The site's source of chance, for ids, secrets and the CPU's luck."""

from random import Random, SystemRandom

# It is the system's own, as players see its results and must not be able to tell the next.
CHANCE: Random = SystemRandom()
