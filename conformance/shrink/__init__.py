"""From a failing call to the minimal one."""
