
## The desktop and the page

