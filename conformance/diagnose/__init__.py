"""What a fault needs and what it does: conditions, models and sentences."""
