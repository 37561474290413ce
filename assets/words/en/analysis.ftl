
## Review and analysis

