"""The messages of the wire protocol, which the server and the Python client share."""
