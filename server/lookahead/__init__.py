"""Games that can be stepped, copied and dealt afresh. `server.simulation` has the public names."""
