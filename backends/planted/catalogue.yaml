# What `conformance selftest` plants, and what it must find. See docs/selftest.md.
# An entry NAME is the bare file python/NAME.py or, with `manifest`, the backend of that name in that manifest.
# Hangs come first, so that their time-outs pass while other cores work.

faults:
  hang_on_nan_bound: {ops: clip_by_value, finds: {kind: hang, says: NaN}}
  hang_on_empty: {ops: maximum, finds: {kind: hang, says: empty}}
  crash_on_one_dtype: {ops: minimum, finds: {kind: crash, says: uint16}}
  crash_on_crossed_bounds: {ops: clip_by_value, finds: {kind: crash, says: crossed-bounds}}
  crash_on_negative_stride: {ops: maximum, finds: {kind: crash, says: revers|negative}}
  crash_on_bad_shapes: {ops: minimum, finds: {kind: crash, says: shape|broadcast}}
  defining_float_bounds: {ops: clip_by_value, finds: {kind: promotion, says: scalar}}
  defining_missing_kernel: {ops: [minimum, maximum], finds: {kind: missing-kernel, says: int16}}
  value_where_loses_nan: {ops: clip_by_value, finds: {kind: value, says: NaN}}
  value_fmin_skips_nan: {ops: minimum, finds: {kind: value, says: NaN}}
  value_nan_lost_in_y: {ops: maximum, finds: {kind: value, says: NaN}}
  value_nan_max_ignored: {ops: clip_by_value, finds: {kind: value, says: NaN}}
  value_negative_nan_lost: {ops: maximum, finds: {kind: value, says: NaN}}
  value_signalling_nan_lost: {ops: minimum, finds: {kind: value, says: NaN}}
  value_negative_floats_by_bits: {ops: minimum, finds: {kind: value, says: bits}}
  value_subnormal_made_normal: {ops: maximum, finds: {kind: value, says: subnormal}}
  value_subnormal_loses_sign: {ops: minimum, finds: {kind: value, says: subnormal}}
  value_infinity_by_blending: {ops: maximum, finds: {kind: value, says: inf}}
  value_infinity_saturates: {ops: minimum, finds: {kind: value, says: inf}}
  value_equal_bounds: {ops: clip_by_value, finds: {kind: value, says: equal|==}}
  value_ties_give_zero: {ops: minimum, finds: {kind: value, says: equal|==}}
  value_zero_bound_omitted: {ops: clip_by_value, finds: {kind: value, says: 'zero|\b0\b'}}
  value_default_min_is_tiny: {ops: clip_by_value, finds: {kind: value, says: omitted}}
  value_default_max_is_finite: {ops: clip_by_value, finds: {kind: value, says: omitted|inf}}
  value_default_max_is_signed: {ops: clip_by_value, finds: {kind: value, says: omitted}}
  value_int32_in_float32: {ops: maximum, finds: {kind: value, says: float32}}
  value_int64_compared_as_double: {ops: minimum, finds: {kind: value, says: float64|2\^53}}
  value_float64_in_float32: {ops: clip_by_value, finds: {kind: value, says: float32}}
  value_int64_compared_as_int32: {ops: maximum, finds: {kind: value, says: int32|2\^31}}
  value_low_word_signed: {ops: minimum, finds: {kind: value, says: int64}}
  value_unsigned_as_signed: {ops: [minimum, maximum], finds: {kind: value, says: computing in int}}
  value_char_is_unsigned: {ops: clip_by_value, finds: {kind: value, says: unsigned|uint8}}
  value_compare_by_subtraction: {ops: minimum, finds: {kind: value}}
  value_maximum_by_negation: {ops: maximum, finds: {kind: value, says: lowest|least|smallest|minimum|-128}}
  value_compare_with_tolerance: {ops: maximum, finds: {kind: value, says: float64}}
  value_relu6_fast_path: {ops: clip_by_value, finds: {kind: value, says: NaN}}
  promotion_one_pair: {ops: minimum, finds: {kind: promotion, says: uint32}}
  promotion_first_operand_wins: {ops: maximum, finds: {kind: promotion}}
  promotion_rank0_is_weak: {ops: minimum, finds: {kind: promotion, says: 0-d}}
  promotion_scalar_through_float32: {ops: clip_by_value, finds: {kind: promotion, says: float32}}
  promotion_scalar_through_double: {ops: maximum, finds: {kind: promotion, says: float64|2\^53}}
  error_equal_bounds_refused: {ops: clip_by_value, finds: {kind: error, says: equal|==}}
  error_on_empty: {ops: minimum, finds: {kind: shape, says: empty}}
  loop_tail_skipped: {ops: minimum, finds: {kind: value, says: last|tail}}
  loop_nan_lost_in_tail: {ops: maximum, finds: {kind: value, says: NaN.*(last|tail)|(last|tail).*NaN}}
  loop_nan_lost_in_body: {ops: minimum, finds: {kind: value, says: NaN.*32|32.*NaN}}
  loop_unsigned_in_body: {ops: maximum, finds: {kind: value, says: uint8}}
  loop_unrolled_register: {ops: clip_by_value, finds: {kind: value, says: '128'}}
  loop_one_remainder: {ops: minimum, finds: {kind: value, says: last|mod|tail}}
  loop_exact_multiple: {ops: maximum, finds: {kind: value, says: '64'}}
  loop_block_boundary: {ops: minimum, finds: {kind: value, says: '4,?09[67]'}}
  loop_index_wraps: {ops: maximum, finds: {kind: value, says: '65,?53[67]'}}
  loop_parallel_remainder: {ops: clip_by_value, finds: {kind: value, says: '1,?0\d\d,?\d{3}|million'}}
  loop_parallel_loses_nan: {ops: minimum, finds: {kind: value, says: NaN}}
  layout_fortran_read_as_c: {ops: minimum, finds: {kind: value, says: transposed|Fortran}}
  layout_step_ignored: {ops: maximum, finds: {kind: value, says: step|strid}}
  layout_negative_stride: {ops: clip_by_value, finds: {kind: value, says: revers|negative}}
  layout_zero_stride: {ops: minimum, finds: {kind: value, says: repeat|zero strid|stride.* 0}}
  layout_misaligned_head: {ops: maximum, finds: {kind: value, says: align|offset}}
  broadcast_column_as_row: {ops: minimum, finds: {kind: value, says: broadcast|shape}}
  broadcast_middle_axis: {ops: maximum, finds: {kind: value, says: broadcast|shape}}
  broadcast_same_size: {ops: minimum, finds: {kind: shape}}
  broadcast_high_rank: {ops: maximum, finds: {kind: value, says: rank|dimension|axes}}
  broadcast_bounds_differ: {ops: clip_by_value, finds: {kind: value}}
  shape_rank0_becomes_vector: {ops: minimum, finds: {kind: shape, says: 0-d}}
  shape_empty_axis_becomes_one: {ops: maximum, finds: {kind: shape, says: empty}}
  shape_divisor_accepted: {ops: minimum, finds: {kind: shape}}
  shape_same_size_accepted: {ops: maximum, finds: {kind: shape}}
  effect_input_overwritten: {ops: clip_by_value, finds: {kind: side-effect, says: chang}}
  effect_large_input_reused: {ops: maximum, finds: {kind: side-effect, says: chang}}
  effect_nan_made_canonical: {ops: minimum, finds: {kind: side-effect, says: NaN}}
  effect_output_buffer_shared: {ops: minimum, finds: {kind: side-effect, says: later|earlier}}
  state_key_lacks_bounds: {ops: clip_by_value, finds: {kind: state, says: after}}
  state_key_lacks_dtype: {ops: clip_by_value, finds: {kind: state, says: after}}
  state_key_is_float32: {ops: clip_by_value, finds: {kind: state, says: after.*(nearly|close|ulp)}}
  state_nan_matches_any_key: {ops: clip_by_value, finds: {kind: state, says: NaN}}
  state_key_lacks_op: {ops: [minimum, maximum], finds: {kind: state, says: after}}
  state_key_lacks_strides: {ops: maximum, finds: {kind: state, says: after}}
  state_error_is_sticky: {ops: minimum, finds: {kind: state, says: after.*(fail|refus)}}
  state_race: {ops: maximum, finds: {kind: state, says: 'now and then|%|\d in \d|of \d+ (calls|tries)'}}
  pair_nan_and_threshold: {ops: minimum, finds: [{kind: value, says: NaN}, {kind: value, says: '4,?09[67]'}]}
  pair_rounding_and_layout: {ops: maximum, finds: [{kind: value, says: float32}, {kind: value, says: revers|negative}]}
  pair_nan_and_equal_bounds: {ops: clip_by_value, finds: [{kind: value, says: NaN}, {kind: value, says: equal|==}]}
  pair_signedness_and_tail: {ops: minimum, finds: [{kind: value, says: int16}, {kind: value, says: mod 32}]}
  pair_nan_and_cache: {ops: clip_by_value, finds: [{kind: value, says: NaN}, {kind: state, says: after}]}
  defining_cache_lossy_key: {manifest: wasm.yaml, ops: clip_by_value, finds: {kind: state, says: after.*(nearly|close|ulp)}}
  defining_cache_creation_fails: {manifest: wasm.yaml, ops: clip_by_value, finds: {kind: side-effect, says: NaN}}
  defining_cache_int32_as_float: {manifest: wasm.yaml, ops: clip_by_value, finds: {kind: value, says: float32 bits}}
  effect_wasm_writes_before_start: {manifest: wasm.yaml, ops: minimum, finds: {kind: side-effect, says: before|outside}}
  effect_wasm_leaves_last: {manifest: wasm.yaml, ops: minimum, finds: {kind: side-effect, says: writ}}
  effect_c_writes_past_end: {manifest: native.yaml, ops: minimum, finds: {kind: side-effect, says: after|past|outside}}
  effect_c_reads_past_end: {manifest: native.yaml, ops: minimum, finds: {kind: side-effect, says: after|past|outside}}
  effect_c_leaves_nan: {manifest: native.yaml, ops: minimum, finds: {kind: side-effect, says: NaN}}
  value_c_tail_at_page_end: {manifest: native.yaml, ops: minimum, finds: {kind: value, says: NaN}}
  crash_wasm_trap: {manifest: wasm.yaml, ops: clip_by_value, finds: {kind: crash, says: inf}}
  defining_scalar_add: {ops: add, finds: {kind: promotion, says: float32}}
  selection_where_by_blending: {ops: where, finds: {kind: value, says: NaN|inf}}
  selection_where_picks_rows: {ops: where, finds: {kind: value, says: broadcast|shape}}
  selection_relu_by_abs: {ops: relu, finds: {kind: value}}
  selection_relu6_loses_nan: {manifest: relu6.yaml, ops: relu6, finds: {kind: value, says: NaN}}
  comparison_negated_less: {ops: greater_equal, finds: {kind: value, says: NaN}}
  comparison_zeros_by_bits: {ops: equal, finds: {kind: value, says: bits}}
  comparison_signed_with_unsigned: {ops: less, finds: {kind: promotion, says: uint32}}
  comparison_is_inf_in_float32: {ops: is_inf, finds: {kind: value, says: float32}}
  arithmetic_add_truncates: {ops: add, finds: {kind: value, says: float16}}
  arithmetic_multiply_in_double: {ops: multiply, finds: {kind: value, says: float64|2\^53}}
  arithmetic_divide_by_reciprocal: {ops: divide, finds: {kind: value, says: scalar}}
  arithmetic_division_truncates: {ops: floor_divide, finds: {kind: value, says: sign|negative|zero|trunc}}
  arithmetic_remainder_traps: {ops: remainder, finds: {kind: crash, says: '-1'}}
  arithmetic_negative_by_subtraction: {ops: negative, finds: {kind: value, says: 'zero|0\.0'}}
  arithmetic_sqrt_by_rsqrt: {ops: sqrt, finds: {kind: value, says: float32}}
  rounding_half_away: {ops: round, finds: {kind: value, says: half|away|\.5}}
  rounding_floor_through_int32: {ops: floor, finds: {kind: value, says: large}}
  cast_rounds_to_nearest: {ops: cast, finds: {kind: value}}
  cast_unsigned_as_signed: {ops: cast, finds: {kind: value, says: uint64}}
  cast_rounds_twice: {ops: cast, finds: {kind: value, says: int64}}
  bits_shift_count_wraps: {ops: bitwise_left_shift, finds: {kind: value}}
  bits_shift_is_logical: {ops: bitwise_right_shift, finds: {kind: value, says: negative|unsigned|uint64}}
  bits_xor_in_32_bits: {ops: bitwise_xor, finds: {kind: value, says: uint32|2\^32}}
  reduction_starts_at_zero: {ops: reduce_max, finds: {kind: value, says: 'negative|below|< 0|\b0'}}
  reduction_loses_nan: {ops: reduce_min, finds: {kind: value, says: NaN}}
  reduction_tail_dropped: {ops: reduce_min, finds: {kind: value}}
  reduction_keepdims_negative_axis: {ops: reduce_max, finds: {kind: shape, says: keepdims}}
  reduction_last_tie_wins: {ops: argmax, finds: {kind: value, says: tie|last|equal}}
  reduction_index_in_lanes: {ops: argmin, finds: {kind: value, says: '25[67]'}}
  approximate_exp_short_polynomial: {ops: exp, finds: {kind: value, says: float32.*ulp}}
  approximate_exp_clamps_input: {ops: exp, finds: {kind: value, says: 'float32.*88'}}
  approximate_expm1_by_exp: {ops: expm1, finds: {kind: value, says: 'near zero'}}
  approximate_log1p_by_log: {ops: log1p, finds: {kind: value, says: 'near zero'}}
  approximate_tanh_overflows: {ops: tanh, finds: {kind: value, says: 'from 44.*NaN'}}
  approximate_softplus_overflows: {ops: softplus, finds: {kind: value, says: 'from 88.7.*overflows early'}}
  approximate_sigmoid_cut_off: {ops: sigmoid, finds: {kind: value, says: 'to -12.*underflows early'}}
  approximate_sin_short_pi: {ops: sin, finds: {kind: value, says: 'range reduction'}}
  approximate_gelu_by_tanh: {ops: gelu, finds: {kind: value, says: 'that of gelu_tanh'}}
  approximate_log_float32_inside: {ops: log, finds: {kind: value, says: 'float64.*float32'}}
  approximate_tanh_vector_path: {ops: tanh, finds: {kind: value, says: 'from 1 to 2.*blocks of 16.*inaccurate'}}
  approximate_log_scalar_path: {ops: log, finds: {kind: value, says: '5.3.*inaccurate'}}
  approximate_log_one_table_entry: {ops: log, finds: {kind: value, says: 'e-24.*inaccurate'}}
  approximate_log_misses_one: {ops: log, finds: {kind: value, says: 'near zero'}}
  approximate_asinh_squares: {ops: asinh, finds: {kind: value, says: 'overflows early'}}
  approximate_hypot_underflows: {ops: hypot, finds: {kind: value, says: 'underflows early'}}
  contraction_matmul_drops_tail: {ops: matmul, finds: {kind: value, says: 'k no multiple of 8: the last k mod 8 terms are missing'}}
  contraction_matmul_in_tf32: {ops: matmul, finds: {kind: value, says: 'float32.*cuts factors to tf32'}}
  contraction_matmul_ignores_transpose: {ops: matmul, finds: {kind: value, says: transposed|Fortran}}
  normalising_softmax_unshifted: {ops: softmax, finds: {kind: value, says: NaN}}
  normalising_softmax_counts_padding: {ops: softmax, finds: {kind: value, says: '\b1[67]\b'}}
  sum_drops_tail_of_long_rows: {ops: reduce_sum, finds: {kind: value, says: 'last n mod 32 terms are missing'}}
  sum_accumulates_in_float16: {ops: reduce_sum, finds: {kind: value, says: 'accumulates in float16'}}
  sum_mean_overflows: {ops: reduce_mean, finds: {kind: value, says: 'inf|accumulates'}}
  sum_scan_forgets_carry: {ops: cumulative_sum, finds: {kind: value, says: '1,?025'}}
  sum_variance_of_squares: {ops: variance, finds: {kind: value, says: 'wrong|close'}}
  sum_variance_ignores_correction: {ops: variance, finds: {kind: value, says: 'correction=0'}}
  normalising_eps_outside_root: {ops: rms_norm, finds: {kind: value, says: 'wrong'}}
  normalising_squares_overflow: {ops: rms_norm, finds: {kind: value, says: 'large'}}
  normalising_unbiased_variance: {ops: layer_norm, finds: {kind: value, says: 'n of 2'}}
  normalising_softmax_sum_overflows: {ops: softmax, finds: {kind: value, says: '65,?520'}}
  contraction_attention_mask_shifted: {ops: attention, finds: {kind: value, says: 'causal'}}
  contraction_attention_scaled_by_d: {ops: attention, finds: {kind: value, says: 'd of 2'}}
  contraction_conv_pads_with_edge: {ops: conv2d, finds: {kind: value, says: 'padding'}}
  contraction_conv_groups_interleaved: {ops: conv2d, finds: {kind: value, says: 'groups'}}
  contraction_matmul_skips_zeros: {ops: matmul, finds: {kind: value, says: 'zero in x'}}
  window_max_pads_with_zero: {ops: max_pool2d, finds: {kind: value, says: 'negative.*padding'}}
  moving_pad_reflect_repeats_edge: {ops: pad, finds: {kind: value, says: reflect.*symmetric}}
  moving_pad_sides_swapped: {ops: pad, finds: {kind: value, says: widths}}
  moving_reshape_in_memory_order: {ops: reshape, finds: {kind: value, says: 'transposed'}}
  moving_transpose_inverted: {ops: transpose, finds: {kind: value, says: 'reads x'}}
  moving_broadcast_by_tiling: {ops: broadcast_to, finds: {kind: value, says: 'reads x'}}
  moving_slice_stops_at_zero: {ops: slice, finds: {kind: shape, says: 'step=negative'}}
  moving_flip_off_by_one: {ops: flip, finds: {kind: value, says: 'reads x\[i \+ 1\] for x\[i\]'}}
  moving_roll_wraps_once: {ops: roll, finds: {kind: value, says: 'shift'}}
  moving_tile_repeats_elements: {ops: tile, finds: {kind: value, says: 'reads x'}}
  moving_tril_by_multiplying: {ops: tril, finds: [{kind: value, says: '-0.0'}, {kind: value, says: NaN in x}]}
  moving_pad_wraps_to_edge: {ops: pad, finds: {kind: value, says: 'edge is repeated'}}
  moving_concat_through_float64: {ops: concat, finds: {kind: value, says: 'float64'}}
  indexing_take_in_16_bits: {ops: take, finds: {kind: value, says: '32769'}}
  indexing_negative_wraps_in_own_dtype: {ops: take_along_axis, finds: {kind: value, says: 'indices of int8'}}
  indexing_take_reads_next_row: {ops: take, finds: {kind: value, says: 'invalid-indices'}}
  indexing_scatter_loses_repeats: {ops: scatter_add, finds: {kind: value, says: 'k of 2'}}
  ordering_argsort_flips_ties: {ops: argsort, finds: {kind: value, says: 'option `last`'}}
  ordering_argsort_unstable_when_long: {ops: argsort, finds: {kind: value, says: '17 or more'}}
  ordering_sort_by_negating: {ops: sort, finds: {kind: value, says: 'lowest'}}
  ordering_top_k_nan_stays_put: {ops: top_k, finds: {kind: value, says: 'NaN'}}
  ordering_top_k_repeats_an_index: {ops: top_k, finds: {kind: value, says: 'indices'}}
  ordering_search_ignores_side: {ops: searchsorted, finds: {kind: value, says: 'side=right'}}
  quantised_halves_away: {ops: quantize, finds: {kind: value, says: 'option `away`'}}
  quantised_held_before_shift: {ops: quantize, finds: {kind: value, says: 'equal zero_point'}}
  quantised_difference_overflows: {ops: dequantize, finds: {kind: value, says: 'large'}}
  quantised_float8_cut_from_float16: {ops: cast, finds: {kind: value, says: 'float8_e5m2'}}
  window_resize_aligns_corners: {ops: resize, finds: {kind: value, says: 'option `aligned`'}}
  window_resize_in_fixed_point: {ops: resize, finds: {kind: value, says: 'reads x'}}
  selection_where_inverts_bool: {ops: where, finds: {kind: value, says: 'bool'}}
  range_one_divisor_in_a_thousand: {ops: divide, finds: {kind: value, says: some values of y}}
  range_floor_in_one_binade: {ops: floor, finds: {kind: value, says: '2\^22 to 2\^23'}}
  range_scalar_short_cut: {ops: multiply, finds: {kind: value, says: '0\.02'}}
  size_reduction_stops_early: {ops: reduce_max, finds: {kind: value, says: '65,?537'}}
  size_index_in_21_bits: {ops: negative, finds: {kind: value, says: '2,?097,?15\d'}}
  size_threads_ignore_a_step: {ops: add, finds: {kind: value, says: step|strid|contiguous}}
  broadcast_many_channels: {ops: add, finds: {kind: value, says: broadcast}}
  reduction_axes_taken_as_sorted: {ops: reduce_min, finds: {kind: shape, says: several}}
  shared_equal_to_itself: {ops: equal, finds: {kind: value, says: NaN.*(buffer|memory)}}
  shared_start_taken_for_identity: {ops: maximum, finds: {kind: value, says: buffer|memory}}
  effect_rounding_mode_left: {ops: floor, finds: {kind: side-effect, says: rounding mode}}
  state_race_in_large_calls: {ops: multiply, finds: {kind: state, says: now and then}}

