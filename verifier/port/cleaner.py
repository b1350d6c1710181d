"""A program that ends the port's runner, with all that it started, and removes its folder.

It is given the folder as its argument and the runner's process id on its input, and acts when that input closes. So it
acts however the process that started them both ends, even when that is killed.
"""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

if __name__ == "__main__":
    if runner := sys.stdin.read():
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/T", "/F", "/PID", runner], capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(int(runner), signal.SIGKILL)
    shutil.rmtree(sys.argv[1], ignore_errors=True)
