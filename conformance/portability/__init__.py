"""What each dialect allows, and yet does not carry over from one backend to another."""
