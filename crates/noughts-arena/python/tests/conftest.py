"""The worker, as the arena runs it: in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SOURCE = str(Path(__file__).parents[1])
LIMITS = {"limit": 30, "wait": 30, "search_limit": 30, "seconds": 100}


@pytest.fixture
def talk(tmp_path):
    def talk(source, *requests, encoding="utf-8", beside="", name="1 bot.py", may_play=False):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source.encode(encoding))
        (tmp_path / "game.py").write_text(beside)
        job = {"type": "bot", "path": str(path), "imported": True, "seed": 0, "limits": LIMITS}
        job["may_play"] = may_play
        start = {"job": {**job, "function": None, "board": None, "known": None}, "fatal_steps": []}
        messages = [
            start,
            *({**each, "limits": {**LIMITS, **each.get("limits", {})}} for each in requests),
        ]
        done = subprocess.run(
            [sys.executable, "-X", "utf8", "-c", "from noughts_bot.worker import main; main()"],
            input="".join(json.dumps(each) + "\n" for each in messages),
            env={**os.environ, "PYTHONPATH": SOURCE},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert done.returncode == 0, done.stdout[-400:]
        replies = [json.loads(line) for line in done.stdout.splitlines()]
        first, *rest = [each for each in replies if each["type"] not in ("ready", "busy", "step")]
        return [first.get("understanding") or first["refusal"], *rest]

    return talk