correct:
  sound: {ops: [minimum, maximum, clip_by_value]}
  correct_zero_signs: {ops: [minimum, clip_by_value]}
  correct_nan_payloads: {ops: maximum}
  correct_flushed_inputs: {ops: [minimum, clip_by_value]}
  correct_flushed_outputs: {ops: maximum}
  correct_flushed_comparison: {ops: minimum}
  correct_crossed_gives_min: {ops: clip_by_value}
  correct_crossed_swapped: {ops: clip_by_value}
  correct_crossed_refused: {ops: clip_by_value}
  correct_mixed_kinds_refused: {ops: minimum}
  correct_mixed_kinds_to_float32: {ops: maximum}
  correct_scalars_wrap: {ops: minimum}
  correct_scalars_saturate: {manifest: scalars-saturate.yaml, ops: clip_by_value}
  correct_scalars_truncated: {manifest: scalars-truncated.yaml, ops: maximum}
  correct_result_layouts: {ops: minimum}
  correct_operand_returned: {ops: clip_by_value}
  correct_cache: {ops: clip_by_value}
  correct_wasm_cache: {manifest: wasm.yaml, ops: clip_by_value}
  correct_c_declared_over_read: {manifest: native.yaml, ops: minimum}
  correct_overflow_saturates: {ops: add}
  correct_zero_divisor_refused: {ops: floor_divide}
  correct_cast_of_nan_refused: {ops: cast}
  correct_argmin_skips_nan: {ops: argmin}
  correct_exp_by_exp2: {ops: exp}
  correct_hardswish_xnnpack: {ops: hardswish}
  correct_sigmoid_by_tanh: {ops: sigmoid}
  correct_silu_by_product: {ops: silu}
  correct_gelu_tanh_as_published: {ops: gelu_tanh}
  correct_tanh_by_expm1: {ops: tanh}
  correct_elu_by_exp: {ops: elu}
  correct_rsqrt_by_reciprocal: {ops: rsqrt}
  correct_sum_one_by_one: {ops: reduce_sum}
  correct_softmax_online: {ops: softmax}
  correct_layer_norm_by_welford: {ops: layer_norm}
  correct_flash_attention: {ops: attention}
  correct_conv_by_windows: {ops: conv2d}
  correct_matmul_split: {ops: matmul}
  correct_softmax_by_reciprocal: {ops: softmax}
  correct_top_k_last_of_ties: {ops: top_k}
  correct_sort_by_negating: {ops: sort}
  correct_take_clips: {ops: take}
  correct_scatter_adds_x_last: {ops: scatter_add}
  correct_quantize_by_reciprocal: {ops: quantize}
  correct_resize_in_float32: {ops: resize}

