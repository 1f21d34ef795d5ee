"""Pictures as frozen values. The painter caches a sprite for each value and size."""

Art = tuple[object, ...]
