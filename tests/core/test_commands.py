"""A printed command means the same when it is pasted. The Windows forms follow PowerShell's rules of quoting."""

import shlex
import sys

import pytest

from stratagem.core.commands import for_shell


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        (["stratagem", "resume", r"C:\runs\tcs-1"], r"stratagem resume C:\runs\tcs-1"),
        (["stratagem", "resume", r"C:\My runs\Tom's"], 'stratagem resume "C:\\My runs\\Tom\'s"'),
        (["stratagem", "resume", "a&b;c,d(e)"], 'stratagem resume "a&b;c,d(e)"'),
        (["stratagem", "resume", "Tom's $(run)"], "stratagem resume 'Tom''s $(run)'"),
        (["stratagem", "resume", "\u2019$x"], "stratagem resume '\u2019\u2019$x'"),
        ([r"C:\Program Files\python.exe", "-m", "stratagem"], r'& "C:\Program Files\python.exe" -m stratagem'),
    ],
)
def test_quoting_suits_the_system(monkeypatch, words, typed):
    monkeypatch.setattr(sys, "platform", "linux")
    assert shlex.split(for_shell(words)) == words
    monkeypatch.setattr(sys, "platform", "win32")
    assert for_shell(words) == typed
