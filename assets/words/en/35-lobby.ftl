## Find an opponent


lobby-find = Find an opponent
