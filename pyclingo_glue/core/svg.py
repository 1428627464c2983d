"""A few SVG shapes. ElementTree escapes users' labels."""

import colorsys
from collections.abc import Iterable
from typing import Any
from xml.etree import ElementTree

from pyclingo_glue.core.text import printable

INK, PAPER, FAINT, ALERT = "#1f2933", "#ffffff", "#9aa5b1", "#d62839"

Element = ElementTree.Element


def colour(index: int, lightness: float = 0.8) -> str:
    """Colours that differ well for neighbouring indices, light enough to write on."""
    hue = (0.58 + index * 0.381966) % 1  # the golden angle never returns to a hue
    channels = colorsys.hls_to_rgb(hue, lightness - 0.06 * (index // 5 % 3), 0.7)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)


class Drawing:
    """Keywords become attributes: `stroke_width=2`, and `from_=0` for a reserved word."""

    def __init__(self, width: float, height: float, title: str = "", margin: float = 8) -> None:
        width, height = width + 2 * margin, height + 2 * margin
        self.root = Element("svg", xmlns="http://www.w3.org/2000/svg")
        self.root.attrib |= _attributes(
            width=width,
            height=height,
            viewBox=f"{-margin:g} {-margin:g} {width:g} {height:g}",
            font_family="Helvetica, Arial, sans-serif",
        )
        self.add("title").text = printable(title)
        self.rect(-margin, -margin, width, height, fill=PAPER)

    def add(self, tag: str, parent: Element | None = None, **attributes: Any) -> Element:
        parent = self.root if parent is None else parent
        return ElementTree.SubElement(parent, tag, _attributes(**attributes))

    def rect(self, x: float, y: float, width: float, height: float, **style: Any) -> Element:
        return self.add("rect", x=x, y=y, width=width, height=height, **style)

    def circle(self, x: float, y: float, radius: float, **style: Any) -> Element:
        return self.add("circle", cx=x, cy=y, r=radius, **style)

    def line(self, x1: float, y1: float, x2: float, y2: float, **style: Any) -> Element:
        style.setdefault("stroke", INK)
        return self.add("line", x1=x1, y1=y1, x2=x2, y2=y2, **style)

    def polygon(self, points: Iterable[tuple[float, float]], **style: Any) -> Element:
        return self.add("polygon", points=" ".join(f"{x:.2f},{y:.2f}" for x, y in points), **style)

    def label(self, x: float, y: float, text: str, size: float = 16, **style: Any) -> Element:
        """Text centred on a point."""
        style = {"text_anchor": "middle", "fill": INK} | style
        element = self.add("text", x=x, y=y, dy="0.35em", font_size=size, **style)
        element.text = printable(text)
        return element

    def __str__(self) -> str:
        return ElementTree.tostring(self.root, encoding="unicode") + "\n"


def _attributes(**keywords: Any) -> dict[str, str]:
    return {
        name.rstrip("_").replace("_", "-"): str(round(value, 2) if type(value) is float else value)
        for name, value in keywords.items()
    }
