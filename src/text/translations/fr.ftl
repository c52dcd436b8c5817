language = fr
