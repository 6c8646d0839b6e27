"""A month's bill, from the calls that month.py counts."""

from collections import Counter
from dataclasses import dataclass, replace
from math import exp

from benchmarks.builds import WEBHOOK, Builds
from benchmarks.cold_start import race
from benchmarks.month import DAYS, FAMILY, Month, family_month
from benchmarks.report import Row
from timecapsule_cli.harness.bot import TICK_SECONDS
from timecapsule_cli.harness.sources import read_template

GOAL = 0.10
SECONDS = DAYS * 86400
GB = 2**30

# Assumptions: none of these can be counted on an emulator.
WAIT_SECONDS = {"aws calls": 0.015, "telegram calls": 0.1, "calendar reads": 1.0}
WARM_SECONDS = 300  # How long an idle container is kept.
MEGABYTES_A_CPU = 1769  # Lambda gives CPU in proportion to memory.
PLATFORM_LOG_BYTES = 400  # Lambda's own lines for each invocation.
MONTHS_STORED = 12


@dataclass(frozen=True)
class Price:
    service: str
    dollars: float
    free: float = 0  # Each month, for as long as the account lasts.


# us-east-1, 2026. Standard SSM parameters are free.
PRICES = {
    "write units": Price("DynamoDB", 0.625e-6),
    "index write units": Price("DynamoDB", 0.625e-6),
    "read units": Price("DynamoDB", 0.125e-6),
    "table GB": Price("DynamoDB", 0.25, free=25),
    "recovery GB": Price("DynamoDB", 0.20),
    "invocations": Price("Lambda", 0.20e-6, free=1e6),
    "GB-seconds": Price("Lambda", 0.0000166667, free=400_000),
    "schedules": Price("Scheduler", 1e-6, free=14e6),
    "alarms": Price("CloudWatch", 0.10, free=10),
    "metrics": Price("CloudWatch", 0.30, free=10),
    "log GB": Price("CloudWatch", 0.50, free=5),
    "bucket GB": Price("S3", 0.023),
    "s3 puts": Price("S3", 0.005e-3),
    "s3 gets": Price("S3", 0.0004e-3),
}


def rows(builds: Builds) -> list[Row]:
    month, [cold_starts] = family_month(), race([builds.product(WEBHOOK)], rounds=3)
    used = month.updates + month.busy_runs
    counted = ("calendar reads", "write units", "index write units", "read units")
    told = ", ".join(f"{used[name] / FAMILY:.0f} {name}" for name in counted)
    found = [Row("One person's month", f"{month.updates['invocations'] / FAMILY:.0f} updates, {told}")]
    for people in (FAMILY, 1000, 100_000):
        amounts = usage(month, people, cold_cpu=max(cold_starts) / 1000)
        (paid, result), (_, in_full) = bill(amounts, free=True), bill(amounts, free=False)
        row = Row(f"A month for {people:,} people", f"{result}. With no free allowance, {in_full}")
        found.append(replace(row, goal=f"under ${GOAL:.2f}", met=paid < GOAL) if people == FAMILY else row)
    return found


def usage(month: Month, people: int, *, cold_cpu: float) -> dict[str, float]:
    """Every scheduled run is billed as an idle one, and people's work on top, as if none of it overlapped."""
    families, ticks, template = people / FAMILY, SECONDS // TICK_SECONDS + DAYS, read_template()
    resources = template["Resources"]
    megabytes: int = template["Parameters"]["MemorySize"]["Default"]

    def total(name: str) -> float:
        return (month.updates[name] + month.busy_runs[name]) * families + month.idle_run[name] * ticks

    def gigabyte_seconds(used: Counter[str], times: float) -> float:
        computing = used["cpu"] / 1e6 / min(1, megabytes / MEGABYTES_A_CPU)
        waiting = sum(used[name] * seconds for name, seconds in WAIT_SECONDS.items())
        return (computing + waiting) * times * megabytes / 1024

    updates = month.updates["invocations"] * families
    cold_starts = updates * exp(-updates * WARM_SECONDS / SECONDS)  # Updates arrive at random.
    table = month.table_bytes * families * MONTHS_STORED / GB
    return {name: total(name) for name in PRICES if name.endswith(("units", "puts", "gets"))} | {
        "table GB": table,
        "recovery GB": table,
        "bucket GB": month.bucket_bytes * families * MONTHS_STORED / GB,
        "invocations": updates + ticks,
        "GB-seconds": gigabyte_seconds(month.updates, families)
        + gigabyte_seconds(Counter(cpu=round(cold_cpu * 1e6)), cold_starts)
        + gigabyte_seconds(month.busy_runs, families)
        + gigabyte_seconds(month.idle_run, ticks),
        "schedules": DAYS,
        "alarms": sum(resource["Type"] == "AWS::CloudWatch::Alarm" for resource in resources.values()),
        "metrics": month.metrics,
        "log GB": (total("log bytes") + (updates + ticks) * PLATFORM_LOG_BYTES) / GB,
    }


def bill(amounts: dict[str, float], *, free: bool) -> tuple[float, str]:
    """The total, and as text with the services that make most of it."""
    services = dict.fromkeys((price.service for price in PRICES.values()), 0.0)
    for name, price in PRICES.items():
        services[price.service] += max(0, amounts[name] - (price.free if free else 0)) * price.dollars
    total = sum(services.values())
    ranked = sorted(services.items(), key=lambda service: -service[1])
    shares = ", ".join(f"{name} {dollars / total:.0%}" for name, dollars in ranked if dollars / total >= 0.05)
    return total, f"${total:,.{3 if total < 0.1 else 2}f}: {shares}"
