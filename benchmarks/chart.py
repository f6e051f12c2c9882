"""A bar for each game and operation: its throughput as a share of the floor's."""

from collections.abc import Mapping

_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7")
_LEFT, _BASE, _FULL, _GROUP, _BAR = 50, 210, 170, 140, 26


def svg(shares: Mapping[str, Mapping[str, float]], targets: Mapping[str, float]) -> str:
    """`shares` is by operation, then by game."""
    width = _LEFT + _GROUP * len(targets)
    parts = [f'<rect width="{width}" height="240" fill="white"/>']
    for share in (0, 0.5, 1):
        parts += [_line(_LEFT, width, share, "#ccc"), _text(_LEFT - 16, _y(share) + 4, share)]
    for group, (operation, target) in enumerate(targets.items()):
        left = _LEFT + group * _GROUP + 18
        right = left + _BAR * len(shares[operation])
        for place, (game, share) in enumerate(shares[operation].items()):
            x, colour = left + place * _BAR, _COLOURS[place % len(_COLOURS)]
            parts.append(_box(x, _y(share), _BAR - 2, _BASE - _y(share), colour))
            if group == 0:
                key = _LEFT + 90 * place
                parts += [_box(key, 10, 12, 12, colour), _text(key + 42, 20, game)]
        parts += [
            _line(left - 6, right + 4, target, "black"),
            _text((left + right) / 2, 228, operation),
        ]
    parts += [_line(width - 130, width - 110, 1.14, "black"), _text(width - 84, 20, "target")]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="240" '
        'font-family="sans-serif" font-size="13" text-anchor="middle">\n'
        "<title>Throughput as a share of a bare Flask route's</title>\n"
        + "".join(f"{part}\n" for part in parts)
        + "</svg>\n"
    )


def _y(share: float) -> float:
    return round(_BASE - _FULL * share, 1)


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height:.1f}" fill="{colour}"/>'


def _line(left: float, right: float, share: float, colour: str) -> str:
    return f'<path d="M{left} {_y(share)}H{right}" stroke="{colour}"/>'


def _text(x: float, y: float, text: object) -> str:
    return f'<text x="{x}" y="{y}">{text}</text>'
