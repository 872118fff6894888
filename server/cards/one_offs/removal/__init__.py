"""One-offs that destroy, exile, sacrifice or take permanents."""
