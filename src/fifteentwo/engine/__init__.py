"""CPU players and analysis. NumPy and Numba load only with the modules that need them."""
