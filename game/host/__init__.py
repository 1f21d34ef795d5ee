"""What differs between a desktop window and a web page."""
