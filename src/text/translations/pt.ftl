language = pt
