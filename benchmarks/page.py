"""Makes the figures of docs/benchmarks.md again, and writes the page with them to results/benchmarks/.

The page names the script for each of its tables. Whatever that script prints goes in the table's place.
"""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path

from harness import RESULTS, ROOT

PAGE = ROOT / "docs" / "benchmarks.md"
SECTION = re.compile(r"<!-- (?P<name>\w+)\.py(?P<options>[^\n]*?) -->\n(?P<figures>.*?)<!-- end -->", re.DOTALL)


def figures(name: str, options: str) -> str | None:
    print(f"\n{name}.py", flush=True)
    words = [sys.executable, str(Path(__file__).with_name(f"{name}.py")), *shlex.split(options)]
    done = subprocess.run(words, stdout=subprocess.PIPE, text=True, check=False)
    print(done.stdout, flush=True)
    return None if done.returncode else done.stdout.strip()


def main() -> None:
    names = [found["name"] for found in SECTION.finditer(PAGE.read_text(encoding="utf-8"))]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help=f"of: {' '.join(dict.fromkeys(names))}")
    parser.add_argument("--publish", action="store_true", help="change the manual's own page")
    options = parser.parse_args()
    if unknown := set(options.only) - set(names):
        parser.error(f"the page has no section {unknown.pop()}")
    out, failed = PAGE if options.publish else RESULTS / PAGE.name, []
    out.parent.mkdir(parents=True, exist_ok=True)
    if not options.publish:
        out.write_text(SECTION.sub(lambda old: filled(old, "Not measured."), PAGE.read_text("utf-8")), "utf-8")
    for place, name in enumerate(names):
        if options.only and name not in options.only:
            continue
        if (made := figures(name, section(out, place)["options"])) is None:
            failed.append(name)
        else:
            old = section(out, place)
            out.write_text(old.string.replace(old[0], filled(old, made)), encoding="utf-8")
    print(f"Wrote {out}.")
    sys.exit(f"These failed: {', '.join(failed)}." if failed else 0)


def section(page: Path, place: int) -> re.Match[str]:
    return [*SECTION.finditer(page.read_text(encoding="utf-8"))][place]


def filled(old: re.Match[str], made: str) -> str:
    return f"<!-- {old['name']}.py{old['options']} -->\n{made}\n<!-- end -->"


if __name__ == "__main__":
    main()
