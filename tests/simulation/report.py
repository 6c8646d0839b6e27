"""Outcomes in words."""

from collections import Counter

_BREACHES_SHOWN = 5


def failure(seed, plan, outcome):
    """Empty if every promise was kept."""
    if not outcome.breaches:
        return ""
    lines = [f"Seed {seed} fails, with {len(outcome.breaches)} breaches:"]
    lines += (f"  {breach}" for breach in outcome.breaches[:_BREACHES_SHOWN])
    lines.append(f"Replay it: python -m tests.simulation replay {seed} --plan {plan} --trace")
    return "\n".join(lines)


def summary(outcomes):
    figures, injected, played = Counter(), Counter(), Counter()
    for outcome in outcomes:
        figures.update(outcome.figures)
        injected.update(outcome.injected)
        played.update(outcome.played)
    lines = ["Injected:", *(f"{count:>9,}  {fault}" for fault, count in sorted(injected.items()))]
    lines += ["Played:", *(f"{count:>9,}  {what}" for what, count in sorted(played.items()))]
    years = sum(outcome.years for outcome in outcomes)
    lines.append(f"Capsules, over {len(outcomes)} seeds and {years:,.0f} simulated years:")
    return "\n".join(lines + [f"{count:>9,}  {name}" for name, count in figures.items()])
