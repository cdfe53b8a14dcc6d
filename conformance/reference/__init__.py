"""What a call may return: its dtype, shape and values."""
