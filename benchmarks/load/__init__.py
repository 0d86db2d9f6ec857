"""The real bot under load, against a loopback Discord that enforces its rate limits."""
