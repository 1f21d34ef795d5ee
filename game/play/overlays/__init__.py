"""The sheets that several features open. Each makes a screen for its namesake in `game/ui/sheets/`."""
