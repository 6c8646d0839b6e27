"""Playthroughs in words."""

from collections import Counter

_BREACHES_SHOWN = 5


def failure(seed, plan, playthrough):
    """Empty if every promise was kept."""
    if not playthrough.breaches:
        return ""
    lines = [f"Seed {seed} fails, with {len(playthrough.breaches)} breaches:"]
    lines += (f"  {breach}" for breach in playthrough.breaches[:_BREACHES_SHOWN])
    lines.append(f"Replay it: python -m tests.simulation replay {seed} --plan {plan} --trace")
    return "\n".join(lines)


def summary(playthroughs):
    figures, injected, played = Counter(), Counter(), Counter()
    for playthrough in playthroughs:
        figures.update(playthrough.figures)
        injected.update(playthrough.injected)
        played.update(playthrough.played)
    lines = ["Injected:", *(f"{count:>9,}  {fault}" for fault, count in sorted(injected.items()))]
    lines += ["Played:", *(f"{count:>9,}  {what}" for what, count in sorted(played.items()))]
    years = sum(playthrough.years for playthrough in playthroughs)
    lines.append(f"Capsules, over {len(playthroughs)} seeds and {years:,.0f} simulated years:")
    return "\n".join(lines + [f"{count:>9,}  {name}" for name, count in figures.items()])
