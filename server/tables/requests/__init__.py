"""What players, watchers and judges can ask of a table."""
