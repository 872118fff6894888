"""How instructions join into clauses and sentences."""
