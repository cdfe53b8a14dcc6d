"""Worker processes, the protocol that they speak, and the runtime inside them."""
