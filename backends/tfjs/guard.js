// Notice a kernel that writes past a tensor in the WebAssembly heap. Unnoticed, it would crash some later, sound call.
"use strict";

/** Puts spare bytes after each new tensor. Returns a function that tells if any were written since it last ran. */
function guardHeap(wasm) {
  const MARKED_BYTES = 16;
  wasm._free(wasm._malloc(1)); // each of these replaces itself when it is first called
  const { _malloc: malloc, _free: free } = wasm;
  const unchecked = new Map();
  let made = 0;
  let overrun = false;

  function inspect(start) {
    if (!unchecked.has(start)) return;
    const { end, mark } = unchecked.get(start);
    unchecked.delete(start);
    overrun ||= wasm.HEAPU8.subarray(end, end + MARKED_BYTES).some((byte) => byte !== mark);
  }

  wasm._malloc = (size) => {
    // The room takes in a kernel that writes four bytes for each bool, so the allocator's own data stays whole.
    const start = malloc(size + MARKED_BYTES + 3 * size) >>> 0;
    const [end, mark] = [start + size, 0x80 + (made++ % 64)]; // marks differ, as a kernel may copy an input's
    wasm.HEAPU8.fill(mark, end, end + MARKED_BYTES);
    unchecked.set(start, { end, mark });
    return start;
  };
  wasm._free = (start) => {
    inspect(start);
    free(start);
  };
  return () => {
    for (const start of unchecked.keys()) inspect(start);
    const found = overrun;
    overrun = false;
    return found;
  };
}

module.exports = { guardHeap };
