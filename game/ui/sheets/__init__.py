"""The sheets that several features draw, and the pieces that sheets are made of."""
