"""Effects that change what a permanent is: as it enters, or by doubling its size."""
