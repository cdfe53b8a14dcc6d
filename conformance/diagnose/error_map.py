"""A minimal case is too small to show a kernel's tiles, so its map of wrong elements comes from a larger one."""

import numpy as np

from conformance.judge.compare import Failure
from conformance.judge.experiments import Experiments
from conformance.shrink import edits
from conformance.spec.expression import names_in
from conformance.spec.geometry import Geometry

_MORE = 64  # whole tiles of any usual width, so that what is left over stays as it was
_RAGGED = 70  # in place of a length of one, which no fault needs but one that any length shows


def roomier(experiments: Experiments, minimal: Failure) -> Failure | None:
    """The failure with its result's last two axes longer, on ordinary values if those fail too."""
    geometry, case = minimal.expectation.geometry, minimal.case
    has_dimensions = geometry.signature.result.dimensions or geometry.signature.shaper
    if minimal.symptom != "value" or not has_dimensions or not geometry.shape:
        return None
    for extent in last_extents(geometry):
        size = (geometry.extents or ())[extent]
        if 0 < size < _MORE:
            places = np.arange(_RAGGED if size == 1 else size + _MORE) % size
            longer = edits.along_extent(experiments.reference, case, extent, places)
            case = longer if experiments.domain.admits(longer) else case
    return experiments.first([experiments.twin(case), case], minimal) or minimal


def last_extents(geometry: Geometry) -> list[int]:
    """Those that the result's last two axes come from."""
    shape, signature = geometry.shape or (), geometry.signature
    axes = geometry.in_extents(range(len(shape)))
    found = {axis: extent for extent, axis in enumerate(axes) if axis is not None}
    for axis, size in zip(reversed(range(len(shape))), reversed(signature.result.dimensions), strict=False):
        named = [at for at, name in enumerate(geometry.names) if name in names_in(size)]
        if named and not isinstance(size, str):
            found.setdefault(axis, named[0])
    return [found[axis] for axis in range(len(shape))[-2:] if axis in found]
