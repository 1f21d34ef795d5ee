"""The steps of `build/browser.py`."""
