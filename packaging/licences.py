"""Prints the licences of the Rust libraries in the binary, each text once."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

NOTICE = re.compile(r"(licen[sc]e|copying|copyright|notice|unlicense)", re.IGNORECASE)


def cargo(command: str) -> str:
    return subprocess.check_output(["cargo", *command.split(), "--locked"], text=True)


def notices(folder: Path) -> list[str]:
    """Subfolders count too: they hold the licences of bundled C code."""
    files = sorted(file for file in folder.rglob("*") if NOTICE.match(file.name))
    return [
        file.read_text(errors="replace").strip()
        for file in files
        if file.is_file() and file.suffix != ".rs"
    ]


def main() -> None:
    tree = cargo("tree --edges normal,no-proc-macro --prefix none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    users: dict[str, list[str]] = defaultdict(list)
    metadata = cargo("metadata --format-version 1 --filter-platform host-tuple")
    for package in json.loads(metadata)["packages"]:
        name = f"{package['name']} v{package['version']}"
        if package["source"] and name in linked:
            bare = f"Its package holds no text of that licence. See {package['repository']}"
            for text in set(notices(Path(package["manifest_path"]).parent)) or [bare]:
                users[text].append(f"{name} ({package['license']})")
    print("Rust's standard library is under MIT OR Apache-2.0. The other libraries follow.\n")
    for text, names in sorted(users.items(), key=lambda item: (item[1], item[0])):
        print("=" * 80, *names, "", text, "", sep="\n")


main()
