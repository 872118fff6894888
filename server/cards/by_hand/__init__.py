"""Cards that the rules do not play. Their controller carries out the text, with actions that go through the rules."""
