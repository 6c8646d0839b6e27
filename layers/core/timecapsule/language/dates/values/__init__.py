"""The values that rules build, in any language. A language's tables join these functions to its own words.

The phrases quoted here are English examples. Each function takes the local time, then a pattern's values.
"""
