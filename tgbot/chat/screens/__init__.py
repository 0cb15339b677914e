"""From what may be seen, and a language, to text, keyboard and picture. All pure."""
