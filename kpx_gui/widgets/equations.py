"""The paper's equations as rich text, numbered as there. They show values that they are given, and work out none."""

from html import escape

from kpx_core.extraction.ranking.parts import Parts
from kpx_gui import theme


def maths(text: str) -> str:
    for name in ("rel", "freq", "spread", "pos", "case", "max", "kp", "t", "L", "R", "1", "2", "3"):
        text = text.replace(f"_{name}", f"<sub>{name}</sub>")
    return text


def equation(*parts: str | tuple[str, str], number: int = 0) -> str:
    """Side by side. A pair is a fraction."""
    colours, upper, lower = theme.colours(), "", ""
    for part in (*parts, *([f"&nbsp;&nbsp;<span style='color:{colours.muted}'>({number})</span>"] if number else [])):
        if isinstance(part, str):
            upper += (
                f"<td rowspan='2' valign='middle' style='white-space:nowrap'>\u200e&nbsp;{maths(part)}&nbsp;\u200e</td>"
            )
        else:
            upper += (
                f"<td align='center' style='border-bottom:1px solid {colours.ink}'>\u200e{maths(part[0])}\u200e</td>"
            )
            lower += f"<td align='center'>\u200e{maths(part[1])}\u200e</td>"
    style = "border-collapse:collapse;margin:3px 0"
    rows = f"<tr>{upper}</tr><tr>{lower}</tr>"
    return f"<div dir='ltr'><table dir='ltr' align='center' cellpadding='1' style='{style}'>{rows}</table></div>"


def result(value: float, pattern: str = ".3f") -> str:
    return f"= <b>{value:{pattern}}</b>"


def line(html: str, style: str = "") -> str:
    return f"<p style='margin:0 0 2px 0;{style}'>{html}</p>"


def note(text: str) -> str:
    return line(escape(text), f"color:{theme.colours().muted}")


def phrase_equations(parts: Parts, count: int, score: float) -> list[str]:
    """Equation 8, or 9 and 10 for a phrase with a stop word inside."""
    factors = [f"{each.weights['S']:.3f}" for each in parts.words]
    total, outcome = " + ".join(factors), result(score, "#.3g")
    if not (stop := parts.stop_word):
        return [
            equation("S_kp =", ("∏ S_t", "freq_kp × (1 + Σ S_t)"), number=8),
            equation("=", (" × ".join(factors), f"{count} × (1 + {total})"), outcome),
        ]
    value = f"{parts.stop_score:.3f}"
    product = " × ".join([*factors[: stop.place], f"(1 + {value})", *factors[stop.place :]])
    summed = " + ".join([" + ".join(factors[: stop.place]) + f" − {value}", *factors[stop.place :]])
    return [
        equation("S_2 = 1 − P(t_2|t_1) × P(t_3|t_2)", number=9),
        equation(f"= 1 − {stop.chance_after_first:.3f} × {stop.chance_before_last:.3f} = <b>{value}</b>"),
        equation("S_kp =", ("S_1 × (1 + S_2) × S_3", "freq_kp × (1 + S_1 − S_2 + S_3)"), number=10),
        equation("=", (product, f"{count} × (1 + {summed})"), outcome),
    ]
