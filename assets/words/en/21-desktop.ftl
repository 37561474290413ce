## Closing a text box that has something new in it

draft-title = Save what you wrote?
draft-discard = Throw it away
draft-resume = Keep writing

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = there is no display to open a window on (qbf-engine needs none)
start-bad-display = the display could not be opened. Is it running, and are its libraries installed? [{ $cause }]
start-no-graphics = no usable graphics were found. QBF needs { $system ->
        [windows] DirectX 12 or Vulkan
        [macos] Metal
       *[other] Vulkan or OpenGL 3.3
    }. Update your graphics driver, or play in a browser.
start-failed = QBF cannot start: { $fault }

