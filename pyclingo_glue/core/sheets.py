"""Pages of puzzles to print, in black and white."""

from collections.abc import Iterator, Sequence

from pyclingo_glue.core.scene import Scene
from pyclingo_glue.core.svg import Drawing

WIDTH, HEIGHT = 210, 297  # A4, in millimetres
MARGIN, GAP, CAPTION = 15, 8, 7
COLUMNS, ROWS = 2, 3
PER_PAGE = COLUMNS * ROWS
DARKEST_GREY = 0x40


def pages(scenes: Sequence[tuple[str, Scene]], title: str) -> Iterator[str]:
    """SVG pages of these scenes, each under its caption."""
    width = (WIDTH - 2 * MARGIN + GAP) / COLUMNS - GAP
    height = (HEIGHT - 2 * MARGIN + GAP) / ROWS - GAP
    for start in range(0, len(scenes), PER_PAGE):
        page = Drawing(WIDTH, HEIGHT, title, margin=0)
        page.root.attrib |= {"width": f"{WIDTH}mm", "height": f"{HEIGHT}mm"}
        for place, (caption, scene) in enumerate(scenes[start : start + PER_PAGE]):
            row, column = divmod(place, COLUMNS)
            x, y = MARGIN + column * (width + GAP), MARGIN + row * (height + GAP)
            size = min(3.5, 1.8 * width / len(caption))
            page.label(x + width / 2, y + CAPTION / 2, caption, size)
            frame = {"x": x, "y": y + CAPTION, "width": width, "height": height - CAPTION}
            picture = _without_colour(scene).drawing(caption).root
            picture.attrib |= {name: f"{length:.2f}" for name, length in frame.items()}
            page.root.append(picture)
        _in_grey(page)
        yield str(page)


def _without_colour(scene: Scene) -> Scene:
    """A labelled cell needs no colour to tell it from the others."""
    for cell in scene.layers["label"].keys() & scene.layers["fill"].keys():
        scene.layers["fill"][cell] = "white"
    return scene


def _in_grey(page: Drawing) -> None:
    for element in page.root.iter():
        for name in ("fill", "stroke"):
            if (paint := element.get(name, "")).startswith("#"):
                grey = sum(bytes.fromhex(paint[1:])) // 3
                level = grey if grey > DARKEST_GREY else 0
                element.set(name, f"#{level:02x}{level:02x}{level:02x}")
