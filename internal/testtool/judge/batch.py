"""What the judges share: paths on standard input, a line of JSON for each on standard output."""

import contextlib
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path


def stay_offline() -> None:
    """Makes every later attempt of Python code to reach a host fail."""

    def refuse(event: str, _: tuple[object, ...]) -> None:
        if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname"):
            raise PermissionError("a judge has no network")

    sys.addaudithook(refuse)


def serve(parse: Callable[[Path], object]) -> None:
    """Prints a verdict for each path. A parser refuses by raising, and a crash counts as a refusal."""
    stay_offline()
    print("ready", flush=True)
    for line in sys.stdin.read().splitlines():
        path, start = Path(line), time.process_time()
        try:
            with contextlib.redirect_stdout(sys.stderr):
                parse(path / "blueprint.yaml" if path.is_dir() else path)
            verdict = {"accepted": True}
        except Exception as error:
            verdict = {"accepted": False, "reason": f"{type(error).__name__}: {error}"}
        print(json.dumps({**verdict, "milliseconds": 1000 * (time.process_time() - start)}), flush=True)
