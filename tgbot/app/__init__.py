"""The game as the Mini App shows it: sign-in, the socket, and the page."""
