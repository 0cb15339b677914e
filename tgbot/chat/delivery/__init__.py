"""What to send when: the flood budget, retries, and Telegram's errors."""
