## The editor, and fumens
