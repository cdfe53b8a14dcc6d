"""The worker of a manifest that declares kernels. Each call ends twice, and for each kernel of a family."""

from __future__ import annotations

from typing import Any

import worker

KEYS = ("runs", "again")


class KernelBatch(worker.Batch):  # type: ignore[misc]
    def __init__(self, memory: Any, request: dict[str, Any]) -> None:
        super().__init__(memory, request)
        self.members = request.get("members", [0])
        self.progress = memoryview(memory)[:16].cast("Q")  # the call, and whose turn it is

    def answer(self, adapter: Any, index: int, started: int) -> Any:
        """The first reply stands for the case. `alike` has one for each further set of kernels that agree."""
        case = self.cases[index]
        step, arity = case["steps"][0], len(case["operands"])
        if len(case["steps"]) > 1 or step["operands"] != list(range(arity)):
            return super().answer(adapter, index, started)
        try:
            kernels, calls = adapter.function(step["op"], ()), zip(*self.columns(case))
            alike = kernels.endings(
                calls, worker.keywords_of(step), case["sizes"], self.members, self.progress, started
            )
        except Exception as error:
            alike = [(self.members, [(error, None, ())] * case["count"])]
        finally:
            worker.end_unless(self.pid)
        replies = []
        for members, endings in alike:
            first, *others = [
                {key: self.runs_of([each[at] for each in endings], output - arity) for at, key in enumerate(KEYS)}
                for output in case["outputs"]
            ]
            effects = [{"call": call, **effect} for call, each in enumerate(endings) for effect in each[2]]
            replies.append({**first, "others": others, "effects": effects, "members": members})
        return {**replies[0], "alike": replies[1:]}

    def runs_of(self, endings: list[Any], result: int) -> Any:
        """Each call has an exception, a list of results, or nothing."""
        made = {call: each for call, each in enumerate(endings) if each is not None}
        return self.second_runs({call: e if isinstance(e, Exception) else e[result] for call, e in made.items()})


def serve() -> None:
    worker.serve(KernelBatch)
