## The list of analyses

analysis-invitation = Play both sides, and see how good every move is. To analyse one of your games, press Review in it.
analysis-start-empty = Start from an empty board
analysis-kept = Your analyses
analysis-from-empty-board = From an empty board
analysis-delete = Delete “{ $name }”
analysis-delete-title = Delete this analysis?
analysis-delete-text = You’ll lose the variations and notes of “{ $name }”.

