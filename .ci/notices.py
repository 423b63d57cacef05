"""Print the licence notices of the crates that are linked into the Python package.

After a change to python/Cargo.lock, run:

    python3 .ci/notices.py > python/THIRD-PARTY-NOTICES.txt
"""

import json
import subprocess
import textwrap
from pathlib import Path
from typing import NamedTuple

MANIFEST = Path(__file__).parents[1] / "python" / "Cargo.toml"

# The platforms for which wheels are built.
TARGETS = ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]

INTRODUCTION = """\
The compiled part of the queensat package contains the Rust crates that are named
below. Some of them are used only on one platform. Each group of crates is followed
by its licence notice. If a crate offers the MIT licence as one of several choices,
queensat uses it under the MIT licence.

The package also contains Rust's standard library, which queensat uses under the
Apache 2.0 licence. That licence is in the file LICENSE-APACHE."""

WIDTH = 85


class Crate(NamedTuple):
    name: str
    licence: str
    folder: Path


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--manifest-path", str(MANIFEST)]
    return subprocess.check_output(command, encoding="utf-8")


def linked_crates() -> list[Crate]:
    """Every crate of someone else that is linked on any platform."""
    # Procedural macros and build scripts run only in the compiler.
    linked = set()
    for target in TARGETS:
        options = ["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"]
        linked.update(cargo("tree", "--target", target, *options).splitlines())

    crates = []
    for package in json.loads(cargo("metadata", "--format-version", "1"))["packages"]:
        name = f"{package['name']} v{package['version']}"
        is_our_own = package["source"] is None
        if name in linked and not is_our_own:
            folder = Path(package["manifest_path"]).parent
            crates.append(Crate(package["name"], package["license"], folder))
    return sorted(crates)


def notice_files(crate: Crate) -> list[Path]:
    """The files with the notices that must go along with `crate`."""
    files = []
    for path in sorted(crate.folder.iterdir()):
        if path.name.upper().startswith(("LICENSE", "COPYRIGHT", "NOTICE")):
            files.append(path)
    if not files:
        raise SystemExit(f"{crate.name} has no licence file. Find its notice by hand")

    # "AND" means that several licences apply at once.
    offers_mit = any("MIT" in path.name.upper() for path in files)
    if offers_mit and " AND " not in crate.licence:
        return [path for path in files if not is_other_choice(path)]
    return files


def is_other_choice(path: Path) -> bool:
    return any(name in path.name.upper() for name in ("APACHE", "ZLIB"))


def main() -> None:
    crates_with_notice: dict[str, set[str]] = {}
    for crate in linked_crates():
        for path in notice_files(crate):
            notice = path.read_text(encoding="utf-8").strip("\n")
            crates_with_notice.setdefault(notice, set()).add(crate.name)

    print(INTRODUCTION)
    for notice, names in crates_with_notice.items():
        heading = textwrap.fill(", ".join(sorted(names)), WIDTH, break_on_hyphens=False)
        print(f"\n{'=' * WIDTH}\n{heading}\n{'=' * WIDTH}\n\n{notice}")


if __name__ == "__main__":
    main()
