"""What the five promises demand, worked out without any of the product's code."""
