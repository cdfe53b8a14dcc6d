"""Any module that follows the Python array API standard."""

import sys

from calling import from_module, namespace, standard  # noqa: F401  (the manifest uses them)
from survey import Survey

# The first version in which functions of two arrays take a Python scalar for one of them.
TAKES_SCALARS = "2024.12"


def describe_backend(ops, module):
    try:
        xp = namespace(module)
    except Exception as error:
        return {"error": f"cannot import {module} in {sys.prefix}: {type(error).__name__}: {error}"}
    if not hasattr(xp, "asarray"):
        return {"error": f"{module} has no asarray, so it is no array API namespace"}
    try:
        survey = Survey(xp)
    except Exception as error:
        return {"error": f"the inspection API of {module} raises {type(error).__name__}: {error}"}
    if not survey.dtypes:
        why = next(iter(survey.left_out.values()), "it has none of the standard's dtypes")
        return {"error": f"no array survives the trip from NumPy to {module} and back: {why}"}
    version = str(getattr(xp, "__array_api_version__", ""))
    forms = ["tensor", "scalar"] if version >= TAKES_SCALARS else ["tensor"]
    return {
        "ops": [op for op, expression in ops.items() if hasattr(xp, eval(expression))],
        "claims": {"dtypes": survey.dtypes, "forms": forms, **survey.structure()},
        "cost": survey.cost(),
        "versions": versions(module),
        "flags": {"array API": version or "not stated", **survey.flags()},
    }


def versions(module):
    """Those of the module and of the packages that it names: `array_api_compat.dask.array` has two."""
    loaded = [sys.modules.get(name) for name in (*module.split("."), module)]
    return {each.__name__: str(each.__version__) for each in loaded if hasattr(each, "__version__")}
