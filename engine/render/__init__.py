"""Pictures of a run, drawn from its log of draw calls. Nothing here changes the game that it draws."""

import os

# This must be set before pygame's first import, or it prints a banner.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Or a desktop groups our window under the name of the script that Python was started with.
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "wikiproof")
