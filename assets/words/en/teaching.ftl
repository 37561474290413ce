
## Reasons and lessons

