"""Players that are programs: what a seat has seen goes in, and a move comes out."""
