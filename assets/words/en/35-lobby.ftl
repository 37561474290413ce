## Find an opponent

