"""From parsed lines to faces, and from faces to cards."""
