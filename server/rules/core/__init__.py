"""The interpreter: a game, the context in which an ability runs, questions, proposals and the model of a card."""
