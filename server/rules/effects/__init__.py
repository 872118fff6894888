"""603, 611, 614-616: triggers, lasting effects and replacement effects."""
