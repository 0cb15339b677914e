"""Everything that is stored, and how."""
