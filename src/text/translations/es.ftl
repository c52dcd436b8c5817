language = es
