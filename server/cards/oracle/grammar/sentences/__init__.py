"""How instructions join into clauses, sentences and modes."""
