"""Play over time: the activity on the table, what is open over it, and what is stored."""
