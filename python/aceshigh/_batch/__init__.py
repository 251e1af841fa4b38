"""Many deals at once, on threads or a cluster."""
