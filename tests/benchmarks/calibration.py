"""The bots' forecasts against experts' play, on deals that they were not fitted to."""

from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from statistics import fmean

from fivehundred.tools.fit.corrections import BANDS, played_cases

CHECKED_ON = {"suit": 1500, "no-trumps": 1500, "misere": 1500, "open-misere": 6000}


def forecasts_hold(preset="standard"):
    print(f"\nBids that stood in {preset}, played by four experts. Forecast, made, deals (goal ±5)")
    with ProcessPoolExecutor() as pool:
        for kind, deals in CHECKED_ON.items():
            cases = played_cases(preset, kind, deals, "check", pool)
            for level in ("club", "expert"):
                print(f"  {kind:12}{level:7}", *band_figures(cases, level), sep="  ", flush=True)


def band_figures(cases, level):
    for low, high in ((0, BANDS[0][1]), *BANDS[1:]):
        own = [case for case in cases if low < getattr(case, level) <= high]
        foreseen, made = fmean(getattr(c, level) for c in own), fmean(c.made for c in own)
        margin = 1.96 * sqrt(made * (1 - made) / len(own))
        yield f"{100 * foreseen:.0f}, {100 * made:.0f} ± {100 * margin:.0f}, {len(own)};"
