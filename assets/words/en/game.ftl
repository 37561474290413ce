
## A game

