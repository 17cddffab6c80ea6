"""Every file of one release. Apart from the pages, each is named by its checksum, so that no host
or browser can mix two releases."""

from __future__ import annotations

import gzip
import hashlib
import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..bundle import styles_and_art
from .licences import licences
from .notebooks import Source
from .pages import OURS, VOILAS, render_pages, text_of
from .python import python_for

_BUILT = Path(__file__).parents[1] / "browser" / "built"
_ICONS = sorted(Path(__file__).with_name("icons").glob("*.png"))
# The release's id is the checksum of its pages, made while they have this in its place.
_NO_ID_YET = "0-this-release-0"
# A download that is cut, or a page that is reloaded, loses only the pieces in hand.
_PIECE_BYTES = 800_000


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _gzipped(text: str) -> bytes:
    return gzip.compress(text.encode(), mtime=0)


class _Files(dict[str, bytes]):
    def add(self, name: str, data: bytes) -> str:
        """A packed file ends in .bin, since a host may unpack a .gz on the way."""
        stem, _, suffix = name.rpartition(".")
        path = f"files/{stem}-{_checksum(data)}.{suffix}"
        self[path] = data
        return path

    def add_in_pieces(self, name: str, data: bytes) -> list[dict[str, object]]:
        pieces = (data[at : at + _PIECE_BYTES] for at in range(0, len(data), _PIECE_BYTES))
        return [{"path": self.add(name, piece), "size": len(piece)} for piece in pieces]


def _manifest(icons: dict[int, str]) -> str:
    drawn = [
        {"src": icons[size], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return json.dumps(
        {
            "name": "Five Hundred",
            "short_name": "500",
            "description": "Learn the card game 500 by playing it.",
            "start_url": "index.html",
            "scope": "./",
            "display": "standalone",
            "background_color": "#17603f",
            "theme_color": "#0d402a",
            "icons": drawn,
        },
        indent=1,
    )


def release_of(notebooks: Sequence[Source], run_at: str) -> dict[str, bytes]:
    """By their paths in the site. `run_at` is where the Python track's notebooks can be run."""
    to_run = {each.name: each.unrun(with_pictures=False) for each in notebooks if not each.track}
    with tempfile.TemporaryDirectory() as workshop:
        python = python_for(to_run, Path(workshop))

    # The browser checks each packed file, so none may be text: git or FTP could change its lines.
    packed, plain = _Files(), _Files()
    parts = [
        {"name": name, "pieces": packed.add_in_pieces(f"{name}.bin", data)}
        for name, data in python.files.items()
    ]
    release = {
        "id": _NO_ID_YET,
        "art": packed.add("art.bin", _gzipped(json.dumps(styles_and_art()))),
        "worker": packed.add("worker.bin", _gzipped(text_of(_BUILT / "worker.js"))),
        "quickWorker": plain.add("worker.js", text_of(_BUILT / "worker.js").encode()),
        "python": parts,
    }
    icons = {int(file.stem): packed.add("icon.png", file.read_bytes()) for file in _ICONS}
    sheets = VOILAS / "static" / "site.css", VOILAS / "static" / "steps.css", OURS / "exported.css"
    styles = "".join(map(text_of, sheets))
    pages = render_pages(
        notebooks,
        {
            name: packed.add("prerender.bin", _gzipped(text))
            for name, text in python.prerenders.items()
        },
        release=release,
        run_at=run_at,
        touch_icon=icons[180],
        styles=plain.add("site.css", styles.encode()),
        app=plain.add("app.js", text_of(_BUILT / "app.js").encode()),
    )
    pages |= {each.name: each.unrun().decode() for each in notebooks if each.track}
    pages |= {"site.webmanifest": _manifest(icons), "licences.txt": licences()}
    keeper = text_of(_BUILT / "service-worker.js")
    id = _checksum(json.dumps([pages, keeper]).encode())
    plain |= {path: text.replace(_NO_ID_YET, id).encode() for path, text in pages.items()}

    # For use offline the plain files come again as one, which is small on any host.
    as_one = json.dumps({path: data.decode() for path, data in plain.items()})
    to_keep = {"id": id, "files": list(packed), "pages": packed.add("pages.bin", _gzipped(as_one))}
    keeper = f"self.RELEASE = {json.dumps(to_keep)};\n{keeper}"
    # Without .nojekyll, GitHub Pages would run the files through a site generator.
    return {**packed, **plain, ".nojekyll": b"", "service-worker.js": keeper.encode()}
