summary: JAX's jax.numpy functions, with 64-bit dtypes on.
adapter: adapter.py
wrap: on_device
standalone: true
requires: jax
install: pip install ".[jax]"
dialect: jax
environment:
  JAX_ENABLE_X64: "1"
preload: jax
cost: {slow_start: true, slow_calls: true, compiles: shape}
hang_seconds: 10
claims:
  dtypes: all
  layouts: []
ops:
  clip_by_value: jnp.clip
  maximum: jnp.maximum
  minimum: jnp.minimum
