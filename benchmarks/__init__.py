"""What `make bench` measures. docs/performance.md gives the method and the figures."""
