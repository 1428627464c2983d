"""The cactus and scatter plots, as SVG and as PDF."""

import io
import warnings
from collections.abc import Sequence
from typing import Any, NamedTuple

from pyclingo_glue.bench.standings import Standing, seconds
from pyclingo_glue.core.text import printable

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
MARKERS = "osD^vP*X"
STYLE = {
    "svg.fonttype": "none",
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    "text.parse_math": False,
    "axes.grid": True,
    "grid.color": "#e4e7eb",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
}


class Plots(NamedTuple):
    """The cactus plot, and a scatter plot of each further contender against the first."""

    cactus: str
    scatters: list[str]
    cactus_pdf: bytes
    scatter_pdf: bytes | None
    """A page for each."""


def plots(table: Sequence[Standing], limit: float) -> Plots:
    import matplotlib

    times = [time for line in table for run in line.runs.values() if (time := seconds(run))]
    low = min([*times, limit]) / 1.5
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, with its own fonts
        cactus = _cactus(table, low, limit)
        scatters = [_scatter(table, place, low, limit) for place in range(1, len(table))]
        scatter_pdf = _pdf(scatters) if scatters else None
        return Plots(_svg(cactus), [*map(_svg, scatters)], _pdf([cactus]), scatter_pdf)


def _cactus(table: Sequence[Standing], low: float, limit: float) -> Any:
    axes = _axes(9, 4.2)
    curves = []
    for place, line in enumerate(table):
        times = sorted(time for run in line.runs.values() if (time := seconds(run)))
        every = 1 + len(times) // 40
        curves += axes.plot(range(1, len(times) + 1), times, markevery=every, **_style(place))
    axes.axhline(limit, color="grey", linestyle=":")
    axes.set(xlabel="instances solved", ylabel="CPU seconds for each", yscale="log")
    axes.set(xlim=(0, table[0].instances + 0.5), ylim=(low, limit * 1.5))
    axes.xaxis.get_major_locator().set_params(integer=True)
    _plain_numbers(axes.yaxis)
    names = [printable(line.contender) for line in table]
    axes.legend(curves, names, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    return axes


def _scatter(table: Sequence[Standing], place: int, low: float, limit: float) -> Any:
    axes, first, other = _axes(3.1, 3.1), table[0], table[place]
    pairs = [(seconds(run), seconds(other.runs[name])) for name, run in first.runs.items()]
    x, y = ([time or limit for time in times] for times in zip(*pairs, strict=True))
    axes.plot([low, limit], [low, limit], color="grey", linewidth=0.8)
    axes.plot([low, limit, limit], [limit, limit, low], color="grey", linestyle=":")
    axes.plot(x, y, linestyle="none", alpha=0.7, **_style(place))
    axes.set(xscale="log", yscale="log", xlim=(low, limit * 1.5), ylim=(low, limit * 1.5))
    axes.set_xlabel(f"{printable(first.contender)} (CPU s)")
    axes.set_ylabel(f"{printable(other.contender)} (CPU s)")
    _plain_numbers(axes.xaxis)
    _plain_numbers(axes.yaxis)
    return axes


def _axes(width: float, height: float) -> Any:
    from matplotlib.figure import Figure

    return Figure((width, height), layout="constrained").add_subplot()


def _style(place: int) -> dict[str, Any]:
    colour, marker = COLOURS[place % len(COLOURS)], MARKERS[place % len(MARKERS)]
    return {"color": colour, "marker": marker, "markersize": 4}


def _plain_numbers(axis: Any) -> None:
    axis.set_major_formatter("{x:g}")
    axis.set_minor_formatter("")


def _pdf(pages: Sequence[Any]) -> bytes:
    from matplotlib.backends.backend_pdf import PdfPages

    data = io.BytesIO()
    with PdfPages(data, metadata={"CreationDate": None}) as pdf:
        for axes in pages:
            pdf.savefig(axes.figure)
    return data.getvalue()


def _svg(axes: Any) -> str:
    text = io.StringIO()
    metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    axes.figure.savefig(text, format="svg", metadata=metadata)
    return "<svg" + text.getvalue().partition("<svg")[2]
