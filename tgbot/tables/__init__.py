"""A running game: order its inputs, apply, commit, set timers, mark screens stale."""
