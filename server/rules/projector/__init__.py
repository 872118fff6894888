"""The rules from outside: each input gives a batch, and a log gives its game back."""
