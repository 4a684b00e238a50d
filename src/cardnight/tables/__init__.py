"""Seats, matches, deadlines and chat. A table is a pure function of its log, and time is an argument."""
