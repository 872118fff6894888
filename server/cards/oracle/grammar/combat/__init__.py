"""506-511: who attacks whom, and rules for a whole attack or block."""
