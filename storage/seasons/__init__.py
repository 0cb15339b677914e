"""Groups' seasons, and people's rivals. Each function runs in the caller's transaction."""
