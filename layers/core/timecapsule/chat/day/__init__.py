"""The person's day: calendars, work hours, the clock, and when to leave."""
