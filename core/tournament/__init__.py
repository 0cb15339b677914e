"""A Swiss tournament of pairs: who enters, who meets whom, who leads, and what it pays."""