pairs:
  manifest: pair.yaml
  hidden:
    hang_on_empty: {shape_empty_axis_becomes_one: Every call with an empty result hangs.}
    crash_on_one_dtype: {pair_signedness_and_tail: Every call in uint16 crashes.}
    crash_on_bad_shapes:
      shape_divisor_accepted: Every call whose shapes do not broadcast ends the process.
      state_error_is_sticky: The call that would leave an error behind ends the process.

mutations:
  manifest: ../c/backend.yaml
  source: ../c/src
  build: [../c/compile.py, --quick, --source]
  requires: ziglang
  replace:
    ' < ': [' <= ', ' > ']
    ' > ': [' >= ', ' < ']
    ' == ': [' != ']
    ' != ': [' == ']
    ' \|\| ': [' && ']
    ' && ': [' || ']
    ' \|\| IS_NAN\(\w+\)': ['']
    '\? (\w+) : (\w+)': ['? \2 : \1']
  targets:
    minimum: {file: selection.h, function: OF(minimum), op: minimum, kind: value}
    maximum: {file: selection.h, function: OF(maximum), op: maximum, kind: value}
    clip: {file: selection.h, function: OF(clip_by_value), op: clip_by_value, kind: value}
  equivalent:
    'return x <= y || IS_NAN(x) ? x : y;': &tie >-
      It differs only on a tie. Equal numbers have the same bits, but for the two zeros, of which either is allowed.
    'return x >= y || IS_NAN(x) ? x : y;': *tie
    'T raised = x <= min || IS_NAN(min) ? min : x;': *tie
    'return raised >= max || IS_NAN(max) ? max : raised;': *tie
