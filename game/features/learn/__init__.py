"""What Learn teaches. The browser fetches it, and its words, only when it is wanted."""

from game.text.language import add_domain

add_domain("learn")
