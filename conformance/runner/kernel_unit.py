"""Do one unit of work on declared kernels, whose faults may need the rows or elements of a tensor to lie apart."""

from dataclasses import replace

from conformance.diagnose.cause import Cause
from conformance.judge.experiments import Experiments
from conformance.runner.op_unit import OpRun


class KernelRun(OpRun):
    def run(self) -> None:
        super().run()
        for cause, finding in zip(self.known_faults.causes, self.result.findings, strict=True):
            finding.conditions = ", ".join(filter(None, [finding.conditions, self._strides_phrase(cause)]))

    def _strides_phrase(self, cause: Cause) -> str:
        backend, case = self.backend, cause.witness.failure.case
        kernels = [each for each in backend.kernels[case.op] if each.dtype == self.domain.reference.cell(case).name]
        names = [name for each in kernels for name in each.pointers if each.spacing(name)]
        if not names or cause.kind in ("state", "hang"):
            return ""

        def fails(spread: list[str]) -> bool:
            manifest = backend.manifest.model_copy(update={"options": {**backend.manifest.options, "spread": spread}})
            with self.running.changed_to(replace(backend, manifest=manifest)) as other:
                return bool(Experiments(self.domain, other.main).run([case])[0])

        if fails([]) or not fails(names):
            return ""
        return f"only where a stride leaves gaps in {' or '.join(e for e in names if fails([e])) or 'several tensors'}"
