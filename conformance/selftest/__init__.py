"""Plant faults in backends, run them as a user's would be, and check what is found."""
