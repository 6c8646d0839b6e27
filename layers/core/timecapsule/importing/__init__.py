"""Brings a diary in from another app's export."""
