"""Who has finished the lesson, and who wants a daily reminder."""
