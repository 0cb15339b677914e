"""From a view and a language to text, keyboard and picture. All pure."""
