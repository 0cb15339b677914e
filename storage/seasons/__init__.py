"""Groups' monthly seasons, and rivalries. Each function runs in the caller's transaction."""
