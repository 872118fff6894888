"""The grammar, a file for each topic. Every module here is loaded, and the order of rules means nothing."""
