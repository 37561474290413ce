
## Records

