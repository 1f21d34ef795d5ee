"""The game's words: translation, and sentences for what the engine reports."""
