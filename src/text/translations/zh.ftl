language = zh
