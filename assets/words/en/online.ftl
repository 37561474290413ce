
## Online play

