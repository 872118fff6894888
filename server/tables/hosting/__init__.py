"""What all the tables of a server share: the log, time, limits and the cluster."""
