"""One-offs that search, dig through and put cards into libraries."""
