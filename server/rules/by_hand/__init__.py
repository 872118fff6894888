"""Changes that people make by hand: what each kind takes, whether one makes sense, and corrections."""
