language = ru
