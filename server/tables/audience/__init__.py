"""Who follows a table, and what each of them is sent."""
