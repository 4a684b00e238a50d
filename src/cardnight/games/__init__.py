"""The rules of each game, and the records that they are played from. No I/O and no clock."""
