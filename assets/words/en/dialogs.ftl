
## Dialogs

