
## Home and the grove

