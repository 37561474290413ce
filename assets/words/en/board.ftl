
## The board

confirm-move = Confirm { $square }
