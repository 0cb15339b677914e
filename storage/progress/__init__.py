"""XP, coins, ratings and what they buy. Each function runs in the caller's transaction."""

from storage.progress.ledger import rebuild_all

# The manual's script for mending the totals imports it from here.
__all__ = ["rebuild_all"]
