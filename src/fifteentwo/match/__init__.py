"""One match as a pure state machine. The time and the source of chance are passed in."""
