
## Players and saving

