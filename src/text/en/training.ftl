## Openers and the finesse drill
