"""One-offs that make mana, restrict it, or change what is paid."""
