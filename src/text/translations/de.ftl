language = de
