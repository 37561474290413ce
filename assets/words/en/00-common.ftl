### Everything that QBF says, in English.
###
### One verb is used for winning a checker: claim. Who has it now is said with a possessive: "the root is Blue's".

## Putting things together

verbatim = { $text }
sentences = { $first } { $second }
list-middle = { $first }, { $second }
list-end = { $first } and { $second }
option-of = { $caption }: { $option }
facts = { $first } · { $second }

## The game's own words

-red = Red
-blue = Blue
# A message must not have a term’s name, or it hides the term.
colour-red = { -red }
colour-blue = { -blue }
board-size = { $side }×{ $side }
game-length = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
move-switch = switch
move-resign = resign

## Settings

theme-felt = Felt
theme-night = Night
theme-paper = Paper
toggle-show-owners = Show owners
toggle-confirm-moves = Confirm moves
toggle-sound = Sound
toggle-colour-blind = Colour-blind shapes
toggle-reduced-motion = Reduced motion
toggle-coach = Coach: warn me about a losing move
toggle-show-settled = Show settled branches
toggle-mark-root-takers = Star moves that claim the root
toggle-show-closing = Cross out what a move closes
pace-slow = Slow
pace-steady = Steady
pace-fast = Fast
seconds-short = { $seconds } s

## Buttons that many dialogs have

more = More
close = Close
cancel = Cancel
save = Save
back = Back
home = Home

## Keys

key-enter = Enter
key-escape = Esc
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-shortcut = { $apple ->
        [yes] Cmd+{ $letter }
       *[no] Ctrl+{ $letter }
    }

