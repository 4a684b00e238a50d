"""Where tables' logs and finished rounds are kept."""
