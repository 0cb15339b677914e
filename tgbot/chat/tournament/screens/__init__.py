"""A tournament's screens. All pure."""
