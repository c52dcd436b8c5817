## Racing against a best, and looking back at a game
