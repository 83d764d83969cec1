"""What every page shares: one file, with nothing to fetch and no script."""

import base64

from jinja2 import Environment, PackageLoader, StrictUndefined

from stratagem.core.package import __version__


def templates() -> Environment:
    pages = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.globals["version"] = __version__
    return pages


def as_address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
