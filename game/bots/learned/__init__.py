"""The networks that the Master and the judge play by. The browser fetches them when they are wanted."""
