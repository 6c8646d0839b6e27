"""What the operator does. Nobody should notice a backup or a restore, so the model is not told of them."""

from tests.simulation.model import leftovers
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY, MINUTE
from tests.simulation.phone import Command, Lull, Run
from tests.simulation.writing import PREFIX, Pen


class Operator:
    def __init__(self, aws, ledger, weather, phones, chance, folder):
        self._aws, self._ledger, self._chance, self._folder = aws, ledger, chance, folder
        self._weather, self._phones, self._backups = weather, phones, []

    def life(self, since, days):
        duties = [self.back_up, self.restore_old_backup, self.change_stacks, self.mislay_key]
        duties = [self.back_up, *self._chance.sample(duties, len(duties)), self.restore_old_backup]
        moments = sorted(since + self._chance.uniform(0, days * DAY) for _ in duties)
        for moment, duty in zip(moments, duties, strict=True):
            yield max(moment, self._ledger.now())
            yield from duty()

    def back_up(self, *, with_runs=True):
        file = self._folder / f"{len(self._backups)}.backup"
        yield Command(("backup", file), with_runs=with_runs)
        self._backups.append(file)
        return file

    def restore_old_backup(self):
        """Perhaps one of an earlier stack. It must bring back nothing that has gone, and repeat nothing."""
        yield Command(("restore", self._chance.choice(self._backups)))
        leftovers.readable(self._ledger, self._aws.live.contents())

    def change_stacks(self):
        """The old stack stops before its last backup. A new one, with a key of its own, takes over."""
        yield Lull()
        file = yield from self.back_up(with_runs=False)
        leftovers.of_a_stopped_stack(self._ledger, self._aws.live.contents())
        self._aws.deploy()
        yield Command(("restore", file))
        self._ledger.played["stacks that took over"] += 1

    def mislay_key(self):
        """While nothing is due and nothing else goes wrong, someone tries to seal a letter."""
        yield Lull()
        stack, phone = self._aws.live, self._chance.choice([each for each in self._phones if each.capsules])
        if (stack.next_wake() or 0) < self._ledger.now() + MINUTE:
            return
        with self._weather.calm():
            stack.set_private_key(is_lost=True)
            if (yield Run()):
                letter = phone.begin()
                words, clause = Pen(self._chance, letter).words(40), phone.clause(letter)
                replies = yield from phone.post([phone.compose(letter, words, prefix=PREFIX, suffix=clause)])
                if "can't seal anything" not in replies:
                    self._ledger.breach(Broken.LOST, letter, f"got {replies.texts} with the key missing")
                self._ledger.played["letters written with the key missing"] += 1
            stack.set_private_key(is_lost=False)
            yield Run()
