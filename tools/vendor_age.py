"""Rebuilds the copy of age that the order desk loads, and the file of its licences. Needs Node and npm.

python tools/vendor_age.py
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

VENDOR = Path(__file__).parents[1] / "site/vendor"
PACKAGES = (
    "age-encryption@0.3.1",
    "@noble/ciphers@2.5.0",
    "@noble/curves@2.5.1",
    "@noble/hashes@2.5.1",
    "@noble/post-quantum@0.5.4",
    "@scure/base@2.4.0",
    "esbuild@0.28.2",
)
EXPORTS = "armor, Decrypter, Encrypter, generateX25519Identity, identityToRecipient"
BANNER = "// Built by tools/vendor_age.py from age-encryption. Licences: age-LICENSES.txt"


def npm(folder: Path, *arguments: str) -> None:
    subprocess.run([shutil.which("npm") or "npm", *arguments], cwd=folder, check=True)


def package_of(source: str) -> str:
    above, _, inside = source.rpartition("node_modules/")
    return f"{above}node_modules/" + "/".join(inside.split("/")[: 2 if inside.startswith("@") else 1])


def licence(package: Path) -> str:
    about = json.loads((package / "package.json").read_bytes())
    text = (package / "LICENSE").read_text(encoding="utf-8").strip()
    return f"{about['name']} {about['version']}\n\n{text}\n"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "package.json").write_text("{}", encoding="utf-8")
        (folder / "entry.js").write_text(f'export {{ {EXPORTS} }} from "age-encryption";', encoding="utf-8")
        npm(folder, "install", "--ignore-scripts", "--no-audit", "--no-fund", *PACKAGES)
        flags = ("--bundle", "--minify", "--format=esm", "--target=es2022", "--legal-comments=none")
        outputs = ("--outfile=age.js", "--metafile=meta.json", f"--banner:js={BANNER}")
        npm(folder, "exec", "--no", "--", "esbuild", "entry.js", *flags, *outputs)
        sources = json.loads((folder / "meta.json").read_bytes())["inputs"]
        packages = sorted({package_of(source) for source in sources if "node_modules/" in source})
        licences = f"\n{'-' * 79}\n\n".join(licence(folder / package) for package in packages)
        VENDOR.mkdir(exist_ok=True)
        shutil.copyfile(folder / "age.js", VENDOR / "age.js")
        (VENDOR / "age-LICENSES.txt").write_text(licences, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
