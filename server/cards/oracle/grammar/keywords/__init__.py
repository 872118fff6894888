"""The patterns for `server.cards.keywords`.

`keyword` is a keyword ability, and `keyword_name` one that a description can ask for.
"""
