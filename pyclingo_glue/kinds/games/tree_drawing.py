"""A game tree as text and as SVG, with what a search found and what it cut off."""

from pyclingo_glue.core.svg import ALERT, FAINT, INK, PAPER, Drawing, colour
from pyclingo_glue.engines.games.tree_search import Node, Trace

LEVEL, HEADING, RADIUS = 76, 44, 17


def _label(nodes: dict[int, Node], number: int, trace: Trace | None) -> str:
    if not nodes[number].children:
        return str(nodes[number].worth)
    return trace.get(number, "") if trace else ""


def tree_text(nodes: dict[int, Node], trace: Trace | None) -> str:
    """An outline. What lies below a cut-off is left out."""
    lines = []

    def visit(number: int, move: str) -> None:
        node, is_cut = nodes[number], number not in (trace or nodes)
        side = ("max", "min")[node.level % 2] if node.children else ""
        words = [move, side, _label(nodes, number, trace), "(cut off)" if is_cut else ""]
        lines.append("  " * node.level + " ".join(filter(None, words)))
        for place, child in enumerate([] if is_cut else node.children, 1):
            visit(child, f"{place}:")

    visit(1, "")
    return "\n".join(lines)


def tree_picture(nodes: dict[int, Node], trace: Trace | None, line: list[int], title: str) -> str:
    """Max's nodes are squares and Min's circles. The best line is bold; a red bar is a cut-off."""
    leaves = [number for number, node in nodes.items() if not node.children]
    xs = {number: HEADING + (place + 0.5) * (2 * RADIUS + 8) for place, number in enumerate(leaves)}
    for number, node in reversed(nodes.items()):
        if node.children:
            xs[number] = (xs[node.children[0]] + xs[node.children[-1]]) / 2
    ys = {number: RADIUS + node.level * LEVEL for number, node in nodes.items()}
    best = [1]
    for move in line:
        best.append(nodes[best[-1]].children[move - 1])
    seen = trace or nodes

    drawing = Drawing(max(xs.values()) + RADIUS + 4, max(ys.values()) + RADIUS, title)
    for level in range(max(node.level for node in nodes.values())):
        drawing.label(HEADING / 2 - 4, RADIUS + level * LEVEL, ("Max", "Min")[level % 2], 13)
    for number, node in nodes.items():
        for child in node.children:
            ends = xs[number], ys[number], xs[child], ys[child]
            if child in seen:
                drawing.line(*ends, stroke_width=3.5 if child in best else 1)
                continue
            drawing.line(*ends, stroke=FAINT, stroke_dasharray="4 3")
            if number in seen:
                x, y = (ends[0] + ends[2]) / 2, (ends[1] + ends[3]) / 2
                drawing.line(x - 7, y, x + 7, y, stroke=ALERT, stroke_width=3)
    for number, node in nodes.items():
        x, y, text = xs[number], ys[number], _label(nodes, number, trace)
        ink = INK if number in seen else FAINT
        fill = colour(node.level % 2) if node.children and number in seen else PAPER
        if node.level % 2 and node.children:
            drawing.circle(x, y, RADIUS, fill=fill, stroke=ink)
        else:
            corner = 0 if node.children else 8
            side = 2 * RADIUS
            drawing.rect(x - RADIUS, y - RADIUS, side, side, fill=fill, stroke=ink, rx=corner)
        drawing.label(x, y, text, min(14, 52 / max(len(text), 1)), fill=ink)
    return str(drawing)
