language = ja
