"""The Diwali circuit: five nights, each a match with lamps to light."""
