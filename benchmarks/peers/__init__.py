"""The programs that Rebound is compared with. Each runs as a process of its own."""
