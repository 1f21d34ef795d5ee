"""Scenes turn a view into nodes. Painting, input and the page's mirror all read those nodes."""
