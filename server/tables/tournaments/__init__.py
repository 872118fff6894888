"""Many tables that are run together."""
