"""Numbers, amounts, conditions and durations."""
