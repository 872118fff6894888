"""`keyword`: a keyword ability. `keyword_name` is one that a description can ask for."""
