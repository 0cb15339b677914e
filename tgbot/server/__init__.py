"""The process: its settings, its wiring, its web server, and whether it leads."""
