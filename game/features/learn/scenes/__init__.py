"""What Learn's sheets draw."""
