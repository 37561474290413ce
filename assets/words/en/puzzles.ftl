
## Puzzles

